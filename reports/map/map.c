#include "mudmarch/reports/map/map.h"

#include "map_border.h"
#include "map_counters.h"
#include "mudmarch/reports/pages/page_parts.h"
#include "mudmarch/reports/pages/symbols.h"
#include "mudmarch/reports/text/weather_words.h"

enum {
    SIGN_SIZE = 28,
    BATTLE_RADIUS = 12,
    WIDE_MAP = 640,    /* from here on it is stretched to fill the page, */
    WIDEST_MAP = 1450, /* and past either of these it scrolls on any screen */
    TALLEST_MAP = 920,
};

static void draw_country(Markup *out, const Atlas *atlas, const Weather *weather)
{
    markup_put(out, "<g class=\"country\">\n");
    for (int i = 0; i < atlas->regions->count; i++) {
        if (!weather_exists(&weather[i]))
            continue;
        markup_put(out, "<path fill=\"url(#ground-%s)\" d=\"", GROUNDS.words[weather[i].ground]);
        markup_append(out, atlas->towns[i].country);
        markup_put(out, "\"/>\n");
    }
    markup_put(out, "</g>\n");
}

static void draw_ford(Markup *out, Spot spot)
{
    markup_put(out,
               "<g class=\"ford\" transform=\"translate(%d %d)\"><circle r=\"%d\"/>"
               "<path d=\"M-5-2q2.5-3 5 0t5 0M-5 2q2.5-3 5 0t5 0\"/></g>",
               (int)spot.x, (int)spot.y, FORD_RADIUS);
}

/* A road is a pale line laid over a dark one, so that it shows on any ground. */
static void draw_way(Markup *out, Surface surface, const Markup *steps)
{
    const char *const *layers = surface == SURFACE_ROAD ? WORDS("verge", "road") : WORDS("track");
    for (; *layers; layers++) {
        markup_put(out, "<path class=\"%s\" d=\"M0 0", *layers);
        markup_append(out, steps);
        markup_put(out, "\"/>");
    }
}

static void draw_roads(Markup *out, const Atlas *atlas, const Weather *weather)
{
    g_autoptr(Markup) roads = markup_new(), tracks = markup_new(), fords = markup_new();
    for (int i = 0; i < atlas->routes->count; i++) {
        const Route *route = &atlas->routes->items[i];
        const Town *from = &atlas->towns[route->from], *to = &atlas->towns[route->to];
        if (!weather_exists(&weather[route->from]) || !weather_exists(&weather[route->to]))
            continue;
        markup_put(route->surface == SURFACE_ROAD ? roads : tracks, "M%d %dL%d %d", from->x,
                   from->y, to->x, to->y);
        if (route->ford)
            draw_ford(fords, atlas_midway(atlas, route));
    }
    draw_way(out, SURFACE_OFF_ROAD, tracks);
    draw_way(out, SURFACE_ROAD, roads);
    markup_append(out, fords);
}

static void draw_town(Overlay *overlay, const Town *town, const Region *region, Units units,
                      const Weather *weather)
{
    Markup *out = overlay->over;
    int middle = (town->label.left + town->label.right) / 2;
    if (town->label_adrift)
        overlay_point(overlay, box_centre(town->label), (Spot){town->x, town->y});
    g_autofree char *sentence = weather_sentence(units, weather);
    markup_put(
        out,
        "<a class=\"town\" href=\"%s\"><title>%s: %s</title><circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>"
        "<use href=\"#sky-%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>",
        region_file(region).text, region->name, sentence, town->x, town->y, MEDALLION_RADIUS,
        sky_word(weather), town->x - SIGN_SIZE / 2, town->y - SIGN_SIZE / 2, SIGN_SIZE, SIGN_SIZE);
    markup_put(
        out,
        "<text x=\"%d\" y=\"%d\">%s</text><text class=\"range\" x=\"%d\" y=\"%d\">%s°</text></a>\n",
        middle, town->label.top + NAME_SIZE - 1, town->name, middle, town->label.bottom - 4,
        high_and_low(units, weather->tmax, weather->tmin).text);
}

static void draw_battle(Overlay *overlay, const Atlas *atlas, const Battle *battle)
{
    int region = regions_index_of(atlas->regions, battle->region_id);
    if (region < 0)
        return;
    Spot town = {atlas->towns[region].x, atlas->towns[region].y};
    Spot beside = {town.x + MEDALLION_RADIUS + BATTLE_RADIUS + 4, town.y};
    Box box =
        overlay_place(overlay, box_around(beside, 2 * BATTLE_RADIUS, 2 * BATTLE_RADIUS), town);
    markup_put(
        overlay->over,
        "<a class=\"battle\" href=\"%s\"><title>%s</title><circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>"
        "<use href=\"#swords\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/></a>\n",
        battle_file(battle).text, battle->name, box.left + BATTLE_RADIUS, box.top + BATTLE_RADIUS,
        BATTLE_RADIUS + 1, box.left, box.top, 2 * BATTLE_RADIUS, 2 * BATTLE_RADIUS);
}

static void open_key_sign(Markup *out, const char *class)
{
    markup_put(out, "<li><svg class=\"sign %s\" viewBox=\"0 0 24 24\" aria-hidden=\"true\">",
               class);
}

static void put_road_key(Markup *out, const Atlas *atlas)
{
    bool has_surface[SURFACE_COUNT] = {false}, has_ford = false;
    for (int i = 0; i < atlas->routes->count; i++) {
        has_surface[atlas->routes->items[i].surface] = true;
        has_ford |= atlas->routes->items[i].ford;
    }
    g_autoptr(Markup) line = markup_new();
    markup_put(line, "M0 12h24");
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        if (!has_surface[surface])
            continue;
        open_key_sign(out, "way");
        draw_way(out, surface, line);
        markup_put(out, "</svg>%s</li>\n", SURFACES.words[surface]);
    }
    if (has_ford) {
        open_key_sign(out, "way");
        draw_ford(out, (Spot){12, 12});
        markup_put(out, "</svg>ford</li>\n");
    }
}

static void put_key(Markup *out, const Atlas *atlas, const MapDay *day)
{
    markup_put(out, "<figcaption><ul class=\"key\">\n");
    put_sky_key(out);
    markup_put(out, "<li><i>high/low, %s</i></li></ul>\n<ul class=\"key\">\n",
               units_symbol(day->units, QUANTITY_TEMPERATURE));
    put_ground_key(out);
    put_road_key(out, atlas);
    if (day->battles->len > 0) {
        open_key_sign(out, "battle");
        markup_put(
            out,
            "<circle cx=\"12\" cy=\"12\" r=\"11\"/><use href=\"#swords\"/></svg>battle</li>\n");
    }
    put_counter_key(out, day);
    markup_put(out, "</ul>\n");

    int unplaced = 0;
    for (int i = 0; i < atlas->regions->count; i++)
        unplaced += !region_has_position(&atlas->regions->items[i]);
    if (unplaced > 0 && unplaced < atlas->regions->count)
        markup_put(out, "<p class=\"note\">Not to scale: %s with no position.</p>\n",
                   counted(unplaced, "region").text);
    markup_put(out, "</figcaption>\n");
}

/* The width given is the least at which its names can be read. */
static void open_map(Markup *out, Box box)
{
    int width = box.right - box.left, height = box.bottom - box.top;
    bool large = width > WIDEST_MAP || height > TALLEST_MAP;
    markup_put(out, "<figure class=\"map %s\">\n",
               large               ? "large"
               : width >= WIDE_MAP ? "wide"
                                   : "small");
    markup_put(
        out,
        "<input type=\"checkbox\" id=\"whole-map\"><label for=\"whole-map\">Shrink to fit</label>\n"
        "<div class=\"scroll\"><svg viewBox=\"%d %d %d %d\" width=\"%d\" aria-label=\"Map\">\n",
        box.left, box.top, width, height, width * 4 / 5);
}

void draw_map(Markup *out, const Atlas *atlas, const MapDay *day)
{
    g_autoptr(Space) space = space_new(atlas->space);
    g_autoptr(Markup) over = markup_new(), under = markup_new();
    Overlay overlay = {space, under, over, atlas->bounds};
    for (int i = 0; i < atlas->regions->count; i++)
        if (weather_exists(&day->weather[i]))
            draw_town(&overlay, &atlas->towns[i], &atlas->regions->items[i], day->units,
                      &day->weather[i]);
    FOR_EACH (const Battle, battle, day->battles)
        draw_battle(&overlay, atlas, battle);
    draw_counters(&overlay, atlas, day);

    open_map(out, box_grown(overlay.bounds, BORDER_WIDTH));
    draw_country(out, atlas, day->weather);
    draw_border(out, overlay.bounds, &atlas->projection, day->units);
    draw_roads(out, atlas, day->weather);
    markup_append(out, under);
    markup_append(out, over);
    markup_put(out, "</svg></div>\n");
    put_key(out, atlas, day);
    markup_put(out, "</figure>\n");
}

#include "mudmarch/reports/map.h"

#include "map_border.h"
#include "map_counters.h"
#include "mudmarch/reports/page_parts.h"
#include "mudmarch/reports/symbols.h"
#include "mudmarch/reports/weather_words.h"

enum {
    SIGN_SIZE = 28,
    BATTLE_SIZE = 28,
    WIDE_MAP = 800,  /* from here on it is stretched to fill the page */
    LARGE_MAP = 1500 /* and from here on it scrolls on any screen */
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

static void draw_ford(Markup *out, int x, int y)
{
    markup_put(out,
               "<g class=\"ford\" transform=\"translate(%d %d)\"><circle r=\"8\"/>"
               "<path d=\"M-5-2q2.5-3 5 0t5 0M-5 2q2.5-3 5 0t5 0\"/></g>",
               x, y);
}

/* A road is a pale line laid over a dark one, so that it shows on any ground. */
static void draw_way(Markup *out, bool off_road, const Markup *steps)
{
    const char *const *layers = off_road ? WORDS("track") : WORDS("verge", "road");
    for (; *layers; layers++) {
        markup_put(out, "<path class=\"%s\" d=\"M0 0", *layers);
        markup_append(out, steps);
        markup_put(out, "\"/>");
    }
}

static void draw_roads(Markup *out, const Atlas *atlas, const Weather *weather)
{
    g_autoptr(Markup) roads = markup_new(), tracks = markup_new(), fords = markup_new();
    for (guint i = 0; i < atlas->roads->len; i++) {
        const Road *road = &g_array_index(atlas->roads, Road, i);
        const Town *from = &atlas->towns[road->from], *to = &atlas->towns[road->to];
        if (!weather_exists(&weather[road->from]) || !weather_exists(&weather[road->to]))
            continue;
        markup_put(road->off_road ? tracks : roads, "M%d %dL%d %d", from->x, from->y, to->x, to->y);
        if (road->ford)
            draw_ford(fords, (from->x + to->x) / 2, (from->y + to->y) / 2);
    }
    draw_way(out, true, tracks);
    draw_way(out, false, roads);
    markup_append(out, fords);
}

static void draw_town(Markup *out, Markup *under, const Town *town, const Region *region,
                      Units units, const Weather *weather)
{
    int middle = (town->label.left + town->label.right) / 2;
    if (town->label_adrift)
        markup_put(under, "<path class=\"pointer\" d=\"M%d %dL%d %d\"/>", town->x, town->y, middle,
                   town->label.top + NAME_SIZE);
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

static Box draw_battles(Markup *out, Markup *under, const Atlas *atlas, const Scene *scene,
                        Space *space, Box bounds)
{
    for (guint i = 0; i < scene->battles->len; i++) {
        const Battle *battle = &g_array_index(scene->battles, Battle, i);
        int region = regions_index_of(atlas->regions, battle->region_id);
        if (region < 0)
            continue;
        const Town *town = &atlas->towns[region];
        Box box = space_claim(space,
                              box_around((Spot){town->x + BATTLE_SIZE, town->y - BATTLE_SIZE / 3.0},
                                         BATTLE_SIZE, BATTLE_SIZE));
        int x = box.left + BATTLE_SIZE / 2, y = box.top + BATTLE_SIZE / 2;
        markup_put(under, "<path class=\"pointer\" d=\"M%d %dL%d %d\"/>", town->x, town->y, x, y);
        markup_put(out,
                   "<a class=\"battle\" href=\"%s\"><title>%s</title><circle cx=\"%d\" cy=\"%d\" "
                   "r=\"13\"/>"
                   "<use href=\"#swords\" x=\"%d\" y=\"%d\" width=\"22\" height=\"22\"/></a>\n",
                   battle_file(battle).text, battle->name, x, y, x - 11, y - 11);
        bounds = box_union(bounds, box);
    }
    return bounds;
}

static void open_key_sign(Markup *out, const char *class)
{
    markup_put(out, "<li><svg class=\"sign %s\" viewBox=\"0 0 24 24\" aria-hidden=\"true\">",
               class);
}

static void put_road_key(Markup *out, const Atlas *atlas)
{
    bool has_way[2] = {false}, has_ford = false;
    for (guint i = 0; i < atlas->roads->len; i++) {
        has_way[g_array_index(atlas->roads, Road, i).off_road] = true;
        has_ford |= g_array_index(atlas->roads, Road, i).ford;
    }
    g_autoptr(Markup) line = markup_new();
    markup_put(line, "M0 12h24");
    for (int off_road = 0; off_road < 2; off_road++) {
        if (!has_way[off_road])
            continue;
        open_key_sign(out, "way");
        draw_way(out, off_road, line);
        markup_put(out, "</svg>%s</li>\n", off_road ? "off-road" : "road");
    }
    if (has_ford) {
        open_key_sign(out, "way");
        draw_ford(out, 12, 12);
        markup_put(out, "</svg>ford</li>\n");
    }
}

static void put_key(Markup *out, const Atlas *atlas, const Scene *scene)
{
    markup_put(out, "<figcaption><ul class=\"key\">\n");
    put_sky_key(out);
    markup_put(out, "<li><i>high/low, %s</i></li></ul>\n<ul class=\"key\">\n",
               units_symbol(scene->units, QUANTITY_TEMPERATURE));
    put_ground_key(out);
    put_road_key(out, atlas);
    if (scene->battles->len > 0) {
        open_key_sign(out, "battle");
        markup_put(
            out,
            "<circle cx=\"12\" cy=\"12\" r=\"11\"/><use href=\"#swords\"/></svg>battle</li>\n");
    }
    put_counter_key(out, scene);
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
    bool large = width >= LARGE_MAP || height >= LARGE_MAP;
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

void draw_map(Markup *out, const Atlas *atlas, const Scene *scene)
{
    g_autoptr(Space) space = space_new(atlas->space);
    g_autoptr(Markup) over = markup_new(), under = markup_new();
    for (int i = 0; i < atlas->regions->count; i++)
        if (weather_exists(&scene->weather[i]))
            draw_town(over, under, &atlas->towns[i], &atlas->regions->items[i], scene->units,
                      &scene->weather[i]);
    Box bounds = draw_battles(over, under, atlas, scene, space, atlas->bounds);
    bounds = draw_counters(over, under, atlas, scene, space, bounds);

    open_map(out, box_grown(bounds, BORDER_WIDTH));
    draw_country(out, atlas, scene->weather);
    draw_border(out, bounds, &atlas->projection, scene->units);
    draw_roads(out, atlas, scene->weather);
    markup_append(out, under);
    markup_append(out, over);
    markup_put(out, "</svg></div>\n");
    put_key(out, atlas, scene);
    markup_put(out, "</figure>\n");
}

#include "mudmarch/reports/map/atlas.h"

#include <math.h>
#include <string.h>

#include "map_country.h"

enum {
    LONGEST_LABEL = 24,
    LABEL_HEIGHT = 32,
    NARROWEST_LABEL = 50, /* for the temperatures under the name */
    TOWN_WIDTH = 72,      /* the least room between towns */
    TOWN_HEIGHT = 62,
    LEAST_REACH = 115,
    MOST_REACH = 160,
    MARGIN = 26,
    SIDES = 8,
};

char *label_text(const char *text)
{
    if (g_utf8_strlen(text, -1) <= LONGEST_LABEL)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, LONGEST_LABEL - 1);
    return g_strconcat(start, "…", NULL);
}

/* In hundredths of the font's size, for the widest that a browser is likely to use. */
static int letter_width(gunichar letter)
{
    if (g_unichar_iszerowidth(letter))
        return 0;
    if (letter >= 0x80)
        return letter < 0x2000 && g_unichar_islower(letter) ? 75 : 115;
    if (strchr("iljtfrI .,'-", (int)letter))
        return 44;
    if (strchr("mwMW@%&", (int)letter))
        return 112;
    return g_ascii_islower(letter) || g_ascii_isdigit(letter) ? 68 : 85;
}

int label_width(const char *text, int size)
{
    int width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        width += letter_width(g_utf8_get_char(at));
    return width * size / 100 + 1;
}

/* The ways that a label may lie from its medallion, best first. */
static const Spot WAYS[SIDES] = {{0, 1},     {0, -1},     {1, 0},      {-1, 0},
                                 {0.7, 0.7}, {-0.7, 0.7}, {0.7, -0.7}, {-0.7, -0.7}};

static Box label_beside(const Town *town, Spot way)
{
    int width = MAX(label_width(town->name, NAME_SIZE), NARROWEST_LABEL);
    double x = way.x * (MEDALLION_RADIUS + 4) + round(way.x) * width / 2;
    double y = round(way.y) * (MEDALLION_RADIUS + 2 + LABEL_HEIGHT / 2.0);
    return box_around((Spot){town->x + x, town->y + y}, width, LABEL_HEIGHT);
}

/* Marks the room that roads take as they leave each town, which labels would rather keep off. */
static Space *space_of_roads(const Atlas *atlas)
{
    enum { STEP = 8, LENGTH = 120 };
    Space *space = space_new(atlas->space);
    for (int i = 0; i < 2 * atlas->routes->count; i++) {
        const Route *route = &atlas->routes->items[i / 2];
        const Town *from = &atlas->towns[i % 2 ? route->to : route->from];
        const Town *to = &atlas->towns[i % 2 ? route->from : route->to];
        double x = to->x - from->x, y = to->y - from->y, length = hypot(x, y);
        for (int along = 0; along < MIN(length / 2, LENGTH); along += STEP) {
            Box dot = box_around((Spot){from->x + x * along / length, from->y + y * along / length},
                                 2, 2);
            if (space_is_free(space, dot))
                space_claim(space, dot);
        }
    }
    return space;
}

static bool find_free_side(const Space *space, Town *town)
{
    for (int side = 0; side < SIDES; side++) {
        town->label = label_beside(town, WAYS[side]);
        if (space_is_free(space, town->label))
            return true;
    }
    town->label = label_beside(town, WAYS[0]);
    return false;
}

Spot atlas_midway(const Atlas *atlas, const Route *route)
{
    const Town *from = &atlas->towns[route->from], *to = &atlas->towns[route->to];
    return box_centre((Box){from->x, from->y, to->x, to->y});
}

static void place_labels(Atlas *atlas)
{
    g_autoptr(Space) with_roads = space_of_roads(atlas);
    for (Town *town = atlas->towns; town < atlas->towns + atlas->regions->count; town++) {
        town->label_adrift =
            !find_free_side(with_roads, town) && !find_free_side(atlas->space, town);
        town->label = space_claim(atlas->space, town->label);
        atlas->bounds = box_union(atlas->bounds, box_grown(town->label, MARGIN));
    }
}

static void place_towns(Atlas *atlas)
{
    g_autofree Spot *spots = layout_regions(atlas->regions, atlas->routes, &atlas->projection);
    g_autoptr(Space) room = space_new(NULL);
    for (int i = 0; i < atlas->regions->count; i++) {
        Spot spot = box_centre(space_claim(room, box_around(spots[i], TOWN_WIDTH, TOWN_HEIGHT)));
        atlas->towns[i] =
            (Town){(int)spot.x, (int)spot.y, .name = label_text(atlas->regions->items[i].name)};
        space_claim(atlas->space,
                    box_around(spot, 2 * MEDALLION_RADIUS + 2, 2 * MEDALLION_RADIUS + 2));
        Box point = box_around(spot, 0, 0);
        atlas->bounds = i == 0 ? point : box_union(atlas->bounds, point);
    }
}

/* Far enough to leave few holes between towns. */
static int country_reach(const Atlas *atlas)
{
    Box bounds = atlas->bounds;
    double area = (double)(bounds.right - bounds.left) * (bounds.bottom - bounds.top);
    int spacing = (int)sqrt(area / atlas->regions->count);
    return CLAMP(spacing * 7 / 8, LEAST_REACH, MOST_REACH);
}

static void keep_fords_clear(Atlas *atlas)
{
    for (int i = 0; i < atlas->routes->count; i++) {
        const Route *route = &atlas->routes->items[i];
        Box ford = box_around(atlas_midway(atlas, route), 2 * FORD_RADIUS, 2 * FORD_RADIUS);
        if (route->ford && space_is_free(atlas->space, ford))
            space_claim(atlas->space, ford);
    }
}

Atlas *atlas_new(const Regions *regions, const Routes *routes)
{
    Atlas *atlas = g_new(Atlas, 1);
    *atlas =
        (Atlas){regions, routes, .towns = g_new(Town, regions->count), .space = space_new(NULL)};
    place_towns(atlas);
    int reach = country_reach(atlas);
    divide_country(atlas->towns, regions->count, reach);
    atlas->bounds = box_grown(atlas->bounds, reach + MARGIN);
    keep_fords_clear(atlas);
    place_labels(atlas);
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    for (int i = 0; i < atlas->regions->count; i++) {
        g_free(atlas->towns[i].name);
        markup_free(atlas->towns[i].country);
    }
    g_free(atlas->towns);
    space_free(atlas->space);
    g_free(atlas);
}

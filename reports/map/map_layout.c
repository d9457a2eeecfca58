#include "mudmarch/reports/map/map_layout.h"

#include <math.h>

#include "map_untangle.h"

enum { PAGE_WIDTH = 1020, PAGE_HEIGHT = 380, ELBOW_ROOM = 60, ROW_HEIGHT = 115 };

/* The map begins after the widest empty stretch of longitude, so a Pacific campaign stays whole. */
static double western_edge(const GPtrArray *placed)
{
    g_autoptr(GArray) sorted = array_new(double);
    for (guint i = 0; i < placed->len; i++)
        g_array_append_val(sorted, ((const Region *)placed->pdata[i])->lon);
    g_array_sort(sorted, compare_doubles);
    const double *longitudes = (const double *)sorted->data;
    double west = longitudes[0], widest = west + 360 - longitudes[sorted->len - 1];
    for (guint i = 1; i < sorted->len; i++) {
        if (longitudes[i] - longitudes[i - 1] > widest) {
            widest = longitudes[i] - longitudes[i - 1];
            west = longitudes[i];
        }
    }
    return west;
}

static Spot project(const Projection *projection, const Region *region)
{
    return (Spot){fmod(region->lon - projection->west + 360, 360) * projection->x_scale,
                  (projection->north - region->lat) * projection->y_scale};
}

static Projection enlarged(Projection projection, double factor)
{
    projection.x_scale *= factor;
    projection.y_scale *= factor;
    return projection;
}

/* Whether more than a few regions would be pushed off their true positions. */
static bool is_crowded(const Projection *projection, const GPtrArray *placed)
{
    g_autoptr(Space) space = space_new(NULL);
    guint displaced = 0;
    for (guint i = 0; i < placed->len; i++) {
        Box box = box_around(project(projection, placed->pdata[i]), ELBOW_ROOM, ELBOW_ROOM);
        if (space_is_free(space, box))
            space_claim(space, box);
        else
            displaced++;
    }
    return displaced > placed->len / 6;
}

/* It fills the page, and grows beyond it while that eases a crowd. */
static Projection fit_projection(const GPtrArray *placed)
{
    Projection projection = {western_edge(placed), .x_scale = 1, .y_scale = 1};
    double width = 0, north = -90, south = 90;
    for (guint i = 0; i < placed->len; i++) {
        const Region *region = placed->pdata[i];
        width = MAX(width, project(&projection, region).x);
        north = MAX(north, region->lat);
        south = MIN(south, region->lat);
    }
    const double widest_latitude = 80, least_degrees = 0.01;
    projection.north = north;
    projection.x_scale = cos(MIN(fabs(north + south) / 2, widest_latitude) * G_PI / 180);
    width *= projection.x_scale;
    double height = north - south, longer = MAX(width, height), towns_across = sqrt(placed->len);
    if (longer < least_degrees)
        return enlarged(projection, ROAD_LENGTH);
    double filling = 1 / MAX(width / PAGE_WIDTH, height / PAGE_HEIGHT);
    projection = enlarged(projection, MIN(filling, 2 * ROAD_LENGTH * towns_across / longer));
    while (projection.y_scale * longer < ROAD_LENGTH * 1.2 * towns_across &&
           is_crowded(&projection, placed))
        projection = enlarged(projection, 1.2);
    return projection;
}

/* Turns the loose spots so that their longest way lies across the page. */
static void lay_on_side(Spot *spots, const bool *loose, int count)
{
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        if (!loose[spot - spots])
            continue;
        n++;
        x += spot->x;
        y += spot->y;
        xx += spot->x * spot->x;
        xy += spot->x * spot->y;
        yy += spot->y * spot->y;
    }
    double angle = atan2(2 * (xy - x * y / n), xx - x * x / n - (yy - y * y / n)) / 2;
    for (Spot *spot = spots; spot < spots + count; spot++)
        *spot = (Spot){spot->x * cos(angle) + spot->y * sin(angle),
                       spot->y * cos(angle) - spot->x * sin(angle)};
}

/* Staggered like bricks, in the order of their names, under all that is `settled`. */
static void lay_in_rows(Spot *spots, const bool *settled, int count)
{
    int left_over = 0;
    Spot corner = {INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        if (settled[i])
            corner = (Spot){MIN(corner.x, spots[i].x), MAX(corner.y, spots[i].y + 2 * ROW_HEIGHT)};
        else
            left_over++;
    }
    if (left_over == count)
        corner = (Spot){0, 0};
    int fitting = PAGE_WIDTH / ROAD_LENGTH, square = (int)ceil(sqrt(left_over));
    int columns = MAX(MIN(square + 1, fitting), square);
    for (int i = 0, n = 0; i < count; i++) {
        if (settled[i])
            continue;
        int row = n / columns, column = n++ % columns;
        spots[i] =
            (Spot){corner.x + (column + row % 2 / 2.0) * ROAD_LENGTH, corner.y + row * ROW_HEIGHT};
    }
}

Spot *layout_regions(const Regions *regions, const Routes *routes, Projection *projection)
{
    int count = regions->count;
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        if (region_has_position(&regions->items[i]))
            g_ptr_array_add(placed, &regions->items[i]);
    *projection = placed->len ? fit_projection(placed) : (Projection){0};

    g_autofree bool *settled = g_new0(bool, count), *loose = g_new0(bool, count);
    Spot *spots = g_new(Spot, count);
    Spot origin = placed->len ? project(projection, placed->pdata[0]) : (Spot){0, 0};
    bool any_loose = false;
    for (int i = 0; i < count; i++) {
        bool has_position = region_has_position(&regions->items[i]);
        Spot start = spiral_point(i + 1);
        spots[i] = has_position ? project(projection, &regions->items[i])
                                : (Spot){origin.x + start.x, origin.y + start.y};
        any_loose |= loose[i] = has_route(routes, i) && !has_position;
        settled[i] = loose[i] || has_position;
    }
    if (any_loose)
        untangle(spots, loose, routes);
    if (any_loose && placed->len == 0)
        lay_on_side(spots, loose, count);
    lay_in_rows(spots, settled, count);
    return spots;
}

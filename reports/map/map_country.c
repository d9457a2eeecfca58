#include "map_country.h"

#include <math.h>

enum { CORNERS = 11, STRIDE = 9 };

/* Corners are measured from the town. */
static void start_outline(GArray *outline, int reach)
{
    g_array_set_size(outline, CORNERS);
    for (int i = 0; i < CORNERS; i++) {
        double angle = 2 * G_PI * (i + 0.3) / CORNERS;
        g_array_index(outline, Spot, i) = (Spot){reach * cos(angle), reach * sin(angle)};
    }
}

static Spot between(Spot a, Spot b, double share)
{
    return (Spot){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* Cuts off what is nearer to a rival town. */
static void cede(GArray *outline, Spot rival)
{
    double border = (rival.x * rival.x + rival.y * rival.y) / 2;
    guint count = outline->len;
    for (guint i = 0; i < count; i++) {
        Spot a = g_array_index(outline, Spot, i), b = g_array_index(outline, Spot, (i + 1) % count);
        double a_over = a.x * rival.x + a.y * rival.y - border;
        double b_over = b.x * rival.x + b.y * rival.y - border;
        if (a_over <= 0)
            g_array_append_val(outline, a);
        if ((a_over <= 0) != (b_over <= 0)) {
            Spot crossing = between(a, b, a_over / (a_over - b_over));
            g_array_append_val(outline, crossing);
        }
    }
    g_array_remove_range(outline, 0, count);
}

/* Ruled borders would look like a diagram. This bends the whole sheet, so neighbours still fit. */
static Spot bent(Spot spot)
{
    static const struct {
        double x, y, height;
    } WAVES[] = {{0.021, 0.013, 9}, {-0.017, 0.043, 5}, {0.083, -0.051, 2.4}, {0.07, 0.17, 1.3}};
    Spot result = spot;
    for (size_t i = 0; i < G_N_ELEMENTS(WAVES); i++) {
        result.x += WAVES[i].height * sin(spot.x * WAVES[i].y - spot.y * WAVES[i].x);
        result.y += WAVES[i].height * cos(spot.x * WAVES[i].x + spot.y * WAVES[i].y);
    }
    return (Spot){round(result.x), round(result.y)};
}

static Markup *outline_path(const Town *town, const GArray *outline)
{
    Markup *path = markup_new();
    Spot pen = {0, 0};
    for (guint i = 0; i < outline->len; i++) {
        Spot a = g_array_index(outline, Spot, i);
        Spot b = g_array_index(outline, Spot, (i + 1) % outline->len);
        int strides = 1 + (int)(hypot(b.x - a.x, b.y - a.y) / STRIDE);
        for (int stride = 0; stride < strides; stride++) {
            Spot straight = between(a, b, (double)stride / strides);
            Spot next = bent((Spot){town->x + straight.x, town->y + straight.y});
            markup_put(path, "%s%d %d", i + stride == 0 ? "m" : " ", (int)(next.x - pen.x),
                       (int)(next.y - pen.y));
            pen = next;
        }
    }
    markup_put(path, "z");
    return path;
}

static int compare_from_west(gconstpointer a, gconstpointer b)
{
    return (*(Town *const *)a)->x - (*(Town *const *)b)->x;
}

void divide_country(Town *towns, int count, int reach)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        g_ptr_array_add(order, &towns[i]);
    g_ptr_array_sort(order, compare_from_west);
    Town **sorted = (Town **)order->pdata;

    g_autoptr(GArray) outline = array_new(Spot);
    for (int i = 0, first_near = 0; i < count; i++) {
        Town *town = sorted[i];
        while (town->x - sorted[first_near]->x > 2 * reach)
            first_near++;
        start_outline(outline, reach);
        for (int j = first_near; j < count && sorted[j]->x - town->x <= 2 * reach; j++)
            if (j != i && ABS(sorted[j]->y - town->y) <= 2 * reach)
                cede(outline, (Spot){sorted[j]->x - town->x, sorted[j]->y - town->y});
        town->country = outline_path(town, outline);
    }
}

#include "map_counters.h"

#include <math.h>

#include "mudmarch/reports/text/force_words.h"

enum { HEIGHT = 20, TEXT_SIZE = 12, PADDING = 5, SIDE_COLOURS = 6, MOST_NAMED = 12 };

/* A side's initial, with a number where sides share one, so that colour never stands alone. */
typedef struct {
    Phrase mark;
    int colour;
} Flag;

static int compare_ids(const void *one, const void *other)
{
    return ((const Side *)one)->id - ((const Side *)other)->id;
}

/* By side id. */
static GHashTable *side_flags(const Sides *sides)
{
    GHashTable *flags = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    /* In the order that they were added, so that a new side changes no other's flag. */
    g_autoptr(GArray) by_id = g_array_copy(sides->items);
    g_array_sort(by_id, compare_ids);
    FOR_EACH (const Side, side, by_id) {
        gunichar initial = g_unichar_toupper(g_utf8_get_char(side->name));
        int count = GPOINTER_TO_INT(g_hash_table_lookup(used, GUINT_TO_POINTER(initial))) + 1;
        g_hash_table_insert(used, GUINT_TO_POINTER(initial), GINT_TO_POINTER(count));
        Phrase letter = {0};
        g_unichar_to_utf8(initial, letter.text);
        Flag flag = {count > 1 ? phrase("%s%d", letter.text, count) : letter,
                     (side->id - 1) % SIDE_COLOURS};
        g_hash_table_insert(flags, GINT_TO_POINTER(side->id), g_memdup2(&flag, sizeof flag));
    }
    return flags;
}

/* The forces that share a counter. */
typedef struct {
    const Force *const *forces;
    int count;
    const Flag *flag;
} Stack;

static int compare_stacks(gconstpointer first, gconstpointer second)
{
    const Force *a = *(const Force *const *)first, *b = *(const Force *const *)second;
    int differences[] = {a->location.toward - b->location.toward,
                         a->location.region - b->location.region,
                         a->location.along - b->location.along, a->side_id - b->side_id};
    for (size_t i = 0; i < G_N_ELEMENTS(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

static void put_stack_title(Markup *out, const Sides *sides, const Stack *stack)
{
    markup_put(out, "<title>%s", sides_by_id(sides, stack->forces[0]->side_id)->name);
    for (int i = 0; i < MIN(stack->count, MOST_NAMED); i++) {
        const Force *force = stack->forces[i];
        markup_put(out, "\n%s", force->name);
        if (is_known(force->strength))
            markup_put(out, ": %s", strength_text(force->strength, force->glimpsed).text);
    }
    markup_put(out, "%s</title>", stack->count > MOST_NAMED ? "\n…" : "");
}

/* A force that has only just set out is drawn clear of the town, which would hide it. */
static Spot place_of(const Atlas *atlas, Location location)
{
    const Town *from = &atlas->towns[location.region];
    if (!location_on_route(location))
        return (Spot){from->x, from->y};
    const Town *to = &atlas->towns[location.toward];
    double hidden = (MEDALLION_RADIUS + 10) / hypot(to->x - from->x, to->y - from->y);
    double share = CLAMP((double)location.along / location.length, hidden, 1 - hidden);
    return (Spot){round(from->x + (to->x - from->x) * share),
                  round(from->y + (to->y - from->y) * share)};
}

static void draw_arrow(Markup *out, const Atlas *atlas, Location location)
{
    const Town *from = &atlas->towns[location.region], *to = &atlas->towns[location.toward];
    Spot place = place_of(atlas, location);
    markup_put(
        out,
        "<path class=\"arrow\" d=\"M10 0-8 8-4 0-8-8z\" transform=\"translate(%d %d)rotate(%d)\"/>",
        (int)place.x, (int)place.y,
        (int)lround(atan2(to->y - from->y, to->x - from->x) * 180 / G_PI));
}

static int mark_width(const Flag *flag)
{
    return label_width(flag->mark.text, TEXT_SIZE) + 2 * PADDING;
}

static void draw_counter(Markup *out, Box box, const Flag *flag, const char *label)
{
    int split = box.left + mark_width(flag), baseline = box.bottom - 6;
    markup_put(out,
               "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/><path d=\"M%d %dH%dV%dH%dz\"/>",
               box.left, box.top, box.right - box.left, HEIGHT, box.left, box.top, split,
               box.bottom, box.left);
    markup_put(out,
               "<text class=\"mark\" x=\"%d\" y=\"%d\">%s</text><text x=\"%d\" y=\"%d\">%s</text>",
               (box.left + split) / 2, baseline, flag->mark.text, (split + box.right) / 2, baseline,
               label);
}

static void draw_stack(Overlay *overlay, const Atlas *atlas, const Sides *sides, const Stack *stack)
{
    const Force *first = stack->forces[0];
    bool marching = location_on_route(first->location);
    g_autofree char *label =
        label_text(stack->count > 1 ? counted(stack->count, "force").text : first->name);
    Spot place = place_of(atlas, first->location);
    const Town *town = &atlas->towns[first->location.region];
    int rise = HEIGHT + (marching ? 4 : MEDALLION_RADIUS - 4);
    bool name_above = !marching && town->label.bottom <= town->y;
    Spot wanted = {place.x, name_above ? place.y + rise : place.y - rise};
    int width = mark_width(stack->flag) + label_width(label, TEXT_SIZE) + PADDING;
    Box box = overlay_place(overlay, box_around(wanted, width, HEIGHT), place);

    markup_put(overlay->over, "<g class=\"counter side-%d%s\">", stack->flag->colour,
               first->glimpsed ? " sighted" : "");
    put_stack_title(overlay->over, sides, stack);
    if (marching)
        draw_arrow(overlay->over, atlas, first->location);
    draw_counter(overlay->over, box, stack->flag, label);
    markup_put(overlay->over, "</g>\n");
}

/* No counter may cover an arrow, so they claim their room first. */
static GPtrArray *standing_forces(Overlay *overlay, const Atlas *atlas, const GArray *forces)
{
    GPtrArray *standing = g_ptr_array_new();
    FOR_EACH (const Force, force, forces) {
        if (!force_stands(force))
            continue;
        g_ptr_array_add(standing, (gpointer)force);
        Box arrow = box_around(place_of(atlas, force->location), 12, 12);
        if (space_is_free(overlay->space, arrow))
            space_claim(overlay->space, arrow);
    }
    g_ptr_array_sort(standing, compare_stacks);
    return standing;
}

void draw_counters(Overlay *overlay, const Atlas *atlas, const MapDay *day)
{
    g_autoptr(GHashTable) flags = side_flags(day->sides);
    g_autoptr(GPtrArray) standing = standing_forces(overlay, atlas, day->forces);
    const Force *const *forces = (const Force *const *)standing->pdata;
    for (guint start = 0, end = 1; start < standing->len; start = end++) {
        while (end < standing->len && compare_stacks(&forces[start], &forces[end]) == 0)
            end++;
        Stack stack = {&forces[start], (int)(end - start),
                       g_hash_table_lookup(flags, GINT_TO_POINTER(forces[start]->side_id))};
        if (stack.flag)
            draw_stack(overlay, atlas, day->sides, &stack);
    }
}

void put_counter_key(Markup *out, const MapDay *day)
{
    g_autoptr(GHashTable) flags = side_flags(day->sides);
    bool any_sighted = false;
    FOR_EACH (const Force, force, day->forces) {
        const Flag *flag = g_hash_table_lookup(flags, GINT_TO_POINTER(force->side_id));
        if (flag)
            markup_put(out, "<li><b class=\"badge side-%d\">%s</b>%s</li>\n", flag->colour,
                       flag->mark.text, sides_by_id(day->sides, force->side_id)->name);
        g_hash_table_remove(flags, GINT_TO_POINTER(force->side_id));
        any_sighted |= force->glimpsed;
    }
    if (any_sighted)
        markup_put(out, "<li><b class=\"badge sighted\"></b>sighted</li>\n");
}

#include "map_counters.h"

#include <math.h>

#include "mudmarch/reports/page_parts.h"

enum { HEIGHT = 20, TEXT_SIZE = 12, PADDING = 5, SIDE_COLOURS = 6, MOST_NAMED = 12 };

static const Side *side_at(const Scene *scene, int index)
{
    return &g_array_index(scene->sides, Side, index);
}

static gunichar initial_of(const Side *side)
{
    return g_unichar_toupper(g_utf8_get_char(side->name));
}

/* Each side's initial, with a number where sides share one, so that colour never stands alone. */
static Phrase *side_marks(const Scene *scene)
{
    Phrase *marks = g_new(Phrase, scene->sides->len);
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < (int)scene->sides->len; i++) {
        gpointer initial = GUINT_TO_POINTER(initial_of(side_at(scene, i)));
        int count = GPOINTER_TO_INT(g_hash_table_lookup(used, initial)) + 1;
        g_hash_table_insert(used, initial, GINT_TO_POINTER(count));
        char letter[8] = {0};
        g_unichar_to_utf8(GPOINTER_TO_UINT(initial), letter);
        marks[i] = count > 1 ? phrase("%s%d", letter, count) : phrase("%s", letter);
    }
    return marks;
}

static int compare_stacks(gconstpointer first, gconstpointer second)
{
    const Counter *a = first, *b = second;
    int differences[] = {a->region - b->region, a->toward - b->toward,
                         (a->share > b->share) - (a->share < b->share), a->side - b->side,
                         a->sighted - b->sighted};
    for (size_t i = 0; i < G_N_ELEMENTS(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

static char *stack_label(const Counter *stack, int count)
{
    if (count > 1)
        return g_strdup(counted(count, "force").text);
    if (stack->name)
        return label_text(stack->name);
    return g_strdup(is_known(stack->strength)
                        ? strength_phrase(stack->strength, stack->sighted).text
                        : "a force");
}

static void put_stack_title(Markup *out, const Scene *scene, const Counter *stack, int count)
{
    markup_put(out, "<title>%s%s", side_at(scene, stack->side)->name,
               stack->sighted ? ", sighted" : "");
    for (const Counter *force = stack; force < stack + MIN(count, MOST_NAMED); force++)
        markup_put(out, "\n%s %s", force->name ? force->name : "A force",
                   strength_phrase(force->strength, force->sighted).text);
    markup_put(out, "%s</title>", count > MOST_NAMED ? "\n…" : "");
}

static Spot place_of(const Atlas *atlas, const Counter *counter)
{
    const Town *from = &atlas->towns[counter->region], *to = &atlas->towns[counter->toward];
    return (Spot){round(from->x + (to->x - from->x) * counter->share),
                  round(from->y + (to->y - from->y) * counter->share)};
}

/* A line to where it stands and, on the road, an arrow for the way that it faces. */
static void draw_pointer(Markup *out, Markup *under, const Atlas *atlas, const Counter *stack,
                         Box box)
{
    Spot place = place_of(atlas, stack), centre = box_centre(box);
    markup_put(under, "<path class=\"pointer side-%d\" d=\"M%d %dL%d %d\"/>",
               stack->side % SIDE_COLOURS, (int)place.x, (int)place.y, (int)centre.x,
               (int)centre.y);
    if (stack->toward == stack->region)
        return;
    const Town *from = &atlas->towns[stack->region], *to = &atlas->towns[stack->toward];
    markup_put(
        out,
        "<path class=\"arrow\" d=\"M7 0-6 6-3 0-6-6z\" transform=\"translate(%d %d)rotate(%d)\"/>",
        (int)place.x, (int)place.y,
        (int)lround(atan2(to->y - from->y, to->x - from->x) * 180 / G_PI));
}

static int mark_width(const char *mark)
{
    return label_width(mark, TEXT_SIZE) + 2 * PADDING;
}

static void draw_counter(Markup *out, Box box, const char *mark, const char *label)
{
    int split = box.left + mark_width(mark), baseline = box.bottom - 6;
    markup_put(out,
               "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>"
               "<path class=\"flag\" d=\"M%d %dH%dV%dH%dz\"/><text class=\"mark\" x=\"%d\" "
               "y=\"%d\">%s</text>"
               "<text x=\"%d\" y=\"%d\">%s</text>",
               box.left, box.top, box.right - box.left, HEIGHT, box.left, box.top, split,
               box.bottom, box.left, (box.left + split) / 2, baseline, mark,
               (split + box.right) / 2, baseline, label);
}

Box draw_counters(Markup *out, Markup *under, const Atlas *atlas, const Scene *scene, Space *space,
                  Box bounds)
{
    g_autofree Phrase *marks = side_marks(scene);
    g_autoptr(GArray) sorted = g_array_copy((GArray *)scene->counters);
    g_array_sort(sorted, compare_stacks);
    const Counter *end = (const Counter *)sorted->data + sorted->len;
    int count;
    for (const Counter *stack = (const Counter *)sorted->data; stack < end; stack += count) {
        for (count = 1; stack + count < end && compare_stacks(stack, stack + count) == 0;)
            count++;
        g_autofree char *label = stack_label(stack, count);
        const char *mark = marks[stack->side].text;
        Spot place = place_of(atlas, stack);
        place.y -= HEIGHT + (stack->toward == stack->region ? MEDALLION_RADIUS - 4 : 2);
        int width = mark_width(mark) + label_width(label, TEXT_SIZE) + PADDING;
        Box box = box_grown(space_claim(space, box_around(place, width + 4, HEIGHT + 4)), -2);
        bounds = box_union(bounds, box_grown(box, PADDING));

        markup_put(out, "<g class=\"counter side-%d%s\">", stack->side % SIDE_COLOURS,
                   stack->sighted ? " sighted" : "");
        put_stack_title(out, scene, stack, count);
        draw_pointer(out, under, atlas, stack, box);
        draw_counter(out, box, mark, label);
        markup_put(out, "</g>\n");
    }
    return bounds;
}

void put_counter_key(Markup *out, const Scene *scene)
{
    g_autofree Phrase *marks = side_marks(scene);
    g_autofree bool *shown = g_new0(bool, scene->sides->len);
    bool any_sighted = false;
    for (guint i = 0; i < scene->counters->len; i++) {
        const Counter *counter = &g_array_index(scene->counters, Counter, i);
        shown[counter->side] = true;
        any_sighted |= counter->sighted;
    }
    for (int i = 0; i < (int)scene->sides->len; i++)
        if (shown[i])
            markup_put(out, "<li><b class=\"badge side-%d\">%s</b>%s</li>\n", i % SIDE_COLOURS,
                       marks[i].text, side_at(scene, i)->name);
    if (any_sighted)
        markup_put(out, "<li><b class=\"badge sighted\"></b>sighted</li>\n");
}

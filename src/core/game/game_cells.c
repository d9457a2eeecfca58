/* The cells of a game's rows: names, lists of names, dice and tests. */
#include "game_reading.h"

#include "mudmarch/base/limits.h"

static void note(Form *row, const char *column, GError **error, Problems *problems)
{
    form_blame(row, column);
    form_note_error(row, error, problems);
}

int cell_reference(Form *row, const char *column, const NameIndex *index, Problems *problems)
{
    GError *error = NULL;
    int number = form_has(row, column) ? form_find(row, column, index, &error) : -1;
    if (error)
        note(row, column, &error, problems);
    return number;
}

GArray *cell_references(Form *row, const char *column, const NameIndex *index, Problems *problems)
{
    GArray *numbers = array_new(int);
    g_auto(GStrv) names = list_split(form_text(row, column));
    for (char **name = names; *name; name++) {
        GError *error = NULL;
        int number = name_index_find(index, *name, &error);
        if (number < 0)
            note(row, column, &error, problems);
        else
            g_array_append_val(numbers, number);
    }
    if (!*names && form_has(row, column))
        problems_add(problems, row->origin, "%s: this list has no names. Write one", column);
    return numbers;
}

static bool throw_parse(const char *text, Throw *throw)
{
    g_auto(GStrv) halves = g_strsplit(text, "d", 2);
    if (!halves[1])
        return whole_parse(text, 1, MAX_ROUNDS, &throw->plus, NULL);
    throw->count = 1;
    return (!*halves[0] || whole_parse(halves[0], 1, MAX_DICE_THROWN, &throw->count, NULL)) &&
           whole_parse(halves[1], 2, MAX_DIE_FACES, &throw->sides, NULL) &&
           throw_span(*throw).high <= MAX_DIE_FACES;
}

bool cell_throw(Form *row, const char *column, Throw *throw, Problems *problems)
{
    const char *text = form_text(row, column);
    *throw = (Throw){0};
    if (!text || throw_parse(text, throw))
        return true;
    problems_add(problems, row->origin,
                 "%s: \"%s\" is not a throw of dice. Write one like d6 or 3d10, of up to %d dice "
                 "that come to at most %d",
                 column, text, MAX_DICE_THROWN, MAX_DIE_FACES);
    return false;
}

Test cell_test(Form *row, const Game *game, Problems *problems)
{
    Test test;
    GError *error = NULL;
    if (!test_parse(&test, form_text(row, "when"), game->result_names, &error))
        note(row, "when", &error, problems);
    return test;
}

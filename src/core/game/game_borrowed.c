/* Spells out the weather's charts and matrices as rows of a game's dice tables, with the gates, the
 * extremes and the desert rule worked in. From there on they are tables like any other. */
#include "mudmarch/core/game/game_rows.h"

#define EXTREMES_TABLE "extremes"

typedef struct {
    Sheet *rolls;
    const Form *game;
    const World *world;
    bool desert;
    Problems *problems;
} Writer;

static bool lists(const Form *game, const char *column, const char *table)
{
    g_auto(GStrv) names = list_split(form_text(game, column));
    for (char **name = names; *name; name++) {
        g_autofree char *folded = word_fold(*name);
        if (g_str_equal(folded, table))
            return true;
    }
    return false;
}

bool game_rows_borrow(Rulebook *rows, const char *table)
{
    const Sheet *rolls = rulebook_sheet(rows, &GAME_ROLL_TABLE);
    for (int i = 0; i < sheet_count(rolls); i++)
        if (g_str_equal(form_text(sheet_row(rolls, i), "table"), table))
            return false;
    const Form *game = sheet_row(rulebook_sheet(rows, &GAME_TABLE), 0);
    return lists(game, "set_up", table) || lists(game, "each_round", table);
}

static Condition read_as(const Writer *writer, Condition condition)
{
    if (!writer->world->extremes)
        condition = condition_without_extreme(condition);
    return writer->desert ? condition_in_desert(condition) : condition;
}

static Condition extreme_of(Condition condition)
{
    return condition_family(condition) == FAMILY_RAIN ? CONDITION_DELUGE : CONDITION_BLIZZARD;
}

/* `conditions` has one for each face of `die`, or NO_RESULT. Each run of the same makes a row. */
static void write_variant(const Writer *writer, const char *table, const char *test, Span die,
                          const int *conditions, const char *then)
{
    g_autofree char *when = g_strconcat(writer->desert ? "" : "not ", "terrain desert", test, NULL);
    Phrase dice = phrase("d%d", die.high - die.low + 1);
    for (int low = die.low, high = low; high <= die.high; high++) {
        int condition = conditions[high - die.low];
        if (high < die.high && conditions[high + 1 - die.low] == condition)
            continue;
        Phrase from = phrase("%d", low), to = phrase("%d", high);
        const char *cells[] = {form_text(writer->game, "game"),
                               table,
                               when,
                               dice.text,
                               from.text,
                               to.text,
                               condition == NO_RESULT ? NULL : CONDITIONS.words[condition],
                               then};
        sheet_add_row(writer->rolls, writer->game->origin, cells, writer->problems);
        low = high + 1;
    }
}

static int *read_faces(const Writer *writer, const DiceTable *table)
{
    int *conditions = g_new(int, dice_table_sides(table));
    for (int face = table->first_face; face <= table->last_face; face++)
        conditions[face - table->first_face] = read_as(writer, dice_table_result(table, face));
    return conditions;
}

static void write_chart(const Writer *writer, const DiceTable *chart)
{
    g_autofree int *conditions = read_faces(writer, chart);
    write_variant(writer, BORROWED_CHART, "", (Span){chart->first_face, chart->last_face},
                  conditions, NULL);
}

/* Another die than the d10 has no face for an extreme, so a d10 follows it. */
static void write_extremes(const Writer *writer, Condition from, const char *test)
{
    int conditions[10];
    for (int face = 0; face < 10; face++)
        conditions[face] = face == writer->world->rules->figures.extreme_face
                               ? (int)read_as(writer, extreme_of(from))
                               : NO_RESULT;
    write_variant(writer, EXTREMES_TABLE, test, (Span){0, 9}, conditions, NULL);
}

static void write_matrix_row(const Writer *writer, Condition from, const DiceTable *row,
                             const char *grounds)
{
    Condition steady = condition_without_extreme(from);
    bool may_worsen =
        writer->world->extremes && (steady == CONDITION_RAIN || steady == CONDITION_SNOW);
    bool on_own_die = may_worsen && dice_table_sides(row) != 10;
    g_autofree int *conditions = read_faces(writer, row);
    bool changes = on_own_die;
    for (int face = row->first_face; face <= row->last_face; face++) {
        int *condition = &conditions[face - row->first_face];
        if (may_worsen && !on_own_die && face == writer->world->rules->figures.extreme_face)
            *condition = read_as(writer, extreme_of(from));
        changes |= *condition != (int)from;
    }
    if (!changes)
        return;
    g_autofree char *test = g_strdup_printf(" and round from 2 and result %s and ground %s",
                                            CONDITIONS.words[from], grounds);
    write_variant(writer, BORROWED_MATRIX, test, (Span){row->first_face, row->last_face},
                  conditions, on_own_die ? EXTREMES_TABLE : NULL);
    if (on_own_die)
        write_extremes(writer, from, test);
}

/* Each row of the matrix is written once, with all the grounds that lead to it. */
static void write_matrix_from(const Writer *writer, Condition from)
{
    const Matrix *matrix = writer->world->rules->by_die[writer->world->die];
    bool written[GROUND_COUNT] = {false};
    for (Ground first = 0; first < GROUND_COUNT; first++) {
        if (written[first])
            continue;
        const DiceTable *row = matrix_row(matrix, from, first);
        g_autoptr(GString) grounds = g_string_new(GROUNDS.words[first]);
        for (Ground other = first + 1; other < GROUND_COUNT; other++)
            if (matrix_row(matrix, from, other) == row) {
                g_string_append_printf(grounds, ", %s", GROUNDS.words[other]);
                written[other] = true;
            }
        write_matrix_row(writer, from, row, grounds->str);
    }
}

void game_rows_add_borrowed(Rulebook *rows, const World *world, const Chart *chart,
                            Problems *problems)
{
    const Area *usual = named_list_find(&world->rules->areas, USUAL_AREA, NULL);
    if (!chart && usual)
        chart = usual->chart;
    bool with_chart = chart && game_rows_borrow(rows, BORROWED_CHART);
    bool with_matrix = game_rows_borrow(rows, BORROWED_MATRIX);

    for (int desert = false; desert <= true; desert++) {
        Writer writer = {rulebook_sheet(rows, &GAME_ROLL_TABLE),
                         sheet_row(rulebook_sheet(rows, &GAME_TABLE), 0), world, desert, problems};
        if (with_chart)
            write_chart(&writer, &chart->table);
        for (Condition from = 0; with_matrix && from < CONDITION_COUNT; from++)
            write_matrix_from(&writer, from);
    }
}

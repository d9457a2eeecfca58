/* The forms for adding battles, and for running one at the table. */
#include "mudmarch/app/lookups.h"
#include "mudmarch/store/battles.h"
#include "panels.h"
#include "result_form.h"

void battles_panels(Visit *visit)
{
    panel_of_forms(visit, NULL, TASK_NAMES("battle add", "load battles", "roll"));
}

static void offer_rounds(Visit *visit, const Fight *fight)
{
    const char *word = fight->game->round_word;
    int last = fight_last_round(fight);
    g_autofree char *play = g_strdup_printf("Play %s %d", word, last + 1);
    g_autofree char *take_back = g_strdup_printf("Take back %s %d", word, last);
    offer(visit, "battle round", SHOWN_BARE, .button = play);
    if (last > 0)
        offer(visit, "round back", SHOWN_FOLDED, VALUES("back", "yes"), take_back);
}

/* Only a game that leaves the umpire a choice has anything to set up. */
static void offer_setup(Visit *visit, const Fight *fight)
{
    bool has_board = fight->game->board_topic >= 0, has_interval = is_known(fight->game->interval);
    if (has_board || has_interval)
        offer(visit, "battle setup", SHOWN_FOLDED,
              VALUES("interval", phrase("%d", fight_interval(fight)).text, "board",
                     phrase("%dx%d", fight->setup.columns, fight->setup.rows).text),
              .without = !has_board      ? "board"
                         : !has_interval ? "interval"
                                         : NULL);
}

static void put_table(Visit *visit, const Fight *fight)
{
    panel_open(visit, "At the table");
    offer_rounds(visit, fight);
    offer(visit, "battle token", fight->game->token ? SHOWN_OPEN : SHOWN_FOLDED,
          VALUES("count", "1"));
    offer_setup(visit, fight);
    panel_close(visit);
}

static void put_briefing(Visit *visit)
{
    panel_open(visit, "Briefing");
    offer(visit, "battle brief", SHOWN_BARE, VALUES("format", "html"));
    offer(visit, "briefing text", SHOWN_FOLDED, VALUES("format", "markdown"));
    panel_close(visit);
}

static const char *word_or_none(const Vocabulary *vocabulary, int index)
{
    return is_known(index) ? vocabulary->words[index] : NULL;
}

static void put_changes(Visit *visit, const Battle *battle)
{
    Request *request = visit->page->request;
    g_autoptr(Submission) values = submission_new();
    g_autoptr(GArray) sides = store_battle_sides(request->store, battle->id);
    for (guint i = 0; i < sides->len; i++)
        submission_put(values, "side", g_array_index(sides, Side, i).name);
    panel_open(visit, NULL);
    /* Where armies met, the place, the day and the sides are the turn's doing. */
    offer(visit, "battle set", SHOWN_FOLDED,
          VALUES("region", lookup_region(request, battle->region_id)->name, "date",
                 date_text(request->campaign.calendar, battle->day).text, "rules", battle->game,
                 "weather", word_or_none(&CONDITIONS, battle->chosen_condition), "ground",
                 word_or_none(&GROUNDS, battle->chosen_ground), "result", battle->chosen_result),
          .more_values = values, .without = battle->contact ? "region date side" : NULL);
    offer(visit, "battle rename", SHOWN_FOLDED, VALUES("new-name", battle->name));
    offer(visit, "battle remove", SHOWN_FOLDED);
    panel_close(visit);
}

void battle_panels(Visit *visit)
{
    const Battle *battle = visit->page->battle;
    g_autoptr(Fight) fight = lookup_fight(visit->page->request, battle);
    if (!fight) {
        put_changes(visit, battle);
        return;
    }
    /* On a wide screen these stand beside the briefing. On a narrow one they come first, and so
     * need its name. */
    markup_put(visit->out, "<p class=\"beside\">%s</p>\n", battle->name);
    put_briefing(visit);
    if (battle->outcome == OUTCOME_OPEN)
        put_table(visit, fight);
    panel_open(visit, "Result");
    offer_result(visit);
    panel_close(visit);
    put_changes(visit, battle);
}

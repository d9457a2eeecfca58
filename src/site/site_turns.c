/* Getting from turn to turn, in calendars and in dispatches. */
#include "site_pages.h"

enum { MOST_TURNS_LISTED = 60 };

static int first_turn(const Site *site)
{
    return view_turn_of_day(site->view, site->horizon).number;
}

static Phrase file_of(const Site *site, int turn, const Side *side)
{
    return side ? dispatch_file(side, turn) : turn_file(&site->view->campaign, turn);
}

void put_turn_steps(const Site *site, Markup *out, int turn, const Side *side)
{
    bool has_before = turn > first_turn(site), has_after = turn < site->view->campaign.turn;
    if (!has_before && !has_after)
        return;
    markup_put(out, "<nav class=\"steps\" aria-label=\"Turns\">\n");
    put_step(out, "prev", has_before ? file_of(site, turn - 1, side).text : NULL, "Turn before");
    put_step(out, "next", has_after ? file_of(site, turn + 1, side).text : NULL, "Turn after");
    markup_put(out, "</nav>\n");
}

void put_turn_list(const Site *site, Markup *out, const Side *side)
{
    const Campaign *campaign = &site->view->campaign;
    int earliest = MAX(first_turn(site), campaign->turn - MOST_TURNS_LISTED + 1);
    markup_put(out, "<ul class=\"index\">\n");
    for (int turn = campaign->turn; turn >= earliest; turn--)
        markup_put(out, "<li><a href=\"%s\">Turn %d</a> <small>to %s</small></li>\n",
                   file_of(site, turn, side).text, turn,
                   long_date(campaign->calendar, view_turn(site->view, turn).last).text);
    markup_put(out, "</ul>\n");
}

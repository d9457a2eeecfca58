/* The lists of battles, and a page for each. */
#include "mudmarch/reports/pages/war_tables.h"
#include "site_pages.h"

enum { DAYS_OF_RESULTS = 366 };

void put_battles(Site *site, Markup *out, const char *heading, const GArray *battles)
{
    if (battles->len == 0)
        return;
    markup_put(out, "<h2>%s</h2>\n", heading);
    battle_table_open(out);
    FOR_EACH (const Battle, battle, battles) {
        g_autoptr(GArray) sides = view_battle_sides(site->view, battle);
        battle_table_row(out, &site->view->legend, battle,
                         view_region(site->view, battle->region_id), sides);
    }
    table_close(out);
}

/* Returns how many there were. */
static guint put_open_battles(Site *site, Markup *out)
{
    g_autoptr(GArray) open = view_open_battles(site->view);
    g_autoptr(GArray) due = array_new(Battle);
    g_autoptr(GArray) fixtures = array_new(Battle);
    FOR_EACH (const Battle, battle, open)

        g_array_append_vals(battle->day > site->view->campaign.today ? fixtures : due, battle, 1);
    put_battles(site, out, "To be fought", due);
    put_battles(site, out, "Fixtures", fixtures);
    return due->len + fixtures->len;
}

/* A year's, latest first, so that the page does not grow with the campaign. */
static void put_results(Site *site, Markup *out, Day last)
{
    Day first = last - DAYS_OF_RESULTS + 1;
    g_autoptr(GArray) battles = view_battles(site->view, first, last);
    g_autoptr(GArray) results = array_new(Battle);
    for (guint i = battles->len; i-- > 0;)
        if (g_array_index(battles, Battle, i).outcome != OUTCOME_OPEN)
            g_array_append_val(results, g_array_index(battles, Battle, i));
    put_battles(site, out, "Results", results);

    Day earlier = view_last_result_before(site->view, first);
    if (!is_known(earlier))
        return;
    markup_put(out, "<nav class=\"steps\" aria-label=\"Years\">\n");
    put_step(out, "prev", results_file(earlier).text, "Earlier results");
    markup_put(out, "</nav>\n");
}

SiteResult write_battles(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    draft->title = phrase("Battles");
    if (draft->address.kind == PAGE_RESULTS) {
        Day last = draft->address.number;
        if (last < EARLIEST_DAY || last > LATEST_DAY)
            return SITE_NO_SUCH_FILE;
        draft->subtitle =
            g_strconcat("the year to ", long_date(site->view->campaign.calendar, last).text, NULL);
        put_results(site, draft->content, last);
        return SITE_WRITTEN;
    }
    guint open = put_open_battles(site, draft->content);
    Day latest = view_last_result_before(site->view, LATEST_DAY + 1);
    if (is_known(latest))
        put_results(site, draft->content, latest);
    else if (open == 0)
        draft->subtitle = g_strdup("there have been none yet");
    return SITE_WRITTEN;
}

static void put_aftermath(Site *site, Markup *out, const Battle *battle)
{
    g_autoptr(GArray) combatants = view_combatants(site->view, battle);
    if (battle->outcome == OUTCOME_OPEN || combatants->len == 0)
        return;
    g_autoptr(Document) document = document_new();
    document_heading(document, "Losses and retreats");
    show_combatants(document, &site->view->legend, combatants, true);
    put_document(out, "sheet inset screen-only", document);
}

static bool find_battle(Site *site, Address address, Battle *battle)
{
    g_autoptr(GArray) battles = view_battles(site->view, address.number, address.number);
    for (guint i = 0; i < battles->len; i++) {
        *battle = g_array_index(battles, Battle, i);
        if (battle_number(battle) == address.second)
            return true;
    }
    return false;
}

SiteResult write_battle(Site *site, Draft *draft, GError **error)
{
    Battle *battle = &draft->battle;
    if (!find_battle(site, draft->address, battle))
        return SITE_NO_SUCH_FILE;
    draft->page.battle = battle;
    draft->page.title = battle->name;

    g_autoptr(GArray) sides = view_battle_sides(site->view, battle);
    draw_battle_summary(draft->content, &site->view->legend, battle,
                        view_region(site->view, battle->region_id), sides);
    if (battle->day > site->view->campaign.today) {
        markup_put(draft->content, "<p class=\"note\">Its briefing comes when its day is played. "
                                   "Until then, the region's page has the odds.</p>\n");
        return SITE_WRITTEN;
    }
    g_autoptr(Document) briefing = document_new();
    if (!briefing_compose(site->view, battle, briefing, error))
        return SITE_FAILED;
    draft->content_has_title = true;
    put_aftermath(site, draft->content, battle);
    put_document(draft->content, "sheet", briefing);
    return SITE_WRITTEN;
}

#include "campaign_commands.h"
#include "mudmarch/reports/weather_words.h"
#include "mudmarch/store/battles.h"
#include "mudmarch/store/weather.h"

static void show_standing(const Request *request)
{
    const Campaign *campaign = &request->campaign;
    Document *reply = request->reply;
    Day next_last =
        MIN(campaign->today + campaign->turn_days, calendar_last_day(campaign->calendar));
    document_title(reply, "%s", campaign->name);
    document_fact(reply, "Today", "%s, turn %d",
                  weekday_date_text(campaign->calendar, campaign->today).text, campaign->turn);
    if (next_last > campaign->today)
        document_fact(reply, "Next turn", "%s to %s",
                      request_date(request, campaign->today + 1).text,
                      request_date(request, next_last).text);
    document_fact(reply, "Rules", "%s, %s, %s, %s, %s calendar", campaign->game,
                  CHANGE_DICE.words[campaign->die], campaign->extremes ? "extremes" : "no extremes",
                  UNITS.words[campaign->units],
                  campaign->calendar == CALENDAR_JULIAN ? "Julian" : "Gregorian");
}

/* Returns the first that is ready to be fought, or NULL. */
static const char *show_open_battles(Request *request)
{
    g_autoptr(GArray) battles = store_open_battles(request->store);
    if (battles->len == 0)
        return NULL;
    document_heading(request->reply, "Open battles");
    for (guint i = 0; i < battles->len; i++) {
        const Battle *battle = &g_array_index(battles, Battle, i);
        document_item(request->reply, "%s, at %s on %s", battle->name,
                      request_region_by_id(request, battle->region_id)->name,
                      request_date(request, battle->day).text);
    }
    const Battle *earliest = &g_array_index(battles, Battle, 0);
    return earliest->day <= request->campaign.today ? earliest->name : NULL;
}

static bool status(Request *request, GError **error G_GNUC_UNUSED)
{
    show_standing(request);
    const Regions *regions = request_regions(request);
    if (regions->count == 0) {
        document_command(request->reply, "Next, add a region", "mudmarch region add NAME");
        return true;
    }
    g_autofree Weather *today = store_day(request->store, request->campaign.today, regions);
    show_day(request->reply, request->campaign.units, regions, today);

    const char *ready = show_open_battles(request);
    g_autofree char *battle = ready ? text_for_shell(ready) : NULL;
    if (battle)
        document_command(request->reply, "Print a briefing", "mudmarch battle brief %s", battle);
    document_command(request->reply, "Play the next turn", "mudmarch turn");
    return true;
}

const Command STATUS_COMMAND = {
    .name = "status",
    .summary = "Show today's weather, open battles and what to do next",
    .example = "status",
    .access = ACCESS_READ,
    .fields = FIELDS(FORMAT_FIELD, OUTPUT_FIELD),
    .run = status,
};

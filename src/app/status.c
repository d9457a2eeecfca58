#include "agenda.h"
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

    g_autoptr(GArray) open = store_open_battles(request->store);
    Audience audience = {request_is_for_posting(request) ? AUDIENCE_PUBLIC : AUDIENCE_UMPIRE};
    if (agenda_show(request, &audience, open))
        document_command(request->reply, "Play the next turn", "mudmarch turn");
    return true;
}

const Command STATUS_COMMAND = {
    .name = "status",
    .summary = "Show today's weather, open battles and what to do next",
    .details = "As text it is for the umpire, and names hidden forces and their battles. Markdown "
               "and HTML leave those out, to post.",
    .example = "status",
    .access = ACCESS_READ,
    .fields = FIELDS(FORMAT_FIELD, OUTPUT_FIELD),
    .run = status,
};

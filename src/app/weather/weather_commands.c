/* Looking at the weather, past and to come. */
#include "mudmarch/platform/interrupt.h"
#include "mudmarch/reports/csv/weather_csv.h"
#include "mudmarch/reports/text/weather_words.h"
#include "mudmarch/store/weather/weather.h"
#include "src/app/commands.h"

static bool forecast(Request *request, GError **error)
{
    const Campaign *campaign = &request->campaign;
    int days_left = calendar_last_day(campaign->calendar) - campaign->today;
    int days = MIN(form_int(request->form, "days", 7), days_left);
    int runs = form_int(request->form, "runs", FORECAST_RUNS);
    if ((gint64)days * runs > MAX_FORECAST_STEPS)
        return refuse_field(request->form, "runs", error,
                            "that is over the limit of %d days times runs. Ask for fewer",
                            MAX_FORECAST_STEPS);
    const Region *region = request_region(request, request->form, "region", error);
    World world;
    Place place;
    if (!region || !request_world(request, &world, error) ||
        !place_prepare(&place, &world, region, error))
        return false;

    Weather today = store_weather(request->store, campaign->today, region->id);
    g_autofree Tally *tallies =
        forecast_run(&world, &place, campaign->today, &today, days, runs, interrupt_pending);
    if (request_wants_csv(request)) {
        g_autoptr(CsvOut) out = request_csv(request);
        forecast_csv(out, campaign->today + 1, days, tallies);
        return true;
    }
    g_autofree char *sentence = weather_sentence(campaign->units, &today);
    document_heading(request->reply, "Forecast for %s", region->name);
    document_fact(request->reply, "Today", "%s", sentence);
    show_forecast(request->reply, campaign, campaign->today + 1, days, tallies);
    document_note(request->reply,
                  "From %s. It knows nothing of the campaign's dice, pins or records, so "
                  "it is safe to show to players.",
                  counted(runs, "possible future").text);
    return true;
}

static bool show(Request *request, GError **error)
{
    const Campaign *campaign = &request->campaign;
    Day day = campaign->today;
    if (!form_day(request->form, "date", campaign->calendar, &day, error))
        return false;
    if (day < campaign->start || day > campaign->today)
        return refuse_field(request->form, "date", error,
                            "that day has not been played. Choose from %s to %s",
                            request_date(request, campaign->start).text,
                            request_date(request, campaign->today).text);
    const Regions *regions = request_regions(request);
    g_autofree Weather *weather = store_day(request->store, day, regions);
    document_heading(request->reply, "%s", weekday_date_text(campaign->calendar, day).text);
    show_day(request->reply, campaign->units, regions, weather);
    return true;
}

static const Command FORECAST = {
    .name = "forecast",
    .summary = "Give the odds of each sky and ground, by day",
    .example = "forecast Smolensk --days 10",
    .access = ACCESS_READ,
    .fields = FIELDS(
        REGION_ARGUMENT,
        {"days", FIELD_WHOLE, "how far ahead (default: 7)", .min = 1, .max = MAX_FORECAST_DAYS},
        {"runs", FIELD_WHOLE, "futures to try (default: enough for one percentage point)", .min = 1,
         .max = MAX_FORECAST_RUNS},
        CSV_FORMAT_FIELD, OUTPUT_FIELD),
    .run = forecast,
};

static const Command SHOW = {
    .name = "weather show",
    .summary = "Show every region's weather on a played day",
    .example = "weather show --date 1812-06-24",
    .access = ACCESS_READ,
    .fields =
        FIELDS({"date", FIELD_DATE, "which day (default: today)"}, FORMAT_FIELD, OUTPUT_FIELD),
    .run = show,
};

const Topic WEATHER_TOPIC = {
    "Weather", COMMANDS(&FORECAST, &SHOW, &PIN_COMMAND, &UNPIN_COMMAND, &PINS_COMMAND)};

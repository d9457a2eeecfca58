/* Climates made from records. */
#include "mudmarch/core/climate/fit.h"
#include "mudmarch/reports/text/climate_words.h"
#include "mudmarch/store/records/observations.h"
#include "replays.h"
#include "src/app/commands.h"
#include "src/app/rules/rulebooks.h"

static bool check_not_shipped(Form *form, const char *field, const char *cure, GError **error)
{
    g_autoptr(Rulebook) shipped = rulebook_load(NULL, &WEATHER_FAMILY, error);
    return shipped &&
           (!climate_remove(shipped, form_text(form, field)) ||
            refuse_field(form, field, error, "%s is one of the climates that Mudmarch ships. %s",
                         form_text(form, field), cure));
}

static bool make_room(Rulebook *book, Form *form, GError **error)
{
    const char *name = form_text(form, "as");
    if (g_utf8_strlen(name, -1) > MAX_CLIMATE_CHARS)
        return refuse_field(form, "as", error, "that name is too long. The limit is %d letters",
                            MAX_CLIMATE_CHARS);
    if (g_str_equal(name, LOCAL_CLIMATE))
        return refuse_field(form, "as", error,
                            "that name stands for a place's own climate. Choose another");
    if (!check_not_shipped(form, "as", "Choose another name", error))
        return false;
    if (climate_remove(book, name) && !form_flag(form, "replace"))
        return refuse_field(form, "as", error, "there is already a climate called %s.", name) ||
               advise(error, "Choose another name, or {}", ADD_OPTION("replace"));
    return true;
}

/* A year alone stands for `in_year`, its first day or its last. */
static bool read_bound(Form *form, const char *field, Date in_year, Day *day, GError **error)
{
    guint64 year;
    if (!g_ascii_string_to_unsigned(form_text_or(form, field, ""), 10, 1, 9999, &year, NULL))
        return form_day(form, field, CALENDAR_GREGORIAN, day, error);
    in_year.year = (int)year;
    *day = day_from_date(CALENDAR_GREGORIAN, in_year);
    return true;
}

static bool gather(Request *request, const Station *station, Evidence *evidence, GError **error)
{
    Form *form = request->form;
    Day first = EARLIEST_DAY, last = LATEST_DAY;
    const WeatherRules *rules = request_rules(request, error);
    if (!rules || !read_bound(form, "from", (Date){0, 1, 1}, &first, error) ||
        !read_bound(form, "to", (Date){0, 12, 31}, &last, error))
        return false;
    if (last < first)
        return refuse_field(form, "to", error, "that is before") ||
               advise(error, "{}. Swap them", OPTION("from"));

    g_auto(Record) record = station_record(request->store, station, first, last);
    g_autoptr(GError) thin = NULL;
    return evidence_gather(evidence, &rules->figures, &record, first, last, &thin) ||
           refuse(error,
                  "the record of %s is too thin to fit: %s. The whole record runs from %s to %s.",
                  station->name, thin->message, date_text(CALENDAR_GREGORIAN, station->first).text,
                  date_text(CALENDAR_GREGORIAN, station->last).text) ||
           (first > station->first || last < station->last
                ? advise(error, "Widen {} and {}", OPTION("from"), OPTION("to"))
                : refuse_further(error, " Import more of it, or replay it as it is"));
}

static bool fit(Request *request, GError **error)
{
    Form *form = request->form;
    const char *name = form_text(form, "as");
    Station station;
    if (!store_find_station(request->store, form_text(form, "station"), &station, error))
        return form_blame(form, "station");
    g_autoptr(Rulebook) book = rulebook_load(request->store, &WEATHER_FAMILY, error);
    g_auto(Evidence) evidence = {0};
    Survey result;
    if (!book || !make_room(book, form, error) || !gather(request, &station, &evidence, error) ||
        !climate_fit(book, name, &evidence, &result, error))
        return false;
    rulebook_save(book, request->store, &WEATHER_FAMILY);

    document_heading(request->reply, "The climate %s, fitted to %s", name, station.name);
    show_fit(request->reply, request->campaign.units, &evidence, &result);
    document_command(request->reply, "Use it", "region add", "name", "NAME", "climate", name);
    document_command(request->reply, "Roll it by hand", "climate show", "climate", name);
    return true;
}

static const Climate *named_climate(Request *request, GError **error)
{
    const WeatherRules *rules = request_rules(request, error);
    if (rules && g_str_equal(form_text(request->form, "climate"), LOCAL_CLIMATE) &&
        !named_list_find(&rules->climates, LOCAL_CLIMATE, NULL)) {
        error_set(error, "each place has a local climate of its own.");
        error_advise(error, "To see one, use {}", COMMAND("region show"));
        return NULL;
    }
    int index = rules ? form_find(request->form, "climate", rules->climates.names, error) : -1;
    return index < 0 ? NULL : rules->climates.items->pdata[index];
}

static bool show(Request *request, GError **error)
{
    const Climate *climate = named_climate(request, error);
    if (climate)
        show_climate(request->reply, request->campaign.units, climate);
    return climate != NULL;
}

static bool check_unused(Request *request, const Climate *climate, GError **error)
{
    const Regions *regions = request_regions(request);
    for (int i = 0; i < regions->count; i++)
        if (g_strcmp0(regions->items[i].climate, climate->name) == 0)
            return refuse(error, "%s has that climate.", regions->items[i].name) ||
                   advise(error, "Give it another first, with {}", COMMAND("region set"));
    return true;
}

static bool remove_climate(Request *request, GError **error)
{
    const Climate *climate = named_climate(request, error);
    if (!climate || !check_not_shipped(request->form, "climate", "It stays", error) ||
        !check_unused(request, climate, error))
        return false;
    g_autoptr(Rulebook) book = rulebook_load(request->store, &WEATHER_FAMILY, error);
    if (!book)
        return false;
    climate_remove(book, climate->name);
    g_auto(Problems) problems = {0};
    WEATHER_FAMILY.check(book, &problems);
    if (!problems_none(&problems, error)) {
        g_prefix_error(error, "other tables need %s. Without it:\n", climate->name);
        return false;
    }
    rulebook_save(book, request->store, &WEATHER_FAMILY);
    document_paragraph(request->reply,
                       "Removed the climate %s. Days already played stay as they were.",
                       climate->name);
    return true;
}

#define CLIMATE_ARGUMENT                                                                           \
    FIELD("climate", FIELD_WORD, "which climate", .required = true, .positional = true,            \
          .value_name = "CLIMATE")

static const Command FIT = {
    .name = "history fit",
    .summary = "Make a climate from a station's record",
    .details = "The climate has a chart and a matrix for each month, and gives weather like the "
               "record's in any century. It needs highs, lows and precipitation: four years at "
               "least, and thirty for choice.",
    .example = "history fit Aachen --as ardennes --from 1931 --to 1960",
    .access = ACCESS_WRITE_LASTING,
    .fields = FIELDS({"station", FIELD_NAME, "whose record", .required = true, .positional = true,
                      .value_name = "STATION"},
                     {"as", FIELD_WORD, "what to call the climate", .required = true,
                      .value_name = "NAME", .label = "Name for the climate"},
                     {"from", FIELD_DATE, "the first date or year to use"},
                     {"to", FIELD_DATE, "the last date or year to use"},
                     {"replace", FIELD_FLAG, "write over a climate of your own with that name"}),
    .run = fit,
};

static const Command SHOW = {
    .name = "climate show",
    .summary = "Print a climate, with any tables of its own to roll by hand",
    .example = "climate show cold",
    .access = ACCESS_READ_IF_ANY,
    .fields = FIELDS(CLIMATE_ARGUMENT, FORMAT_FIELD, OUTPUT_FIELD),
    .run = show,
};

static const Command REMOVE = {
    .name = "climate remove",
    .summary = "Remove a climate that you fitted or loaded",
    .example = "climate remove ardennes",
    .access = ACCESS_WRITE_LASTING,
    .fields = FIELDS(CLIMATE_ARGUMENT),
    .run = remove_climate,
};

const Topic FIT_TOPIC = {"Climates", COMMANDS(&FIT, &SHOW, &REMOVE)};

#include "mudmarch/core/weather/classify.h"
#include "mudmarch/reports/text/weather_words.h"
#include "mudmarch/store/battles/battles.h"
#include "mudmarch/store/weather/weather.h"
#include "simulation.h"
#include "src/app/commands.h"

/* The regions and days that a command is about. */
typedef struct {
    const Region *regions;
    int count;
    Day first, last;
} PinRange;

#define RANGE_FIELDS                                                                               \
    FIELD("all", FIELD_FLAG, "every region", .label = "Every region"),                             \
        FIELD("date", FIELD_DATE, "the first day (default: today)", .label = "From",               \
              .hint = "Leave it empty for today"),                                                 \
        FIELD("days", FIELD_WHOLE, "how many days (default: 1)", .min = 1,                         \
              .max = MAX_PINS_AT_ONCE, .label = "For how many days")
#define REGION_OR_ALL                                                                              \
    FIELD("region", FIELD_NAME, "which region", .required = true, .positional = true,              \
          .unless = "all", .value_name = "REGION", .label = "Region")

static bool read_range(Request *request, PinRange *range, GError **error)
{
    Form *form = request->form;
    const Campaign *campaign = &request->campaign;
    const Regions *all = request_regions(request);
    *range = (PinRange){all->items, all->count, campaign->today};
    if (!form_flag(form, "all")) {
        range->count = 1;
        range->regions = request_region(request, form, "region", error);
    } else if (all->count == 0) {
        return refuse(error, "there are no regions yet.") ||
               advise(error, "Add one with {}", COMMAND("region add"));
    }
    if (!range->regions || !form_day(form, "date", campaign->calendar, &range->first, error))
        return false;
    if (range->first < campaign->today)
        return refuse_field(
            form, "date", error,
            "%s is in the past, which never changes. Choose %s or later, or undo first",
            request_date(request, range->first).text, request_date(request, campaign->today).text);

    int days = form_int(form, "days", 1);
    range->last = MIN(range->first + days - 1, calendar_last_day(campaign->calendar));
    return (gint64)days * range->count <= MAX_PINS_AT_ONCE ||
           refuse_field(form, "days", error, "that is over the limit of %d days times regions",
                        MAX_PINS_AT_ONCE);
}

static bool read_measure(Request *request, const char *field, Quantity quantity, Span allowed,
                         int *tenths, GError **error)
{
    if (!form_has(request->form, field))
        return true;
    Units units = request->campaign.units;
    *tenths = units_to_tenths(units, quantity, form_number(request->form, field, 0));
    return (*tenths >= allowed.low && *tenths <= allowed.high) ||
           refuse_field(request->form, field, error, "%s is out of range. Give from %s to %s",
                        form_text(request->form, field),
                        units_figure(units, quantity, allowed.low).text,
                        units_text(units, quantity, allowed.high).text);
}

static bool read_given(Request *request, const Figures *figures, Given *given, GError **error)
{
    const Span temperatures = {COLDEST, HOTTEST};
    *given = NOTHING_GIVEN;
    given->condition = form_int(request->form, "condition", UNKNOWN);
    given->ground = form_int(request->form, "ground", UNKNOWN);
    given->fog = form_int(request->form, "fog", UNKNOWN);
    given->cloud = form_int(request->form, "cloud", UNKNOWN);
    if (!read_measure(request, "tmax", QUANTITY_TEMPERATURE, temperatures, &given->tmax, error) ||
        !read_measure(request, "tmin", QUANTITY_TEMPERATURE, temperatures, &given->tmin, error) ||
        !read_measure(request, "precip", QUANTITY_PRECIPITATION, (Span){0, WETTEST}, &given->precip,
                      error) ||
        !read_measure(request, "wind", QUANTITY_SPEED, (Span){0, WINDIEST}, &given->wind, error))
        return false;
    if (given_is_blank(given))
        return refuse_usage(
            error, "name something to pin: a condition such as rain, a ground or a measure");

    const char *contradiction = given_contradiction(figures, given);
    g_autofree char *words = given_sentence(request->campaign.units, given);
    return !contradiction ||
           refuse(error,
                  "these contradict each other (%s): %s. Change one, or leave it to the dice",
                  words, contradiction);
}

static Phrase days_phrase(const Request *request, const PinRange *range)
{
    Phrase first = request_date(request, range->first), last = request_date(request, range->last);
    return range->first == range->last ? phrase("on %s", first.text)
                                       : phrase("from %s to %s", first.text, last.text);
}

/* A battle has had its own copy of the day since it was added. */
static void mention_todays_battles(Request *request, const PinRange *range)
{
    g_autoptr(GArray) battles = store_battles(request->store, range->first, range->first);
    FOR_EACH (const Battle, battle, battles) {
        bool in_range = range->count > 1 || battle->region_id == range->regions->id;
        if (!in_range || battle->outcome != OUTCOME_OPEN)
            continue;
        document_note(request->reply, "The battle %s keeps the weather that it had.", battle->name);
        document_advise(request->reply, "{} can choose another.", COMMAND("battle set"));
    }
}

static void tell(Request *request, const char *done, const PinRange *range)
{
    document_paragraph(request->reply, "%s in %s %s.", done,
                       range->count == 1 ? range->regions->name : "every region",
                       days_phrase(request, range).text);
    if (range->first != request->campaign.today)
        return;
    if (range->count == 1) {
        Weather today = store_weather(request->store, range->first, range->regions->id);
        g_autofree char *sentence = weather_sentence(request->campaign.units, &today);
        document_fact(request->reply, "Today", "%s", sentence);
    }
    mention_todays_battles(request, range);
}

static bool gave_way(int earlier, int merged)
{
    return is_known(earlier) && !is_known(merged);
}

/* Returns whether part of an earlier pin had to go. */
static bool add_to_pin(Request *request, const Figures *figures, Pin pin, const Given *given)
{
    Given earlier = pin.given;
    pin.given = given_overlay(figures, given, &earlier);
    if (pin.day == request->campaign.today && given_is_blank(&earlier))
        pin.unpinned = store_weather(request->store, pin.day, pin.region_id);
    store_put_pin(request->store, &pin);
    return gave_way(earlier.condition, pin.given.condition) ||
           gave_way(earlier.precip, pin.given.precip) || gave_way(earlier.tmax, pin.given.tmax) ||
           gave_way(earlier.tmin, pin.given.tmin) || gave_way(earlier.cloud, pin.given.cloud);
}

static bool set(Request *request, GError **error)
{
    World world;
    PinRange range;
    Given given;
    if (!request_world(request, &world, error) || !read_range(request, &range, error) ||
        !read_given(request, &world.rules->figures, &given, error))
        return false;
    int contradicted = 0;
    for (Day day = range.first; day <= range.last; day++)
        for (int i = 0; i < range.count; i++)
            contradicted += add_to_pin(request, &world.rules->figures,
                                       store_pin(request->store, day, range.regions[i].id), &given);
    if (range.first == request->campaign.today &&
        !pin_today(request, range.regions, range.count, error))
        return false;

    g_autofree char *words = given_sentence(request->campaign.units, &given);
    g_autofree char *done = g_strconcat("Pinned ", words, NULL);
    tell(request, done, &range);
    if (contradicted > 0)
        error_advise(request_warn(request,
                                  "that contradicts part of %s, and has taken that part's place.",
                                  counted(contradicted, "earlier pin").text),
                     "{} shows what is pinned now", COMMAND("weather list"));
    return true;
}

static bool unset(Request *request, GError **error)
{
    PinRange range;
    if (!read_range(request, &range, error))
        return false;
    int lifted = 0;
    g_autoptr(GArray) to_roll = array_new(Region);
    for (Day day = range.first; day <= range.last; day++)
        for (int i = 0; i < range.count; i++) {
            Pin pin = store_pin(request->store, day, range.regions[i].id);
            if (given_is_blank(&pin.given))
                continue;
            store_remove_pin(request->store, day, pin.region_id);
            lifted++;
            if (weather_exists(&pin.unpinned))
                store_put_weather(request->store, day, pin.region_id, &pin.unpinned);
            else if (day == request->campaign.today)
                g_array_append_val(to_roll, range.regions[i]);
        }
    if (lifted == 0)
        return refuse(error, "nothing is pinned there %s.", days_phrase(request, &range).text) ||
               advise(error, "{} shows the pins and their dates", COMMAND("weather list"));
    if (!play_today(request, (Region *)to_roll->data, (int)to_roll->len, error))
        return false;
    tell(request, phrase("Lifted %s", counted(lifted, "pin").text).text, &range);
    return true;
}

static bool list(Request *request, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GArray) pins = store_pins(request->store, request->campaign.today, LATEST_DAY);
    if (pins->len == 0) {
        document_paragraph(request->reply, "Nothing is pinned from today on.");
        return true;
    }
    Grid *grid = document_table(request->reply, "Date", "Region", "Pinned");
    FOR_EACH (const Pin, pin, pins) {
        g_autofree char *words = given_sentence(request->campaign.units, &pin->given);
        grid_cells(grid, request_date(request, pin->day).text,
                   request_region_by_id(request, pin->region_id)->name, words);
    }
    return true;
}

#define MEASURE_FIELD(name, help, label, of)                                                       \
    FIELD(name, FIELD_NUMBER, help, label, IN_UNITS(of), .min = -10000, .max = 10000)

const Command PIN_COMMAND = {
    .name = "weather set",
    .summary = "Pin the weather, today or later",
    .details = "A pin fixes only what it names, and the rest is rolled to fit. It adds to any pin "
               "that is already there. Measures are in the campaign's units.",
    .example = "weather set Smolensk rain --ground mud --days 3",
    .access = ACCESS_WRITE,
    .fields =
        FIELDS(REGION_OR_ALL,
               {"condition", FIELD_CHOICE, "the sky", .positional = true, .choices = &CONDITIONS,
                .label = "Sky"},
               RANGE_FIELDS,
               {"ground", FIELD_CHOICE, "the ground", .choices = &GROUNDS, .label = "Ground"},
               MEASURE_FIELD("tmax", "the high", "High", TEMPERATURE),
               MEASURE_FIELD("tmin", "the low", "Low", TEMPERATURE),
               MEASURE_FIELD("precip", "rain or melted snow", "Precipitation", PRECIPITATION),
               MEASURE_FIELD("wind", "the day's mean speed", "Wind", SPEED),
               {"cloud", FIELD_WHOLE, "eighths of the sky, from 0 to 8; 6 or more is overcast",
                .max = OKTAS, .label = "Cloud",
                .hint = "Eighths of the sky: 0 is cloudless, and 6 to 8 overcast"},
               {"fog", FIELD_FLAG, "morning fog", .negatable = true, .label = "Morning fog"}),
    .run = set,
};

const Command UNPIN_COMMAND = {
    .name = "weather unset",
    .summary = "Lift a pin",
    .example = "weather unset Smolensk --days 3",
    .access = ACCESS_WRITE,
    .fields = FIELDS(REGION_OR_ALL, RANGE_FIELDS),
    .discards = "pins",
    .run = unset,
};

const Command PINS_COMMAND = {
    .name = "weather list",
    .summary = "List the pins from today on",
    .example = "weather list",
    .access = ACCESS_READ,
    .fields = NO_FIELDS,
    .run = list,
};

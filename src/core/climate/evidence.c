#include "mudmarch/core/climate/evidence.h"

#include "mudmarch/base/array.h"
#include "mudmarch/core/weather/classify.h"
#include "mudmarch/core/weather/ground.h"

enum {
    LEAST_DAYS_A_MONTH = 110, /* four Februaries, less a day or two */
    USUAL_RANGE = 80,         /* high minus low, in tenths, as in the moderate climate */
    LONGEST_GAP_REMEMBERED = 14,
};

typedef struct {
    Evidence *evidence;
    const Record *record;
    Day first, last;
    Soil soil;
    Day soil_day;
    int highs, lows, means, amounts; /* days that have each, whether or not they were of use */
} EvidenceGatherer;

static bool is_whole(const Given *day)
{
    return source_of_record(day) == SOURCE_RECORD;
}

/* The oldest records have only a mean. */
static Given spread_about_mean(const Figures *figures, Given day)
{
    if (!is_known(day.tmean) || (is_known(day.tmax) && is_known(day.tmin)))
        return day;
    double share = day.precip >= figures->wet ? figures->wet_range_share : figures->dry_range_share;
    day.tmax = day.tmean + (int)(share * USUAL_RANGE / 2);
    day.tmin = 2 * day.tmean - day.tmax;
    return day;
}

/* The day as a replay would have it. The ground waits out a short gap, since rolling the gap from
 * some other climate could lay snow in the tropics. */
static Weather recorded_weather(EvidenceGatherer *gatherer, Day day, const Given *given)
{
    const Figures *figures = gatherer->evidence->survey.figures;
    Weather weather = {.condition = classify(figures, given->tmax, given->tmin, given->precip),
                       .tmax = given->tmax,
                       .tmin = given->tmin,
                       .precip = given->precip,
                       .wind = given->wind,
                       .cloud = given->cloud,
                       .fog = given->fog == 1};
    if (day - gatherer->soil_day > LONGEST_GAP_REMEMBERED)
        gatherer->soil = (Soil){0};
    gatherer->soil = soil_advance(figures, gatherer->soil, &weather, given);
    gatherer->soil_day = day;
    weather.ground = soil_ground(figures, gatherer->soil);
    return weather;
}

static void read_day(EvidenceGatherer *gatherer, Day day, int month, bool trusted)
{
    Evidence *evidence = gatherer->evidence;
    Given given = *record_day(gatherer->record, day);
    gatherer->highs += is_known(given.tmax);
    gatherer->lows += is_known(given.tmin);
    gatherer->means += is_known(given.tmean);
    gatherer->amounts += is_known(given.precip);
    if (evidence->from_means)
        given = spread_about_mean(evidence->survey.figures, given);
    if (!trusted || !is_whole(&given)) {
        evidence->survey.has_yesterday = false;
        return;
    }
    Weather weather = recorded_weather(gatherer, day, &given);
    survey_add(&evidence->survey, month, &weather, is_known(given.fog));
    evidence->measured_snow_days += is_known(given.snow);
    evidence->first = evidence->days->len ? evidence->first : day;
    g_array_append_vals(evidence->days, &(EvidenceDay){day, given.tmax, given.tmin, given.precip},
                        1);
    evidence->last = day;
}

static bool is_patchy(const Record *record, Day first, Day last)
{
    int amounts = 0;
    for (Day day = first; day <= last; day++)
        amounts += is_known(record_day(record, day)->precip);
    return amounts > 0 && 3 * amounts < 2 * (last - first + 1);
}

static void read_year(EvidenceGatherer *gatherer, int year)
{
    bool omits_dry_days = record_omits_dry_days(gatherer->record, year);
    if (omits_dry_days)
        years_add(&gatherer->evidence->without_dry_days, year);
    for (int month = 1; month <= MONTHS; month++) {
        Day first = day_from_date(CALENDAR_GREGORIAN, (Date){year, month, 1});
        Day last = MIN(first + days_in_month(CALENDAR_GREGORIAN, year, month) - 1, gatherer->last);
        first = MAX(first, gatherer->first);
        bool patchy = !omits_dry_days && is_patchy(gatherer->record, first, last);
        gatherer->evidence->patchy_months += patchy;
        for (Day day = first; day <= last; day++)
            read_day(gatherer, day, month - 1, !omits_dry_days && !patchy);
    }
}

static void explain_missing_days(const EvidenceGatherer *gatherer, GString *text)
{
    const Evidence *evidence = gatherer->evidence;
    g_string_append_printf(
        text, ". Those dates hold %s, %s, %s and %s of precipitation",
        counted(gatherer->highs, "high").text, counted(gatherer->lows, "low").text,
        counted(gatherer->means, "mean").text, counted(gatherer->amounts, "day").text);
    if (evidence->without_dry_days.count)
        g_string_append_printf(text, ". No dry day is noted in %s, which a fit must leave out",
                               years_text(evidence->without_dry_days).text);
    if (evidence->patchy_months)
        g_string_append_printf(text, ". Precipitation is too patchy to use in %s",
                               counted(evidence->patchy_months, "month").text);
}

/* Only days that follow another are counted, since it is those that make a matrix. */
static bool check_thickness(const EvidenceGatherer *gatherer, GError **error)
{
    g_autoptr(GString) thin = g_string_new(NULL);
    for (int month = 0; month < MONTHS; month++) {
        int days = gatherer->evidence->survey.months[month].pairs;
        if (days < LEAST_DAYS_A_MONTH)
            g_string_append_printf(thin, "%s%s has %d", thin->len ? ", " : "",
                                   month_name(month + 1), days);
    }
    if (thin->len == 0)
        return true;
    if (gatherer->evidence->days->len == 0)
        g_string_assign(thin, "there are none");
    explain_missing_days(gatherer, thin);
    return refuse(error,
                  "each month needs %d days (about four years) with both temperatures and "
                  "precipitation, but %s",
                  LEAST_DAYS_A_MONTH, thin->str);
}

static bool read_all(EvidenceGatherer gatherer, GError **error)
{
    for (int year = year_of(gatherer.first); year <= year_of(gatherer.last); year++)
        read_year(&gatherer, year);
    return check_thickness(&gatherer, error);
}

bool evidence_gather(Evidence *evidence, const Figures *figures, const Record *record, Day first,
                     Day last, GError **error)
{
    EvidenceGatherer gatherer = {evidence, record, MAX(first, record->first),
                                 MIN(last, record->last)};
    *evidence = (Evidence){.survey = {figures}, .days = array_new(EvidenceDay)};
    if (read_all(gatherer, NULL))
        return true;
    *evidence = (Evidence){
        .survey = {figures}, .days = g_array_set_size(evidence->days, 0), .from_means = true};
    return read_all(gatherer, error);
}

void evidence_clear(Evidence *evidence)
{
    g_clear_pointer(&evidence->days, g_array_unref);
}

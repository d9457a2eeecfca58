#include "mudmarch/reports/text/weather_words.h"

enum { WEEK = 7, MOST_REGIONS_SHOWN = 100 };

/* One character each, so that a week still fits in a chat message. */
static const char *const GROUND_MARKS[GROUND_COUNT] = {
    [GROUND_DRY] = "",     [GROUND_MUD] = "~",  [GROUND_DEEP_MUD] = "≈",
    [GROUND_FROZEN] = "=", [GROUND_SNOW] = "*", [GROUND_DEEP_SNOW] = "#",
};

static int regions_shown(const Regions *regions)
{
    return MIN(regions->count, MOST_REGIONS_SHOWN);
}

static void note_regions_left_out(Document *document, const Regions *regions)
{
    if (regions->count > regions_shown(regions))
        document_note(document, "These are the first %d of %d regions. The weather report has all.",
                      regions_shown(regions), regions->count);
}

const char *const DAY_HEADINGS[] = {"Sky", "Ground", "Temperature", "Fall", "Wind"};

Phrase day_cell(Units units, const Weather *weather, DayColumn column, const char *nothing)
{
    switch (column) {
    case DAY_SKY:
        return phrase("%s%s", sky_words(weather), weather->fog ? ", fog" : "");
    case DAY_GROUND:
        return ground_phrase(units, weather);
    case DAY_TEMPERATURE:
        return temperature_phrase(units, weather->tmin, weather->tmax);
    case DAY_FALL:
        return weather->precip ? units_text(units, QUANTITY_PRECIPITATION, weather->precip)
                               : phrase("%s", nothing);
    default:
        return wind_phrase(units, weather);
    }
}

void show_day(Document *document, Units units, const Regions *regions, const Weather *weather)
{
    Grid *grid = document_table(document, "Region");
    for (DayColumn column = 0; column < DAY_COLUMNS; column++)
        grid_column(grid, column < DAY_TEMPERATURE ? ALIGN_LEFT : ALIGN_RIGHT, "%s",
                    DAY_HEADINGS[column]);
    for (int i = 0; i < regions->count; i++) {
        const Weather *day = &weather[i];
        if (!weather_exists(day))
            continue;
        grid_cell(grid, "%s", regions->items[i].name);
        for (DayColumn column = 0; column < DAY_COLUMNS; column++) {
            grid_cell(grid, "%s", day_cell(units, day, column, "-").text);
            grid_tone(grid, column == DAY_SKY      ? sky_word(day)
                            : column == DAY_GROUND ? GROUNDS.words[day->ground]
                                                   : NULL);
        }
    }
}

/* Returns a bit for each ground that it marked. */
static unsigned show_week(Document *document, const Campaign *campaign, const Regions *regions,
                          Day first, int days, const Weather *weather)
{
    Grid *grid = document_table(document, "Region");
    for (Day day = first; day < first + days; day++)
        grid_column(grid, ALIGN_LEFT, "%.3s %d", weekday_name(day),
                    date_from_day(campaign->calendar, day).day);
    grid_column(grid, ALIGN_RIGHT, "%s", units_symbol(campaign->units, QUANTITY_TEMPERATURE));

    unsigned grounds = 0;
    for (int region = 0; region < regions_shown(regions); region++) {
        int lowest = HOTTEST, highest = COLDEST;
        grid_cell(grid, "%s", regions->items[region].name);
        for (int i = 0; i < days; i++) {
            const Weather *day = &weather[i * regions->count + region];
            grid_cell(grid, "%s%s", sky_word(day), GROUND_MARKS[day->ground]);
            grid_tone(grid, sky_word(day));
            grounds |= 1U << day->ground;
            lowest = MIN(lowest, day->tmin);
            highest = MAX(highest, day->tmax);
        }
        grid_cell(grid, "%s to %s",
                  units_figure(campaign->units, QUANTITY_TEMPERATURE, lowest).text,
                  units_figure(campaign->units, QUANTITY_TEMPERATURE, highest).text);
    }
    return grounds;
}

static void explain_ground_marks(Document *document, unsigned grounds)
{
    g_autoptr(GString) key = g_string_new(NULL);
    for (Ground ground = GROUND_MUD; ground < GROUND_COUNT; ground++)
        if (grounds >> ground & 1)
            g_string_append_printf(key, "%s%s %s", key->len ? ", " : "", GROUND_MARKS[ground],
                                   GROUNDS.words[ground]);
    if (key->len == 0)
        document_note(document, "The ground is dry throughout.");
    else
        document_note(document, "A mark shows the ground: %s. No mark is dry.", key->str);
}

void show_days(Document *document, const Campaign *campaign, const Regions *regions, Day first,
               int days, const Weather *weather)
{
    unsigned grounds = 0;
    for (int done = 0; done < days; done += WEEK)
        grounds |= show_week(document, campaign, regions, first + done, MIN(WEEK, days - done),
                             weather + done * regions->count);

    explain_ground_marks(document, grounds);
    note_regions_left_out(document, regions);
}

/* Which conditions and grounds occur in any of the tallies, and so get a column. */
static Tally occurring(const Tally *tallies, int count)
{
    Tally any = {0};
    for (int i = 0; i < count; i++) {
        for (int condition = 0; condition < CONDITION_COUNT; condition++)
            any.conditions[condition] |= tallies[i].conditions[condition];
        for (int ground = 0; ground < GROUND_COUNT; ground++)
            any.grounds[ground] |= tallies[i].grounds[ground];
    }
    return any;
}

static void add_count_columns(Grid *grid, const Vocabulary *names, const int *wanted)
{
    for (int i = 0; names->words[i]; i++)
        if (wanted[i])
            grid_column(grid, ALIGN_RIGHT, "%s", names->words[i]);
}

static void add_percent_cells(Grid *grid, const Vocabulary *names, const int *wanted,
                              const int *counts, int total)
{
    for (int i = 0; names->words[i]; i++)
        if (wanted[i])
            grid_cell(grid, "%s", percent_phrase(counts[i], total).text);
}

static void add_usual_temperatures(Grid *grid, Units units, const Tally *tally)
{
    grid_cell(grid, "%s",
              temperature_phrase(units, tally_mean(tally, tally->tmin_total),
                                 tally_mean(tally, tally->tmax_total))
                  .text);
}

void show_tallies(Document *document, const Regions *regions, const Tally *tallies,
                  const Weather *latest)
{
    Tally any = occurring(tallies, regions_shown(regions));
    Grid *grid = document_table(document, "Days of");
    add_count_columns(grid, &CONDITIONS, any.conditions);
    grid_column(grid, ALIGN_LEFT, "Today");
    for (int region = 0; region < regions_shown(regions); region++) {
        grid_cell(grid, "%s", regions->items[region].name);
        for (int condition = 0; condition < CONDITION_COUNT; condition++)
            if (any.conditions[condition])
                grid_cell(grid, "%d", tallies[region].conditions[condition]);
        grid_cell(grid, "%s, ground %s", sky_word(&latest[region]),
                  GROUNDS.words[latest[region].ground]);
        grid_tone(grid, sky_word(&latest[region]));
    }
    note_regions_left_out(document, regions);
}

void show_forecast(Document *document, const Campaign *campaign, Day first, int days,
                   const Tally *tallies)
{
    Tally any = occurring(tallies, days);
    Grid *sky = document_grid(document), *ground = document_grid(document);
    grid_column(sky, ALIGN_LEFT, "Sky");
    add_count_columns(sky, &CONDITIONS, any.conditions);
    grid_column(sky, ALIGN_RIGHT, "Usually");
    grid_column(ground, ALIGN_LEFT, "Ground");
    add_count_columns(ground, &GROUNDS, any.grounds);
    for (int i = 0; i < days; i++) {
        Phrase date = phrase("%.3s %s", weekday_name(first + i),
                             date_text(campaign->calendar, first + i).text);
        grid_cell(sky, "%s", date.text);
        add_percent_cells(sky, &CONDITIONS, any.conditions, tallies[i].conditions, tallies[i].days);
        add_usual_temperatures(sky, campaign->units, &tallies[i]);
        grid_cell(ground, "%s", date.text);
        add_percent_cells(ground, &GROUNDS, any.grounds, tallies[i].grounds, tallies[i].days);
    }
}

void show_months(Document *document, Units units, const Tally months[MONTHS])
{
    Tally any = occurring(months, MONTHS);
    Grid *grid = document_table(document, "Month");
    add_count_columns(grid, &CONDITIONS, any.conditions);
    grid_columns(grid, ">on mud", ">on snow", ">Usually");
    for (int month = 0; month < MONTHS; month++) {
        const Tally *tally = &months[month];
        const int *grounds = tally->grounds;
        grid_cell(grid, "%.3s", month_name(month + 1));
        add_percent_cells(grid, &CONDITIONS, any.conditions, tally->conditions, tally->days);
        grid_cell(grid, "%s",
                  percent_phrase(grounds[GROUND_MUD] + grounds[GROUND_DEEP_MUD], tally->days).text);
        grid_cell(
            grid, "%s",
            percent_phrase(grounds[GROUND_SNOW] + grounds[GROUND_DEEP_SNOW], tally->days).text);
        add_usual_temperatures(grid, units, tally);
    }
}

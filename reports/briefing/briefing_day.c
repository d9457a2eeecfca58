/* The top of a briefing: the battle, its day, and the week that led to it. */
#include <math.h>

#include "briefing_parts.h"
#include "mudmarch/reports/text/force_words.h"
#include "mudmarch/reports/text/weather_words.h"

static void show_masthead(Document *document, const Briefing *briefing)
{
    const Audience *audience = briefing->audience;
    document_open(document, "top");
    document_title(document, "%s", briefing->battle->name);
    g_autofree char *sides = sides_words(briefing->sides);
    document_paragraph(document, "%s%s%s, %s", sides, *sides ? " at " : "", briefing->place,
                       weekday_date_text(briefing->campaign->calendar, briefing->battle->day).text);
    if (audience->kind == AUDIENCE_SIDE)
        document_note(document, "%s: the copy for %s", briefing->campaign->name,
                      audience->side.name);
    else
        document_note(document, "%s: the %s copy", briefing->campaign->name,
                      audience->kind == AUDIENCE_UMPIRE ? "umpire's" : "players'");
    document_close(document);
}

static const char *chosen_mark(int choice)
{
    return is_known(choice) ? " (chosen)" : "";
}

static void show_weather(Document *document, const Briefing *briefing)
{
    static const char *const FALLS[CONDITION_COUNT] = {[CONDITION_SHOWERS] = "Showers",
                                                       "Rain",
                                                       "A deluge",
                                                       "Flurries of snow",
                                                       "Snow",
                                                       "A blizzard"};
    static const char *const GOING[GROUND_COUNT] = {"Dry and firm", "Mud",        "Deep mud",
                                                    "Frozen hard",  "Lying snow", "Deep snow"};
    const Inheritance *inheritance = &briefing->state->inheritance;
    const Weather *weather = &inheritance->weather;
    Units units = briefing->campaign->units;

    Phrase fall = phrase(", %s%s", units_text(units, QUANTITY_PRECIPITATION, weather->precip).text,
                         condition_family(weather->condition) == FAMILY_SNOW ? " as water" : "");
    Phrase sky = condition_is_wet(weather->condition) ? phrase("%s", FALLS[weather->condition])
                                                      : word_as_title(sky_words(weather));
    document_fact(document, "Weather", "%s%s%s; %s%s.", sky.text,
                  condition_is_wet(weather->condition) ? fall.text : "",
                  weather->fog ? ", with morning fog" : "",
                  temperature_phrase(units, weather->tmin, weather->tmax).text,
                  chosen_mark(briefing->battle->chosen_condition));
    document_fact(document, "Wind", "%s, %s from the %s.",
                  word_as_title(WIND_CLASSES.words[inheritance->wind]).text,
                  units_text(units, QUANTITY_SPEED, weather->wind).text,
                  COMPASS.words[weather->wind_from]);

    Phrase depth =
        phrase(", %s", units_text(units, QUANTITY_DEPTH, weather_snow_depth(weather)).text);
    Phrase country = phrase("; %s country", TERRAINS.words[inheritance->terrain]);
    document_fact(document, "Ground", "%s%s%s%s.", GOING[weather->ground],
                  ground_is_snowy(weather->ground) ? depth.text : "",
                  inheritance->terrain == TERRAIN_PLAIN ? "" : country.text,
                  chosen_mark(briefing->battle->chosen_ground));
    if (is_known(weather->cloud))
        document_fact(document, "Flying", "%s.", word_as_title(flying_phrase(weather).text).text);
    if (weather->rolled)
        document_fact(document, "Rolled", "Not in the record: %s.", rolled_phrase(weather).text);
}

static Phrase event_phrase(const char *event, int minutes)
{
    return is_known(minutes) ? phrase("%s %s", event, clock_text(minutes).text)
                             : phrase("no %s", event);
}

static void show_almanac(Document *document, const Almanac *almanac)
{
    Phrase sunrise = event_phrase("sunrise", almanac->sunrise);
    sunrise.text[0] = g_ascii_toupper(sunrise.text[0]);
    if (is_known(almanac->sunrise) || is_known(almanac->sunset))
        document_fact(document, "Sun", "%s, %s, local mean time.", sunrise.text,
                      event_phrase("sunset", almanac->sunset).text);
    else if (almanac->daylight > 0)
        document_fact(document, "Sun", "Polar day: the sun does not set.");
    else
        document_fact(document, "Sun", "Polar night: the sun does not rise.");
    if (is_known(almanac->first_light) && is_known(almanac->last_light))
        document_fact(document, "Light", "Enough to see by from %s to %s.",
                      clock_text(almanac->first_light).text, clock_text(almanac->last_light).text);
    document_fact(document, "Moon", "%s, %d%% lit.", word_as_title(moon_phase(almanac).text).text,
                  moon_percent(almanac));
}

static void show_today(Document *document, const Briefing *briefing)
{
    const Inheritance *inheritance = &briefing->state->inheritance;
    open_section(document, "the-day", "The day");
    show_weather(document, briefing);
    if (!isnan(inheritance->lat + inheritance->lon)) {
        Almanac almanac = almanac_for(briefing->battle->day, inheritance->lat, inheritance->lon);
        show_almanac(document, &almanac);
        document_picture(document, draw_daylight(&almanac, inheritance->lat < 0), NULL);
    }
    if (briefing->battle->chosen_result)
        document_note(document,
                      "Where it had to be, the day is altered to suit the chosen result.");
    document_close(document);
}

static void show_week(Document *document, const Briefing *briefing)
{
    Units units = briefing->campaign->units;
    open_section(document, "the-week", "The week before");
    if (briefing->day_count == 1) {
        document_note(document, "The campaign's record of %s begins on this day.", briefing->place);
        document_close(document);
        return;
    }
    Grid *grid = document_table(document, "Day", "Sky", ">Low to high", ">Fell", "Ground");
    for (int i = 0; i < briefing->day_count - 1; i++) {
        const Weather *day = &briefing->days[i];
        grid_cells(grid, week_day_label(briefing, i).text, sky_word(day));
        grid_tone(grid, sky_word(day));
        grid_cell(grid, "%s", temperature_phrase(units, day->tmin, day->tmax).text);
        grid_cell(grid, "%s",
                  day->precip ? units_text(units, QUANTITY_PRECIPITATION, day->precip).text : "-");
        grid_cell(grid, "%s", ground_phrase(units, day).text);
        grid_tone(grid, GROUNDS.words[day->ground]);
    }
    document_illustrate(document, draw_week(briefing));
    document_close(document);
}

void show_battle_day(Document *document, const Briefing *briefing)
{
    show_masthead(document, briefing);
    document_open(document, "pair");
    show_today(document, briefing);
    show_week(document, briefing);
    document_close(document);
}

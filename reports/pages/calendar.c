#include "mudmarch/reports/pages/calendar.h"

#include <math.h>

#include "mudmarch/reports/pages/page_parts.h"
#include "mudmarch/reports/pages/symbols.h"
#include "mudmarch/reports/text/weather_words.h"
#include "timeline.h"

enum { SKY_LANE = 20, GROUND_LANE = 12, DATES_LANE = 18 };

static void put_square(Markup *out, Units units, const Weather *weather)
{
    if (!weather_exists(weather)) {
        markup_put(out, "<td></td>");
        return;
    }
    g_autofree char *sentence = weather_sentence(units, weather);
    markup_put(out, "<td title=\"%s%s%s\">", sentence, weather->rolled ? ". Rolled: " : "",
               weather->rolled ? rolled_phrase(weather).text : "");
    put_sky_sign(out, sky_word(weather));
    markup_put(out, "<span class=\"sky\">%s</span><span class=\"range\">%s</span>",
               sky_word(weather), high_and_low(units, weather->tmax, weather->tmin).text);
    put_ground_sign(out, weather->ground);
    markup_put(out, "<span class=\"unseen\">ground %s</span></td>", GROUNDS.words[weather->ground]);
}

void draw_calendar(Markup *out, const Campaign *campaign, const Regions *regions, Turn turn,
                   const Weather *weather, Day first_mapped)
{
    table_open(out, "calendar");
    markup_put(out, "<th scope=\"col\">Region</th>");
    for (Day day = turn.first; day <= turn.last; day++) {
        Phrase heading = short_day(campaign->calendar, day);
        markup_put(out, "<th scope=\"col\">");
        if (day >= first_mapped)
            put_link(out, day_file(campaign, day), heading.text);
        else
            markup_put(out, "%s", heading.text);
        markup_put(out, "</th>");
    }
    markup_put(out, "</tr></thead>\n<tbody>\n");
    for (int region = 0; region < regions->count; region++) {
        put_region_row(out, &regions->items[region]);
        for (int day = 0; day <= turn.last - turn.first; day++)
            put_square(out, campaign->units, &weather[day * regions->count + region]);
        markup_put(out, "</tr>\n");
    }
    table_close(out);
    markup_put(out, "<ul class=\"key\">\n");
    put_sky_key(out);
    markup_put(out, "</ul>\n<ul class=\"key\">\n");
    put_ground_key(out);
    markup_put(out, "<li>Figures are the high and the low, in %s</li></ul>\n",
               units_symbol(campaign->units, QUANTITY_TEMPERATURE));
}

/* How much of a kind of weather a period had, from 0 to SKY_LANE. */
static int severity(const Period *period, Family family)
{
    static const double WEIGHTS[CONDITION_COUNT] = {
        [CONDITION_HOT] = 0.05,   [CONDITION_SHOWERS] = 0.1,  [CONDITION_RAIN] = 0.4,
        [CONDITION_DELUGE] = 1,   [CONDITION_FLURRIES] = 0.1, [CONDITION_SNOW] = 0.4,
        [CONDITION_BLIZZARD] = 1,
    };
    double total = 0;
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        if (period->tally.conditions[condition] && condition_family(condition) == family)
            total += WEIGHTS[condition] * period->tally.conditions[condition];
    /* The root keeps one wet day in a dry month in sight. */
    return (int)lround(sqrt(total / MAX(period->tally.days, 1)) * (SKY_LANE - 2));
}

/* Rain and snow stand on the ground. Heat hangs from the sky. */
static void put_sky_lane(Markup *out, const Chronicle *chronicle, const Period *periods)
{
    timeline_open_marks(out, chronicle, 0, SKY_LANE);
    markup_put(out, "<path class=\"heat\" d=\"");
    for (int i = 0; i < chronicle->count; i++)
        timeline_bar(out, chronicle, i, 1, severity(&periods[i], FAMILY_HOT));
    markup_put(out, "\"/><path class=\"snowfall\" d=\"");
    for (int i = 0; i < chronicle->count; i++)
        timeline_bar(out, chronicle, i, SKY_LANE - severity(&periods[i], FAMILY_RAIN),
                     -severity(&periods[i], FAMILY_SNOW));
    markup_put(out, "\"/><path class=\"rainfall\" d=\"");
    for (int i = 0; i < chronicle->count; i++)
        timeline_bar(out, chronicle, i, SKY_LANE, -severity(&periods[i], FAMILY_RAIN));
    markup_put(out, "\"/></svg>");
}

static void put_strip(Markup *out, const Chronicle *chronicle, const Period *periods)
{
    int wet = 0, muddy = 0, snowy = 0;
    for (const Period *period = periods; period < periods + chronicle->count; period++) {
        for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
            wet += condition_is_wet(condition) ? period->tally.conditions[condition] : 0;
        muddy += period->tally.grounds[GROUND_MUD] + period->tally.grounds[GROUND_DEEP_MUD];
        snowy += period->tally.grounds[GROUND_SNOW] + period->tally.grounds[GROUND_DEEP_SNOW];
    }
    markup_put(out,
               "<td><svg class=\"timeline\" height=\"%d\" role=\"img\">"
               "<title>Days: %d wet, %d on mud, %d on snow</title>",
               SKY_LANE + GROUND_LANE, wet, muddy, snowy);
    timeline_ground(out, chronicle, periods, SKY_LANE, GROUND_LANE);
    put_sky_lane(out, chronicle, periods);
    markup_put(out, "</svg></td></tr>\n");
}

static void put_long_key(Markup *out)
{
    static const struct {
        const char *class, *bars, *label;
    } MARKS[] = {
        {"rainfall", "M1 22v-6h5v6zM9 22v-11h5v11zM17 22V4h5v18z", "showers, rain, deluge"},
        {"snowfall", "M1 22v-6h5v6zM9 22v-11h5v11zM17 22V4h5v18z", "flurries, snow, blizzard"},
        {"heat", "M1 4v4h5V4zM9 4v4h5V4zM17 4v4h5V4z", "hot, along the top"},
    };
    markup_put(out, "<ul class=\"key\">\n");
    for (size_t i = 0; i < G_N_ELEMENTS(MARKS); i++)
        markup_put(out,
                   "<li><svg class=\"sign\" viewBox=\"0 0 24 24\" aria-hidden=\"true\">"
                   "<path class=\"%s\" d=\"%s\"/></svg>%s</li>\n",
                   MARKS[i].class, MARKS[i].bars, MARKS[i].label);
    put_ground_key(out);
    markup_put(out, "</ul>\n");
}

void draw_long_calendar(Markup *out, Calendar calendar, const Region *regions, int count,
                        const Chronicle *chronicle, int first_row)
{
    put_long_key(out);
    table_open(out, "strips");
    markup_put(
        out,
        "<th scope=\"col\">Region</th><th scope=\"col\"><svg class=\"timeline\" height=\"%d\">",
        DATES_LANE);
    timeline_dates(out, chronicle, calendar, DATES_LANE - 6, 0, DATES_LANE);
    markup_put(out, "</svg></th></tr></thead>\n<tbody>\n");
    for (int i = 0; i < count; i++) {
        put_region_row(out, &regions[i]);
        put_strip(out, chronicle, chronicle_row(chronicle, first_row + i));
    }
    table_close(out);
    if (chronicle->span > 1)
        markup_put(out,
                   "<p class=\"note\">Each bar stands for %s, and is taller the more foul days "
                   "they held. The ground is their commonest.</p>\n",
                   counted(chronicle->span, "day").text);
}

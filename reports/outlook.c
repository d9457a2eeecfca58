#include "mudmarch/reports/outlook.h"

#include "mudmarch/reports/page_parts.h"
#include "mudmarch/reports/symbols.h"
#include "mudmarch/reports/weather_words.h"

static void put_sky(Markup *out, const Weather *weather)
{
    put_sky_sign(out, sky_word(weather));
    markup_put(out, "%s%s", CONDITIONS.words[weather->condition], weather->fog ? ", fog" : "");
}

static void put_ground(Markup *out, Units units, const Weather *weather)
{
    put_ground_sign(out, weather->ground);
    markup_put(out, "%s", ground_phrase(units, weather).text);
}

static Phrase fall_phrase(Units units, const Weather *weather)
{
    return weather->precip ? units_text(units, QUANTITY_PRECIPITATION, weather->precip)
                           : phrase("none");
}

void draw_conditions(Markup *out, Units units, const Weather *weather)
{
    markup_put(out, "<dl class=\"conditions panel\">\n<div><dt>Sky today</dt><dd>");
    put_sky(out, weather);
    markup_put(out, "</dd></div>\n<div><dt>Ground</dt><dd>");
    put_ground(out, units, weather);
    markup_put(out,
               "</dd></div>\n<div><dt>Temperature</dt><dd>%s</dd></div>\n"
               "<div><dt>Fall</dt><dd>%s</dd></div>\n<div><dt>Wind</dt><dd>%s</dd></div>\n</dl>\n",
               temperature_phrase(units, weather->tmin, weather->tmax).text,
               fall_phrase(units, weather).text, wind_phrase(units, weather).text);
}

void draw_weather_ledger(Markup *out, Units units, const Regions *regions, const Weather *weather)
{
    ledger_open(out, WORDS("Region", "Sky", "Ground"), WORDS("Temperature", "Fall", "Wind"));
    for (int i = 0; i < regions->count; i++) {
        const Weather *day = &weather[i];
        if (!weather_exists(day))
            continue;
        put_region_row(out, &regions->items[i]);
        markup_put(out, "<td class=\"brief\">");
        put_sky(out, day);
        markup_put(out, "</td><td class=\"brief\">");
        put_ground(out, units, day);
        markup_put(out,
                   "</td><td class=\"figure\">%s</td><td class=\"figure\">%s</td>"
                   "<td class=\"figure\">%s</td></tr>\n",
                   temperature_phrase(units, day->tmin, day->tmax).text,
                   fall_phrase(units, day).text, wind_phrase(units, day).text);
    }
    table_close(out);
}

static void put_chance(Markup *out, int count, int runs)
{
    int percent = (count * 20 + runs / 2) / runs * 5;
    if (count == 0)
        markup_put(out, "<td>–</td>");
    else if (percent == 0)
        markup_put(out, "<td>&lt;5%s</td>", "%");
    else if (percent == 100 && count < runs)
        markup_put(out, "<td class=\"odds-4\">&gt;95%s</td>", "%");
    else
        markup_put(out, "<td class=\"odds-%d\">%d%s</td>", MIN(percent / 20 + 1, 4), percent, "%");
}

static int outcome_count(const Tally *tally, const Vocabulary *kind, int outcome)
{
    return kind == &GROUNDS ? tally->grounds[outcome] : tally->conditions[outcome];
}

/* A row for each of the CONDITIONS or GROUNDS that may come. */
static void put_chances(Markup *out, const Vocabulary *kind, int days, const Tally *tallies)
{
    for (int outcome = 0; kind->words[outcome]; outcome++) {
        int total = 0;
        for (int i = 0; i < days; i++)
            total += outcome_count(&tallies[i], kind, outcome);
        if (total == 0)
            continue;
        markup_put(out, "<tr><th scope=\"row\">");
        if (kind == &GROUNDS)
            put_ground_sign(out, outcome);
        else
            put_sky_sign(out, kind->words[outcome]);
        markup_put(out, "%s</th>", kind->words[outcome]);
        for (int i = 0; i < days; i++)
            put_chance(out, outcome_count(&tallies[i], kind, outcome), tallies[i].days);
        markup_put(out, "</tr>\n");
    }
}

void draw_odds(Markup *out, const Campaign *campaign, int days, const Tally *tallies)
{
    table_open(out, "odds");
    markup_put(out, "<th scope=\"col\">Sky</th>");
    for (Day day = campaign->today + 1; day <= campaign->today + days; day++)
        markup_put(out, "<th scope=\"col\">%s</th>", short_day(campaign->calendar, day).text);
    markup_put(out, "</tr></thead>\n<tbody>\n");
    put_chances(out, &CONDITIONS, days, tallies);
    markup_put(out, "<tr><th scope=\"row\">high / low, %s</th>",
               units_symbol(campaign->units, QUANTITY_TEMPERATURE));
    for (const Tally *day = tallies; day < tallies + days; day++)
        markup_put(out, "<td>%s</td>",
                   high_and_low(campaign->units, tally_mean(day, day->tmax_total),
                                tally_mean(day, day->tmin_total))
                       .text);
    markup_put(out,
               "</tr>\n</tbody><tbody>\n"
               "<tr><th scope=\"rowgroup\" colspan=\"%d\">Ground</th></tr>\n",
               days + 1);
    put_chances(out, &GROUNDS, days, tallies);
    table_close(out);
}

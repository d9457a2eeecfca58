#include "mudmarch/reports/pages/outlook.h"

#include "mudmarch/reports/pages/page_parts.h"
#include "mudmarch/reports/pages/symbols.h"
#include "mudmarch/reports/text/weather_words.h"

static void put_cell(Markup *out, Units units, const Weather *weather, DayColumn column)
{
    if (column == DAY_SKY)
        put_sky_sign(out, sky_word(weather));
    if (column == DAY_GROUND)
        put_ground_sign(out, weather->ground);
    markup_put(out, "%s", day_cell(units, weather, column, "none").text);
}

void draw_conditions(Markup *out, Units units, const Weather *weather)
{
    markup_put(out, "<dl class=\"conditions panel\">\n");
    for (DayColumn column = 0; column < DAY_COLUMNS; column++) {
        markup_put(out, "<div><dt>%s%s</dt><dd>", DAY_HEADINGS[column],
                   column == DAY_SKY ? " today" : "");
        put_cell(out, units, weather, column);
        markup_put(out, "</dd></div>\n");
    }
    markup_put(out, "</dl>\n");
    if (is_known(weather->cloud))
        markup_put(out, "<p class=\"note\">Flying: %s.</p>\n", flying_phrase(weather).text);
    if (weather->rolled)
        markup_put(out, "<p class=\"note\">Not in the record, and so rolled: %s.</p>\n",
                   rolled_phrase(weather).text);
}

/* A column that is there only if some region has something to put in it. */
typedef struct {
    const char *heading;
    Phrase (*words)(const Weather *weather);
    bool wanted;
} Remark;

void draw_weather_table(Markup *out, Units units, const Regions *regions, const Weather *weather)
{
    Remark remarks[] = {{"Flying", flying_phrase}, {"Rolled", rolled_phrase}};
    const Remark *end = remarks + G_N_ELEMENTS(remarks);
    for (Remark *remark = remarks; remark < end; remark++)
        for (int i = 0; i < regions->count && !remark->wanted; i++)
            remark->wanted = weather_exists(&weather[i]) && *remark->words(&weather[i]).text;

    table_open(out, "ledger");
    markup_put(out, "<th scope=\"col\">Region</th>");
    for (DayColumn column = 0; column < DAY_COLUMNS; column++)
        markup_put(out,
                   column < DAY_TEMPERATURE ? "<th scope=\"col\">%s</th>"
                                            : "<th scope=\"col\" class=\"figure\">%s</th>",
                   DAY_HEADINGS[column]);
    for (const Remark *remark = remarks; remark < end; remark++)
        if (remark->wanted)
            markup_put(out, "<th scope=\"col\">%s</th>", remark->heading);
    markup_put(out, "</tr></thead>\n<tbody>\n");
    for (int i = 0; i < regions->count; i++) {
        if (!weather_exists(&weather[i]))
            continue;
        put_region_row(out, &regions->items[i]);
        for (DayColumn column = 0; column < DAY_COLUMNS; column++) {
            markup_put(out, "<td class=\"%s\">", column < DAY_TEMPERATURE ? "brief" : "figure");
            put_cell(out, units, &weather[i], column);
            markup_put(out, "</td>");
        }
        for (const Remark *remark = remarks; remark < end; remark++)
            if (remark->wanted)
                markup_put(out, "<td class=\"remark\">%s</td>", remark->words(&weather[i]).text);
        markup_put(out, "</tr>\n");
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

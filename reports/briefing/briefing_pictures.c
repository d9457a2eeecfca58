/* The briefing's pictures of the week, and of the daylight and the moon. */

#include "briefing_parts.h"
#include "mudmarch/reports/pages/symbols.h"
#include "mudmarch/reports/text/weather_words.h"

/* The whole week's bars share one scale. */
static Span week_temperatures(const Briefing *briefing)
{
    Span span = {HOTTEST, COLDEST};
    for (int i = 0; i < briefing->day_count; i++)
        span =
            (Span){MIN(span.low, briefing->days[i].tmin), MAX(span.high, briefing->days[i].tmax)};
    span.high = MAX(span.high, span.low + 1);
    return span;
}

static int height_of(Span scale, int temperature)
{
    enum { TOP = 12, DEPTH = 34 };
    return TOP + DEPTH * (scale.high - temperature) / (scale.high - scale.low);
}

static void draw_temperatures(Markup *out, Units units, Span scale, const Weather *day)
{
    int top = height_of(scale, day->tmax), bottom = height_of(scale, day->tmin);
    markup_put(out, "<svg class=\"low-high\" viewBox=\"0 0 40 59\">");
    if (scale.low < 0 && scale.high > 0)
        markup_put(out, "<path class=\"frost-line\" d=\"M0 %dh40\"/>", height_of(scale, 0));
    markup_put(out,
               "<rect class=\"%s\" x=\"17\" y=\"%d\" width=\"6\" height=\"%d\" rx=\"3\"/>"
               "<text x=\"20\" y=\"%d\">%s°</text><text x=\"20\" y=\"%d\">%s°</text></svg>",
               weather_mean(day) > 0 ? "warm" : "cold", top, MAX(bottom - top, 2), top - 3,
               units_figure(units, QUANTITY_TEMPERATURE, day->tmax).text, bottom + 11,
               units_figure(units, QUANTITY_TEMPERATURE, day->tmin).text);
}

Markup *draw_week(const Briefing *briefing)
{
    Units units = briefing->campaign->units;
    Span scale = week_temperatures(briefing);
    Markup *out = markup_new();
    markup_put(out, "<ol class=\"days-before\">\n");
    for (int i = 0; i < briefing->day_count; i++) {
        const Weather *day = &briefing->days[i];
        markup_put(out, "<li><b>%s</b>", week_day_label(briefing, i).text);
        put_sky_sign(out, sky_word(day));
        markup_put(out, "<span>%s</span>", sky_word(day));
        draw_temperatures(out, units, scale, day);
        markup_put(out, "<span class=\"fell\">%s</span>",
                   day->precip ? units_text(units, QUANTITY_PRECIPITATION, day->precip).text : "");
        put_ground_sign(out, day->ground);
        markup_put(out, "<span>%s</span></li>\n", GROUNDS.words[day->ground]);
    }
    markup_put(out, "</ol>\n");
    return out;
}

/* The bar is a unit wide for every five minutes. */
enum { MINUTES_A_UNIT = 5, BAR_WIDTH = MINUTES_A_DAY / MINUTES_A_UNIT };

static void draw_hours(Markup *out, const char *kind, int from, int to)
{
    markup_put(out, "<rect class=\"%s\" x=\"%d\" y=\"3\" width=\"%d\" height=\"12\"/>", kind,
               from / MINUTES_A_UNIT, to / MINUTES_A_UNIT - from / MINUTES_A_UNIT);
}

/* Far north the light may begin before midnight, last past it, or have no end. */
static void draw_light(Markup *out, const char *kind, int from, int to)
{
    from = is_known(from) ? from : 0;
    to = is_known(to) ? to : MINUTES_A_DAY;
    draw_hours(out, kind, from, to < from ? MINUTES_A_DAY : to);
    if (to < from)
        draw_hours(out, kind, 0, to);
}

/* The lit part lies between a half circle and half an ellipse. From the south it is mirrored. */
static void draw_moon(Markup *out, const Almanac *almanac, bool southern)
{
    bool lit_on_right = almanac->moon_waxing != southern, gibbous = almanac->moon_lit > 0.5;
    markup_put(out,
               "<g transform=\"translate(%d 13) scale(.12)\"><circle class=\"night\" r=\"100\"/>"
               "<path class=\"moon\" d=\"M0-100A100 100 0 0 %d 0 100A%d 100 0 0 %d 0-100\"/>"
               "<circle class=\"rim\" r=\"100\"/></g>",
               BAR_WIDTH + 26, lit_on_right, abs(2 * moon_percent(almanac) - 100),
               lit_on_right == gibbous);
}

Markup *draw_daylight(const Almanac *almanac, bool southern)
{
    Markup *out = markup_new();
    markup_put(out, "<svg class=\"daylight\" viewBox=\"0 0 %d 27\" aria-hidden=\"true\">",
               BAR_WIDTH + 40);
    draw_hours(out, "night", 0, MINUTES_A_DAY);
    if (almanac->daylight > 0 || is_known(almanac->first_light))
        draw_light(out, "twilight", almanac->first_light, almanac->last_light);
    if (almanac->daylight > 0)
        draw_light(out, "sunlit", almanac->sunrise, almanac->sunset);
    draw_hours(out, "rim", 0, MINUTES_A_DAY);
    for (int hour = 3; hour < 24; hour += 3) {
        int x = hour * 60 / MINUTES_A_UNIT;
        markup_put(out, "<path class=\"rim\" d=\"M%d 15v3\"/><text x=\"%d\" y=\"26\">%d</text>", x,
                   x, hour);
    }
    draw_moon(out, almanac, southern);
    markup_put(out, "</svg>\n");
    return out;
}

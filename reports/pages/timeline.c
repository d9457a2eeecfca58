#include "timeline.h"

enum { PERIOD_WIDTH = 10, MOST_DATES = 7, WEEK = 7, MONTH_DAYS = 31 };

/* How far across `days` lies, as a percentage. */
static Phrase across(const Chronicle *chronicle, int days)
{
    Phrase share = {0};
    *fixed_write(share.text, (gint64)days * 10000 / chronicle_days(chronicle), 2) = '%';
    return share;
}

int timeline_x(const Chronicle *chronicle, int period)
{
    return chronicle_offset(chronicle, period) * PERIOD_WIDTH / chronicle->span;
}

void timeline_open_marks(Markup *out, const Chronicle *chronicle, int top, int height)
{
    markup_put(out,
               "<svg y=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\">",
               top, height, timeline_x(chronicle, chronicle->count), height);
}

void timeline_bar(Markup *out, const Chronicle *chronicle, int period, int base, int height)
{
    int left = timeline_x(chronicle, period),
        width = MAX(timeline_x(chronicle, period + 1) - left - 3, 1);
    if (height != 0)
        markup_put(out, "M%d %dv%dh%dv%dz", left + 1, base, height, width, -height);
}

void timeline_ground(Markup *out, const Chronicle *chronicle, const Period *periods, int top,
                     int height)
{
    for (int start = 0, end = 1; start < chronicle->count; start = end++) {
        if (periods[start].tally.days == 0)
            continue;
        Ground ground = period_ground(&periods[start]);
        while (end < chronicle->count && period_ground(&periods[end]) == ground)
            end++;
        int offset = chronicle_offset(chronicle, start);
        markup_put(out,
                   "<rect x=\"%s\" y=\"%d\" width=\"%s\" height=\"%d\" fill=\"url(#ground-%s)\"/>",
                   across(chronicle, offset).text, top,
                   across(chronicle, chronicle_offset(chronicle, end) - offset).text, height,
                   GROUNDS.words[ground]);
    }
}

/* The fewest months between dates that keeps them few, or 0 if days are better. */
static int months_between_dates(int days)
{
    static const int STEPS[] = {1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400, 6000, 12000};
    if (days <= 2 * WEEK * MOST_DATES)
        return 0;
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++)
        if (days <= STEPS[i] * MONTH_DAYS * MOST_DATES)
            return STEPS[i];
    return 24000;
}

static int days_between_dates(int days)
{
    return days <= MOST_DATES ? 1 : days <= 2 * MOST_DATES ? 2 : days <= WEEK * 4 ? WEEK : 2 * WEEK;
}

/* The start of the next month whose number, counted from the year 0, is a multiple of `months`. */
static Day next_round_month(Calendar calendar, Day day, int months)
{
    enum { YEARS_BACK = 4000 }; /* keeps the count above zero, and is a multiple of every step */
    Date date = date_from_day(calendar, day);
    int count = (((date.year + YEARS_BACK) * MONTHS + date.month - 1) / months + 1) * months;
    return day_from_date(calendar, (Date){count / MONTHS - YEARS_BACK, count % MONTHS + 1, 1});
}

static Phrase date_label(Date date, bool with_day)
{
    if (with_day)
        return phrase("%d %.3s", date.day, month_name(date.month));
    if (date.month > 1)
        return phrase("%.3s", month_name(date.month));
    return year_text(date.year);
}

void timeline_dates(Markup *out, const Chronicle *chronicle, Calendar calendar, int baseline,
                    int top, int bottom)
{
    int days = chronicle_days(chronicle), months = months_between_dates(days);
    Day day = months ? next_round_month(calendar, chronicle->first - 1, months) : chronicle->first;
    Day latest = chronicle->last - days / 12; /* a later label would run off the end */
    while (day <= latest) {
        Phrase x = across(chronicle, day - chronicle->first);
        markup_put(out,
                   "<line x1=\"%s\" x2=\"%s\" y1=\"%d\" y2=\"%d\"/>"
                   "<text x=\"%s\" dx=\"4\" y=\"%d\">%s</text>",
                   x.text, x.text, top, bottom, x.text, baseline,
                   date_label(date_from_day(calendar, day), months == 0).text);
        day = months ? next_round_month(calendar, day, months) : day + days_between_dates(days);
    }
}

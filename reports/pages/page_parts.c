#include "mudmarch/reports/pages/page_parts.h"

#include <math.h>

void table_open(Markup *out, const char *class)
{
    markup_put(out, "<div class=\"scroll\"><table class=\"%s\">\n<thead><tr>", class);
}

void table_close(Markup *out)
{
    markup_put(out, "</tbody></table></div>\n");
}

void table_open_headed(Markup *out, const char *const *words, const char *const *figures)
{
    table_open(out, "ledger");
    for (; *words; words++)
        markup_put(out, "<th scope=\"col\">%s</th>", *words);
    for (; figures && *figures; figures++)
        markup_put(out, "<th scope=\"col\" class=\"figure\">%s</th>", *figures);
    markup_put(out, "</tr></thead>\n<tbody>\n");
}

void put_link(Markup *out, Phrase file, const char *text)
{
    markup_put(out, "<a href=\"%s\">%s</a>", file.text, text);
}

void put_region_row(Markup *out, const Region *region)
{
    markup_put(out, "<tr><th scope=\"row\">");
    put_link(out, region_file(region), region->name);
    markup_put(out, "</th>");
}

void put_step(Markup *out, const char *direction, const char *file, const char *label)
{
    if (file)
        markup_put(out, "<a class=\"step %s\" rel=\"%s\" href=\"%s\"><span>%s</span></a>\n",
                   direction, direction, file, label);
    else
        markup_put(out, "<span class=\"step %s\" aria-hidden=\"true\"><span>%s</span></span>\n",
                   direction, label);
}

void put_document(Markup *out, const char *class, const Document *document)
{
    markup_put(out, "<div class=\"%s\"><article class=\"document\">\n", class);
    render_html(out, document);
    markup_put(out, "</article></div>\n");
}

Phrase short_day(Calendar calendar, Day day)
{
    return phrase("%.3s %d", weekday_name(day), date_from_day(calendar, day).day);
}

Phrase long_date(Calendar calendar, Day day)
{
    Date date = date_from_day(calendar, day);
    return phrase("%d %s %s", date.day, month_name(date.month), year_text(date.year).text);
}

Phrase high_and_low(Units units, int tmax, int tmin)
{
    return phrase("%s/%s", units_figure(units, QUANTITY_TEMPERATURE, tmax).text,
                  units_figure(units, QUANTITY_TEMPERATURE, tmin).text);
}

double round_step(double least)
{
    double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

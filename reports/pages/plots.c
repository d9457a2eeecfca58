#include "mudmarch/reports/pages/plots.h"

#include <math.h>

#include "mudmarch/reports/pages/page_parts.h"
#include "mudmarch/reports/pages/symbols.h"
#include "timeline.h"

enum { DATES_HEIGHT = 18, TALL = 150, SHORT = 76, GROUND_HEIGHT = 26 };

typedef struct {
    Markup *out;
    const Campaign *campaign;
    const Chronicle *chronicle;
    const Period *periods;
} Plot;

/* Round figures in the campaign's units, from the foot of a plot to its head. */
typedef struct {
    Units units;
    Quantity quantity;
    double low, high, step;
    int height;
} Scale;

static Scale scale_to_fit(const Plot *plot, Quantity quantity, int least, int most, int height)
{
    enum { PIXELS_A_STEP = 26, NARROWEST = 40 };
    Units units = plot->campaign->units;
    double low = units_from_tenths(units, quantity, least);
    double high = units_from_tenths(units, quantity, MAX(most, least + NARROWEST));
    double step = round_step((high - low) * PIXELS_A_STEP / height);
    return (Scale){units, quantity, floor(low / step) * step, ceil(high / step) * step,
                   step,  height};
}

static int figure_y(const Scale *scale, double figure)
{
    return (int)lround((scale->high - figure) / (scale->high - scale->low) * scale->height);
}

static int measure_y(const Scale *scale, int tenths)
{
    return figure_y(scale, units_from_tenths(scale->units, scale->quantity, tenths));
}

/* The least amount still shows. */
static int bar_height(const Scale *scale, int tenths)
{
    return tenths > 0 ? MAX(scale->height - measure_y(scale, tenths), 1) : 0;
}

static void open_figure(const Plot *plot, const char *title, const char *detail, int height)
{
    markup_put(plot->out,
               "<figure class=\"plot\"><figcaption><b>%s</b> %s</figcaption>\n"
               "<svg class=\"timeline\" height=\"%d\" role=\"img\" aria-label=\"%s: %s\">",
               title, detail, height + DATES_HEIGHT, title, detail);
    timeline_dates(plot->out, plot->chronicle, plot->campaign->calendar, height + 14, 0,
                   height + DATES_HEIGHT);
}

static void open_plot(const Plot *plot, const char *title, const char *what, const Scale *scale)
{
    open_figure(plot, title,
                phrase("%s (%s)", what, units_symbol(scale->units, scale->quantity)).text,
                scale->height);
    for (int i = 0; i <= lround((scale->high - scale->low) / scale->step); i++) {
        double figure = scale->low + i * scale->step;
        int y = figure_y(scale, figure);
        markup_put(plot->out,
                   "<line x2=\"%s\" y1=\"%d\" y2=\"%d\"/><text class=\"level\" x=\"-6\" "
                   "y=\"%d\">%s</text>",
                   "100%", y, y, y + 4, number_text(round(figure * 100) / 100 + 0.0).text);
    }
    timeline_open_marks(plot->out, plot->chronicle, 0, scale->height);
}

static void close_plot(const Plot *plot)
{
    markup_put(plot->out, "</svg></svg></figure>\n");
}

static int mean_high(const Period *period)
{
    return tally_mean(&period->tally, period->tally.tmax_total);
}

static int mean_low(const Period *period)
{
    return tally_mean(&period->tally, period->tally.tmin_total);
}

static int rainfall(const Period *period)
{
    return (int)MIN(period->tally.precip_total - period->snow_total, G_MAXINT / 2);
}

static int snowfall(const Period *period)
{
    return (int)MIN(period->snow_total, G_MAXINT / 2);
}

/* The part of each period's range that lies from `floor` to `ceiling`. */
static void put_ranges(const Plot *plot, const Scale *scale, const char *class, int floor,
                       int ceiling)
{
    markup_put(plot->out, "<path class=\"%s\" d=\"", class);
    for (int i = 0; i < plot->chronicle->count; i++) {
        const Period *period = &plot->periods[i];
        int low = MAX(mean_low(period), floor), high = MIN(mean_high(period), ceiling);
        int top = measure_y(scale, high);
        if (period->tally.days > 0 && low <= high)
            timeline_bar(plot->out, plot->chronicle, i, top, MAX(measure_y(scale, low) - top, 1));
    }
    markup_put(plot->out, "\"/>");
}

static void plot_temperature(const Plot *plot)
{
    int lowest = HOTTEST, highest = COLDEST;
    for (int i = 0; i < plot->chronicle->count; i++) {
        if (plot->periods[i].tally.days == 0)
            continue;
        lowest = MIN(lowest, mean_low(&plot->periods[i]));
        highest = MAX(highest, mean_high(&plot->periods[i]));
    }
    Scale scale = scale_to_fit(plot, QUANTITY_TEMPERATURE, lowest, highest, TALL);
    open_plot(plot, "Temperature",
              plot->chronicle->span == 1 ? "from low to high" : "from mean low to mean high",
              &scale);
    put_ranges(plot, &scale, "thaw", 0, HOTTEST);
    put_ranges(plot, &scale, "frost", COLDEST, -1);
    if (lowest < 0 && highest > 0)
        markup_put(plot->out, "<path class=\"freezing\" d=\"M0 %dh%d\"/>", measure_y(&scale, 0),
                   timeline_x(plot->chronicle, plot->chronicle->count));
    close_plot(plot);
}

static void plot_precipitation(const Plot *plot)
{
    int most = 0;
    for (int i = 0; i < plot->chronicle->count; i++)
        most = MAX(most, rainfall(&plot->periods[i]) + snowfall(&plot->periods[i]));
    Scale scale = scale_to_fit(plot, QUANTITY_PRECIPITATION, 0, most, SHORT);
    open_plot(plot, "Precipitation", "rain solid and snow hollow", &scale);
    markup_put(plot->out, "<path class=\"snowfall\" d=\"");
    for (int i = 0; i < plot->chronicle->count; i++)
        timeline_bar(plot->out, plot->chronicle, i,
                     SHORT - bar_height(&scale, rainfall(&plot->periods[i])),
                     -bar_height(&scale, snowfall(&plot->periods[i])));
    markup_put(plot->out, "\"/><path class=\"rainfall\" d=\"");
    for (int i = 0; i < plot->chronicle->count; i++)
        timeline_bar(plot->out, plot->chronicle, i, SHORT,
                     -bar_height(&scale, rainfall(&plot->periods[i])));
    markup_put(plot->out, "\"/>");
    close_plot(plot);
}

static void plot_snow(const Plot *plot)
{
    int deepest = 0;
    for (int i = 0; i < plot->chronicle->count; i++)
        deepest = MAX(deepest, plot->periods[i].deepest_snow);
    if (deepest == 0) {
        markup_put(plot->out, "<p class=\"plot\"><b>Snow</b> none has lain</p>\n");
        return;
    }
    Scale scale = scale_to_fit(plot, QUANTITY_DEPTH, 0, deepest, SHORT);
    open_plot(plot, "Snow", plot->chronicle->span == 1 ? "lying" : "at its deepest", &scale);
    markup_put(plot->out, "<path class=\"snow-cover\" d=\"M0 %d", SHORT);
    for (int i = 0; i < plot->chronicle->count; i++)
        markup_put(plot->out, "V%dH%d", SHORT - bar_height(&scale, plot->periods[i].deepest_snow),
                   timeline_x(plot->chronicle, i + 1));
    markup_put(plot->out, "V%d\"/>", SHORT);
    close_plot(plot);
}

static void plot_ground(const Plot *plot)
{
    open_figure(plot, "Ground", plot->chronicle->span == 1 ? "day by day" : "the commonest",
                GROUND_HEIGHT);
    timeline_ground(plot->out, plot->chronicle, plot->periods, 0, GROUND_HEIGHT);
    markup_put(plot->out, "</svg>\n<ul class=\"key\">\n");
    put_ground_key(plot->out);
    markup_put(plot->out, "</ul></figure>\n");
}

void draw_plots(Markup *out, const Campaign *campaign, const Chronicle *chronicle,
                const Period *periods)
{
    Plot plot = {out, campaign, chronicle, periods};
    plot_temperature(&plot);
    plot_precipitation(&plot);
    plot_snow(&plot);
    plot_ground(&plot);
}

#include "shapes.h"

#include <math.h>

#include "mudmarch/base/array.h"

enum {
    ENOUGH_DAYS = 20, /* to draw a curve from */
    RANGE_VALUES = 7,

    LEAST_SEASONS = 4,
};

#define LEAST_SPREAD 0.1
#define RANGE_SMOOTHING 0.45  /* in rolls */
#define OWN_SEASON_WEIGHT 0.4 /* against the whole year's, since thirty winters are few */

typedef struct {
    Day day;
    int month;
    bool wet;
    double unusual; /* C above the normal, and then spreads */
    double rank;    /* the roll that would give that */
    double range, mm;
} Sample;

static GArray *take_samples(const Evidence *evidence)
{
    const Survey *survey = &evidence->survey;
    GArray *samples = array_new(Sample);
    FOR_EACH (const EvidenceDay, day, evidence->days) {
        YearPoint when = year_point(CALENDAR_GREGORIAN, day->day);
        double normal = month_mean(&survey->months[when.month]) * (1 - when.share_of_other) +
                        month_mean(&survey->months[when.nearest_other]) * when.share_of_other;
        Sample sample = {day->day,
                         when.month,
                         day->precip >= survey->figures->wet,
                         .unusual = (day->tmax + day->tmin) / 20.0 - normal,
                         .range = (day->tmax - day->tmin) / 10.0,
                         .mm = day->precip / 10.0};
        g_array_append_val(samples, sample);
    }
    return samples;
}

/* A month's wet or dry days. If they are too few, its neighbours' help, and at last any will do. */
static GPtrArray *choose(const GArray *samples, int month, bool wet)
{
    GPtrArray *chosen = g_ptr_array_new();
    for (int reach = 0; reach <= MONTHS / 2 + 1 && chosen->len < ENOUGH_DAYS; reach++) {
        g_ptr_array_set_size(chosen, 0);
        FOR_EACH (Sample, sample, samples) {
            int apart = ABS(sample->month - month);
            if (reach > MONTHS / 2 || (sample->wet == wet && MIN(apart, MONTHS - apart) <= reach))
                g_ptr_array_add(chosen, sample);
        }
    }
    return chosen;
}

/* Of the member at `offset`. */
static Curve quantiles(const GPtrArray *chosen, size_t offset)
{
    int count = (int)chosen->len;
    g_autofree double *values = g_new(double, count);
    for (int i = 0; i < count; i++)
        values[i] = G_STRUCT_MEMBER(double, chosen->pdata[i], offset);
    qsort(values, count, sizeof *values, compare_doubles);

    Curve curve = {MOST_CURVE_VALUES};
    for (int i = 0; i < curve.count; i++) {
        double along = normal_share_below(curve_roll_of(i, curve.count)) * count - 0.5;
        along = CLAMP(along, 0, count - 1);
        int below = MIN((int)along, count - 2);
        curve.values[i] =
            (float)(values[below] + (along - below) * (values[below + 1] - values[below]));
    }
    return curve;
}

typedef struct {
    double weight, total;
} Weighted;

static void weigh_in(Weighted sums[RANGE_VALUES], double rank, double value)
{
    for (int i = 0; i < RANGE_VALUES; i++) {
        double apart = (rank - curve_roll_of(i, RANGE_VALUES)) / RANGE_SMOOTHING;
        double weight = exp(-apart * apart / 2) + 0.002;
        sums[i].weight += weight;
        sums[i].total += weight * value;
    }
}

/* The hottest days and the coldest nights are clear, and so swing the most. */
static void measure_ranges(MonthShape *shape, GPtrArray *const chosen[2])
{
    Weighted misses[RANGE_VALUES] = {0};
    for (int wet = 0; wet <= 1; wet++) {
        const Curve *means = &shape->curves[wet ? CURVE_WET_MEAN : CURVE_DRY_MEAN];
        Curve *ranges = &shape->curves[wet ? CURVE_WET_RANGE : CURVE_DRY_RANGE];
        Sample **first = (Sample **)chosen[wet]->pdata, **end = first + chosen[wet]->len;
        Weighted sums[RANGE_VALUES] = {0};
        for (Sample **at = first; at < end; at++)
            weigh_in(sums, curve_roll_for(means, (*at)->unusual), (*at)->range);
        ranges->count = RANGE_VALUES;
        for (int i = 0; i < RANGE_VALUES; i++)
            ranges->values[i] = (float)(sums[i].total / sums[i].weight);
        for (Sample **at = first; at < end; at++) {
            double rank = curve_roll_for(means, (*at)->unusual),
                   usual = MAX(curve_at(ranges, rank), 1);
            weigh_in(misses, rank, pow((*at)->range / usual - 1, 2));
        }
    }
    Curve *scatter = &shape->curves[CURVE_RANGE_SCATTER];
    scatter->count = RANGE_VALUES;
    for (int i = 0; i < RANGE_VALUES; i++) /* a uniform scatter with that variance */
        scatter->values[i] = (float)MIN(sqrt(3 * misses[i].total / misses[i].weight), 1);
}

static void measure_curves(MonthShape *shape, const GArray *samples, int month)
{
    g_autoptr(GPtrArray) dry = choose(samples, month, false);
    g_autoptr(GPtrArray) wet = choose(samples, month, true);
    shape->curves[CURVE_DRY_MEAN] = quantiles(dry, offsetof(Sample, unusual));
    shape->curves[CURVE_WET_MEAN] = quantiles(wet, offsetof(Sample, unusual));
    shape->curves[CURVE_AMOUNT] = quantiles(wet, offsetof(Sample, mm));
    measure_ranges(shape, (GPtrArray *[]){dry, wet});
}

static void standardise(MonthShape shapes[MONTHS], GArray *samples)
{
    Weighted squares[MONTHS] = {0};
    FOR_EACH (const Sample, sample, samples) {
        squares[sample->month].weight++;
        squares[sample->month].total += sample->unusual * sample->unusual;
    }
    for (int month = 0; month < MONTHS; month++)
        shapes[month].spread = CLAMP(
            round(10 * sqrt(squares[month].total / squares[month].weight)) / 10, LEAST_SPREAD, 15);
    FOR_EACH (Sample, sample, samples)
        sample->unusual /= shapes[sample->month].spread;
}

static double day_to_day_correlation(const GArray *samples, int month)
{
    double products = 0, squares = 1e-9;
    FOR_EACH (const Sample, today, samples) {
        const Sample *yesterday = today == (Sample *)samples->data ? today : today - 1;
        if (today->month != month || yesterday->day != today->day - 1)
            continue;
        products += today->rank * yesterday->rank;
        squares += (today->rank * today->rank + yesterday->rank * yesterday->rank) / 2;
    }
    return CLAMP(products / squares, 0, 0.9);
}

/* Of the means of the three months round `month`, about their trend over the years. NAN if few. */
static double season_variance(const GArray *samples, int month)
{
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    const Sample *first = (Sample *)samples->data, *end = first + samples->len;
    for (const Sample *at = first; at < end; at++) {
        const Sample *start = at;
        double total = 0;
        for (; at < end && (at->month - month + 1 + MONTHS) % MONTHS <= 2 &&
               at->day - start->day <= SEASON_DAYS;
             at++)
            total += at->unusual;
        if (at - start < SEASON_DAYS * 5 / 6)
            continue;
        double year = (start->day - first->day) / 365.25, mean = total / (double)(at - start);
        n++;
        x += year;
        y += mean;
        xx += year * year;
        xy += year * mean;
        yy += mean * mean;
    }
    if (n < LEAST_SEASONS)
        return NAN;
    return (yy - y * y / n - pow(xy - x * y / n, 2) / (xx - x * x / n)) / (n - 2);
}

static void measure_memories(MonthShape shapes[MONTHS], GArray *samples)
{
    FOR_EACH (Sample, sample, samples)
        sample->rank = curve_roll_for(
            &shapes[sample->month].curves[sample->wet ? CURVE_WET_MEAN : CURVE_DRY_MEAN],
            sample->unusual);
    double variances[MONTHS];
    Average all_year = {0};
    for (int month = 0; month < MONTHS; month++) {
        variances[month] = season_variance(samples, month);
        if (!isnan(variances[month]))
            average_in(&all_year, variances[month]);
    }
    double usual = all_year.count ? average_of(all_year) : 0;
    for (int month = 0; month < MONTHS; month++) {
        double own = isnan(variances[month]) ? usual : variances[month];
        shapes[month].correlation = day_to_day_correlation(samples, month);
        shapes[month].season_variance = usual + OWN_SEASON_WEIGHT * (own - usual);
    }
}

void shapes_measure(MonthShape shapes[MONTHS], const Evidence *evidence)
{
    g_autoptr(GArray) samples = take_samples(evidence);
    standardise(shapes, samples);
    for (int month = 0; month < MONTHS; month++)
        measure_curves(&shapes[month], samples, month);
    measure_memories(shapes, samples);
}

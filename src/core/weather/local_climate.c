#include "mudmarch/core/weather/local_climate.h"

#include <math.h>

#include "mudmarch/core/weather/warmth.h"

enum { USUAL_FRONT_FACES = 6 /* which gives spells as long as Europe's */ };

#define USUAL_RANGE 9.0
#define SPELL_LEAN 0.35
#define MOST_CLOUD 6.8
#define LEAST_SPREAD 0.5
#define MOST_WET_SHARE 0.95

static const char *const SEASON_NAMES[MONTHS] = {
    "local-jan", "local-feb", "local-mar", "local-apr", "local-may", "local-jun",
    "local-jul", "local-aug", "local-sep", "local-oct", "local-nov", "local-dec"};

/* One month's normals, with any gaps filled. */
typedef struct {
    double mean, before, after; /* C, with the months on either side */
    double range, spread, year_spread;
    double wet; /* a share of days */
    double wet_day_mm;
    double sunshine; /* a share of the daylight, or NAN */
} MonthNormals;

double usual_cloud(double wet_share)
{
    return MIN(2.2 + 9 * wet_share, MOST_CLOUD);
}

static double or_else(double value, double otherwise)
{
    return isnan(value) ? otherwise : value;
}

static double daylight_hours(double latitude, int month)
{
    double declination = -0.409 * cos(2 * G_PI * (month + 0.85) / MONTHS);
    return 24 / G_PI * acos(CLAMP(-tan(latitude) * tan(declination), -1, 1));
}

static MonthNormals month_normals(const LocalClimate *local, int month)
{
    const double(*of)[MONTHS] = local->normals.of;
    double days = month_days(month), wet_days = of[NORMAL_WET_DAYS][month];
    Point point = local->point;
    double light_hours = daylight_hours(atan2(point.z, hypot(point.x, point.y)), month);
    MonthNormals normals = {
        .mean = of[NORMAL_MEAN][month],
        .before = of[NORMAL_MEAN][(month + MONTHS - 1) % MONTHS],
        .after = of[NORMAL_MEAN][(month + 1) % MONTHS],
        .range = or_else(of[NORMAL_RANGE][month], USUAL_RANGE),
        .year_spread = of[NORMAL_YEAR_SPREAD][month],
        .wet = MIN(wet_days / days, MOST_WET_SHARE),
        .wet_day_mm = CLAMP(of[NORMAL_PRECIP][month] / MAX(wet_days, 0.01), 1.5, 60),
        .sunshine = light_hours > 4 ? of[NORMAL_SUN_HOURS][month] / (days * light_hours) : NAN};

    /* The file's spread is about each month's own mean, and has the season's drift in it. */
    double within = or_else(of[NORMAL_SPREAD][month], 1.7 * normals.year_spread);
    double drift = (normals.after - normals.before) / 2;
    double variance = MAX(within * within - drift * drift / 12, within * within / 2);
    normals.spread = MAX(sqrt(variance + normals.year_spread * normals.year_spread), LEAST_SPREAD);
    return normals;
}

static Curve straight(double middle, double slope)
{
    return (Curve){2, {(float)(middle - 3 * slope), (float)(middle + 3 * slope)}};
}

static gpointer weibull_curve(gpointer curve)
{
    const double shape = 0.85, mean_of_one = 1.088;
    Curve *made = curve;
    for (made->count = 0; made->count < MOST_CURVE_VALUES; made->count++) {
        double wetter = normal_share_below(-curve_roll_of(made->count, MOST_CURVE_VALUES));
        made->values[made->count] = (float)(pow(-log(wetter), 1 / shape) / mean_of_one);
    }
    return made;
}

/* What a wet day has beyond its first mm follows a Weibull distribution. */
static Curve amounts(double wet_day_mm)
{
    static GOnce once = G_ONCE_INIT;
    static Curve of_mean_one;
    Curve logs = *(const Curve *)g_once(&once, weibull_curve, &of_mean_one);
    for (int i = 0; i < logs.count; i++)
        logs.values[i] = logf(0.95F + (float)(wet_day_mm - 0.95) * logs.values[i]);
    return logs;
}

/* Cloud keeps a cold month's wet days mild, and a hot month's cool. */
static void shape_days(ClimateMonth *month, const MonthNormals *normals)
{
    const Figures *figures = &month->figures;
    double wet = normals->wet, milder = CLAMP((10 - normals->mean) / 30, -0.5, 0.5);
    double rest = sqrt(1 - wet * (1 - wet) * milder * milder);
    double range = normals->range /
                   (wet * figures->wet_range_share + (1 - wet) * figures->dry_range_share + 1e-9);
    month->curves[CURVE_DRY_MEAN] = straight(-milder * wet, rest);
    month->curves[CURVE_WET_MEAN] = straight(milder * (1 - wet), rest);
    month->curves[CURVE_DRY_RANGE] = straight(range * figures->dry_range_share, 0);
    month->curves[CURVE_WET_RANGE] = straight(range * figures->wet_range_share, 0);
    month->curves[CURVE_RANGE_SCATTER] = straight(figures->range_scatter, 0);
    month->curves[CURVE_AMOUNT] = amounts(normals->wet_day_mm);
}

static ClimateMonth make_month(const Figures *figures, const MonthNormals *normals)
{
    /* Where months differ most from year to year, each day is most like the last. */
    double variance_left = pow(normals->year_spread / normals->spread, 2);
    Memory memory = memory_for(MIN(0.62 + 0.8 * variance_left, 0.83), 30, variance_left);
    ClimateMonth month = {
        .mean = normals->mean,
        .range = normals->range,
        .spread = normals->spread,
        /* A line from the middle of one month to the next cuts off the peaks by this much. */
        .shift = (2 * normals->mean - normals->before - normals->after) / 8,
        .amount = NAN,
        .lasting = memory.lasting,
        .spell_lean = SPELL_LEAN,
        .cloud = isnan(normals->sunshine) ? usual_cloud(normals->wet)
                                          : CLAMP(7.4 - 6.3 * normals->sunshine, 0.5, MOST_CLOUD),
        .figures = *figures};
    month.figures.persistence = memory.persistence;
    shape_days(&month, normals);
    return month;
}

static double share_above(const ClimateMonth *month, int tenths)
{
    return curve_share_above(&month->curves[CURVE_AMOUNT], log(tenths / 10.0));
}

/* The share of days on which it is to be dry, light, steady and extreme. */
static void wanted_falls(const ClimateMonth *month, double wet, double snowing,
                         double falls[FALL_COUNT])
{
    const Figures *figures = &month->figures;
    double steady = share_above(month, figures->steady);
    double extreme = snowing * share_above(month, figures->blizzard) +
                     (1 - snowing) * share_above(month, figures->deluge);
    falls[FALL_NONE] = 1 - wet;
    falls[FALL_LIGHT] = wet * (1 - steady);
    falls[FALL_STEADY] = wet * (steady - extreme);
    falls[FALL_EXTREME] = wet * extreme;
}

/* Roughly the share of dry days with snow lying. It builds up over a frozen month. */
static double snow_cover(const MonthNormals *normals)
{
    double frozen = normal_share_below(-(0.75 * normals->mean + 0.25 * normals->before + 1.5) /
                                       (0.7 * normals->spread));
    return frozen * (1 - exp(-normals->wet * normals->wet_day_mm * 8));
}

/* And with mud, where the ground loses a share of its water each day. */
static double mud_cover(const Figures *figures, const MonthNormals *normals)
{
    double drying = MIN(figures->drying_most,
                        figures->drying_least + figures->drying_rate * MAX(normals->mean, 1));
    double water = normals->wet * normals->wet_day_mm / MAX(drying, 0.01);
    return normal_share_below(log(0.65 * water / figures->mud + 1e-9) / 0.7);
}

/* Adds the falls that the matrix makes of `share` of days, which have that sky and ground. */
static void follow(const World *world, Condition from, Ground ground, double share,
                   double after[FALL_COUNT])
{
    const DiceTable *row = matrix_row(world->rules->by_die[world->die], from, ground);
    double extreme = condition_fall(from) >= FALL_STEADY ? 0.1 : 0;
    for (const Band *band = row->bands; band < row->bands + row->count; band++)
        after[condition_fall(band->result)] +=
            share * (band->high - band->low + 1) / dice_table_sides(row);
    after[FALL_STEADY] -= share * extreme;
    after[FALL_EXTREME] += share * extreme;
}

/* In the long run, wanted = fronts * chart + (1 - fronts) * what the matrix makes of wanted. */
static void make_chart(LocalClimate *local, const World *world, int index,
                       const MonthNormals *normals)
{
    const ClimateMonth *month = &local->climate.months[index];
    double snowing =
        normal_share_below((month->figures.freezing / 10.0 - month->mean) / month->spread);
    double wanted[FALL_COUNT], changed[FALL_COUNT] = {0}, chart[FALL_COUNT];
    wanted_falls(month, normals->wet, snowing, wanted);
    double snow = snow_cover(normals), mud = (1 - snow) * mud_cover(&month->figures, normals);
    follow(world, CONDITION_CLEAR, GROUND_SNOW, wanted[FALL_NONE] * snow, changed);
    follow(world, CONDITION_CLEAR, GROUND_MUD, wanted[FALL_NONE] * mud, changed);
    follow(world, CONDITION_CLEAR, GROUND_DRY, wanted[FALL_NONE] * (1 - snow - mud), changed);
    for (Fall fall = FALL_LIGHT; fall < FALL_COUNT; fall++) {
        follow(world, fall_condition(fall, true), GROUND_SNOW, wanted[fall] * snowing, changed);
        follow(world, fall_condition(fall, false), GROUND_MUD, wanted[fall] * (1 - snowing),
               changed);
    }

    /* Where the matrix alone would be too wet or too dry, more fronts must overrule it. */
    int faces = USUAL_FRONT_FACES;
    while (faces < 10 && (wanted[FALL_NONE] < (1 - faces / 10.0) * changed[FALL_NONE] ||
                          normals->wet < (1.1 - faces / 10.0) * (1 - changed[FALL_NONE])))
        faces++;
    double owed = 0; /* what the matrix gives too much of is taken from the next lighter fall */
    for (int fall = FALL_EXTREME; fall >= FALL_NONE; fall--) {
        double share = wanted[fall] - (1 - faces / 10.0) * changed[fall] + owed;
        chart[fall] = MAX(share, 0);
        owed = MIN(share, 0);
    }

    const char *name = g_intern_static_string(SEASON_NAMES[index]);
    Band *bands = local->bands[index];
    local->charts[index] =
        (Chart){name, {bands, share_faces(chart, snowing > 0.5, bands), 1, FINE_DIE}};
    local->seasons[index] =
        (Season){name, &local->charts[index], faces, FOG_BY_WET_SHARE * normals->wet};
}

static LocalClimate *make(const World *world, Point point, double height)
{
    LocalClimate *local = g_new(LocalClimate, 1);
    *local = (LocalClimate){
        .climate = {LOCAL_CLIMATE, .own_hemisphere = true}, .point = point, .height = height};
    world_stations_near(point, local->stations, BLENDED_STATIONS);
    local->normals = normals_blend(local->stations, point, &local->height);
    for (int month = 0; month < MONTHS; month++)
        local->normals.of[NORMAL_MEAN][month] += world->warmth;

    for (int month = 0; month < MONTHS; month++) {
        MonthNormals normals = month_normals(local, month);
        local->climate.months[month] = make_month(&world->rules->figures, &normals);
        local->climate.months[month].season = &local->seasons[month];
        make_chart(local, world, month, &normals);
    }
    return local;
}

const LocalClimate *local_climate(const World *world, const Region *region, GError **error)
{
    const WorldStation *like = region->like ? world_station_find(region->like, error) : NULL;
    if (region->like && !like)
        return NULL;
    if (!like && !region_has_position(region)) {
        error_set(error, "%s has a local climate, but no position. Give it one", region->name);
        return NULL;
    }

    Point point = like ? like->point : point_at(region->lat, region->lon);
    double height = like && isnan(region->height) ? like->height : region->height;
    const double facts[] = {point.x, point.y, point.z, height, world->warmth, world->die};
    g_autoptr(GBytes) key = g_bytes_new(facts, sizeof facts);
    GHashTable *made = world->rules->local_climates;
    if (!g_hash_table_contains(made, key))
        g_hash_table_insert(made, g_bytes_ref(key), make(world, point, height));
    return g_hash_table_lookup(made, key);
}

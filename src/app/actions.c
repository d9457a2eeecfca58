#include "actions.h"

#include <math.h>

#include "rulebooks.h"

const Vocabulary TEXT_OR_CSV = VOCABULARY("format", "text", "csv");

void request_warn(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(request->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void request_progress(const Request *request, const char *doing, gint64 done, gint64 total)
{
    if (request->progress)
        request->progress(doing, done, total);
}

static WeatherRules *load_rules(Request *request, bool only_in_use, GError **error)
{
    g_auto(Problems) problems = {0};
    g_autoptr(Rulebook) book = rulebook_new();
    if (only_in_use && request->store)
        rulebook_fill_in_use(book, request->store, request_regions(request), &problems);
    else
        rulebook_fill(book, request->store, &WEATHER_FAMILY, &problems);
    WeatherRules *rules = weather_rules_build(book, &problems);
    return problems_none(&problems, error) ? rules : NULL;
}

const WeatherRules *request_rules(Request *request, GError **error)
{
    if (!request->all_rules)
        request->all_rules = load_rules(request, false, error);
    return request->all_rules;
}

const WeatherRules *request_rules_in_use(Request *request, GError **error)
{
    if (!request->all_rules && !request->rules_in_use)
        request->rules_in_use = load_rules(request, true, error);
    return request->all_rules ? request->all_rules : request->rules_in_use;
}

bool request_world(Request *request, World *world, GError **error)
{
    *world = world_of(&request->campaign, request_rules_in_use(request, error));
    return world->rules != NULL;
}

const Regions *request_regions(Request *request)
{
    if (!request->regions)
        request->regions = store_regions(request->store);
    return request->regions;
}

const Region *request_region(Request *request, Form *form, const char *field, GError **error)
{
    const Regions *regions = request_regions(request);
    int index = form_find(form, field, regions->names, error);
    return index < 0 ? NULL : &regions->items[index];
}

const Region *request_region_by_id(Request *request, int id)
{
    static const Region BLANK = {
        .name = "", .area = "", .lat = NAN, .lon = NAN, .first_day = LATEST_DAY};
    const Regions *regions = request_regions(request);
    int index = regions_index_of(regions, id);
    if (index >= 0)
        return &regions->items[index];
    store_damaged(request->store, "a region is missing");
    return &BLANK;
}

void request_forget_regions(Request *request)
{
    g_clear_pointer(&request->regions, regions_free);
}

void request_forget_rules(Request *request)
{
    g_clear_pointer(&request->all_rules, weather_rules_free);
    g_clear_pointer(&request->rules_in_use, weather_rules_free);
}

Phrase request_date(const Request *request, Day day)
{
    return date_text(request->campaign.calendar, day);
}

CsvOut *request_csv(const Request *request)
{
    return csv_out_new(request->out, request->campaign.units, request->campaign.calendar);
}

bool request_wants_csv(const Request *request)
{
    return g_str_equal(form_text_or(request->form, "format", ""), "csv");
}

bool request_seed(Request *request, guint64 *seed, GError **error)
{
    const char *text = form_text(request->form, "seed");
    *seed = (guint64)g_random_int() << 31 ^ g_random_int();
    return !text || seed_parse(text, seed, error) || form_blame(request->form, "seed");
}

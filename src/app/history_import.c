/* `history import`, and what it tells the umpire. */
#include "history_commands.h"

#include <math.h>

#include "intake.h"
#include "mudmarch/reports/record_words.h"
#include "mudmarch/store/detours.h"
#include "mudmarch/store/observations.h"

enum { STATIONS_SHOWN = 25, DAYS_IN_YEAR = 365 };

static void show_stations(Document *reply, const Intake *intake)
{
    Grid *grid = document_grid(reply);
    coverage_columns(grid);
    int count = 0;
    for (guint i = 0; i < intake->accounts->len; i++) {
        const Account *account = &g_array_index(intake->accounts, Account, i);
        if (account->station.id && ++count <= STATIONS_SHOWN)
            coverage_row(grid, account->station.name, &account->coverage);
    }
    if (count > STATIONS_SHOWN)
        document_note(reply, "And %s. `history list` names them all.",
                      counted(count - STATIONS_SHOWN, "more station").text);
}

static void show_omissions(Document *reply, const Omissions *omissions, const char *noun,
                           const char *why)
{
    if (omissions->count == 0)
        return;
    document_paragraph(reply, "Left out %s %s%s:", counted(omissions->count, noun).text, why,
                       omissions->count > EXAMPLES_KEPT ? ", starting with" : "");
    for (char *const *example = omissions->examples; *example; example++)
        document_item(reply, "%s", *example);
}

static bool joins_a_record(const Intake *intake)
{
    for (guint i = 0; i < intake->accounts->len; i++) {
        const Station *before = &g_array_index(intake->accounts, Account, i).station;
        if (before->id && before->first <= before->last)
            return true;
    }
    return false;
}

static void show_intake(Document *reply, const Intake *intake)
{
    const RecordFile *file = intake->file;
    g_autofree char *name = g_filename_display_basename(file->path);
    g_autofree char *readings = g_strjoinv("; ", (char **)file->readings->pdata);
    g_autofree char *unused = g_strjoinv(", ", (char **)file->unused->pdata);
    document_heading(reply, "%s", name);
    document_paragraph(reply, "Read as %s. Days with each measure:", readings);
    show_stations(reply, intake);
    if (joins_a_record(intake))
        document_paragraph(reply,
                           "Merged with what was imported before: %s new, %" G_GINT64_FORMAT
                           " replaced and %" G_GINT64_FORMAT " the same.",
                           counted(intake->added, "value").text, intake->changed, intake->same);
    if (*unused)
        document_paragraph(reply, "Columns not used: %s. To use one, add --map FIELD=COLUMN.",
                           unused);
    if (file->flagged > 0)
        document_paragraph(reply, "Left out %s that the agency marks as suspect or not measured.",
                           counted(file->flagged, "value").text);
    show_omissions(reply, &file->impossible, "reading", "that cannot be true");
    show_omissions(reply, &file->remarks, "short line", "with no values");
    if (file->companions > 0)
        document_note(reply, "Passed over %s in the archive with no daily weather.",
                      counted(file->companions, "file").text);
}

/* The record's year for the campaign's first, or UNKNOWN if it has the campaign's own days. It is
 * the nearest that leaves a year to play or, in a short record, that has today or soon will. */
static int year_to_replay(const Campaign *campaign, const Station *station)
{
    if (campaign->today <= station->last && station->first < campaign->today + DAYS_IN_YEAR)
        return UNKNOWN;
    Day earliest = campaign->today < station->first
                       ? station->first
                       : MAX(station->first, station->last - 2 * DAYS_IN_YEAR + 1);
    Date today = date_from_day(campaign->calendar, campaign->today);
    int years_played = today.year - date_from_day(campaign->calendar, campaign->start).year;
    today.year = date_from_day(CALENDAR_GREGORIAN, earliest).year;
    today.year += day_from_date(CALENDAR_GREGORIAN, today) < earliest;
    today.year -= day_from_date(CALENDAR_GREGORIAN, today) > station->last;
    return CLAMP(today.year - years_played, 1, 9999);
}

static void suggest_replay(Request *request, const char *station_name)
{
    Station station;
    if (!store_find_station(request->store, station_name, &station, NULL))
        return;
    bool has_region = name_index_find(request_regions(request)->names, station.name, NULL) >= 0;
    g_autofree char *name = text_for_shell(station.name);
    g_autofree char *path = text_for_shell(request->path);
    g_autoptr(GString) command = g_string_new("mudmarch");
    if (!g_str_equal(request->path, "campaign.db"))
        g_string_append_printf(command, " -c %s", path);
    g_string_append_printf(command, " region %s %s --replay %s", has_region ? "set" : "add", name,
                           name);
    int year = year_to_replay(&request->campaign, &station);
    if (is_known(year))
        g_string_append_printf(command, " --replay-year %d", year);
    if (!has_region && !isnan(station.lat))
        g_string_append_printf(command, " --lat %s --lon %s", number_text(station.lat).text,
                               number_text(station.lon).text);
    if (is_known(year))
        document_paragraph(request->reply,
                           "The record does not reach the campaign's today, %s, but another year "
                           "can stand in.",
                           request_date(request, request->campaign.today).text);
    document_command(request->reply, "Fight in this weather", "%s", command->str);
}

static char *first_station_name(const Intake *intake)
{
    const Account *account = (const Account *)intake->accounts->data;
    while (!account->station.id)
        account++;
    return g_strdup(account->station.name);
}

static bool import(Request *request, GError **error)
{
    g_autofree char *station = NULL;
    for (int n = 0; form_nth(request->form, "file", n); n++) {
        g_autoptr(Intake) intake = intake_run(request, form_nth(request->form, "file", n), error);
        if (!intake)
            return false;
        show_intake(request->reply, intake);
        if (!station)
            station = first_station_name(intake);
    }
    if (form_flag(request->form, "dry-run")) {
        store_discard_writes(request->store);
        document_paragraph(request->reply, "That was a dry run: nothing was imported.");
    } else {
        suggest_replay(request, station);
    }
    return true;
}

const Command HISTORY_IMPORT = {
    .name = "history import",
    .summary = "Import daily weather records, as they were downloaded",
    .details =
        "It reads NOAA's GHCN-Daily, Climate Data Online and GSOD, DWD, KNMI, ECA&D, Météo-France, "
        "Environment Canada, Open-Meteo, Meteostat and NASA POWER, zipped or not. A table of your "
        "own needs a date and any of tmax_c, tmin_c, tmean_c, precip_mm, snow_cm, wind_kmh and fog "
        "(or _f, _in, _mph), or else --map. Files for one station merge. Undo leaves imports "
        "alone.",
    .example = "history import smolensk.csv --station Smolensk",
    .access = ACCESS_WRITE_LASTING,
    .fields = FIELDS(
        {"file", FIELD_FILE, "a daily record", .required = true, .positional = true,
         .repeats = true},
        {"station", FIELD_NAME, "what to call the station of a file that holds one"},
        {"units", FIELD_CHOICE, "for a file that does not say", .choices = &UNIT_SYSTEMS},
        {"map", FIELD_TEXT,
         "the column for date (or year, month, day), station, tmax, tmin, tmean, precip, snow, "
         "wind or fog",
         .repeats = true, .value_name = "FIELD=COLUMN"},
        {"date-order", FIELD_CHOICE, "how to read 01/06/1815, if no other date shows it",
         .choices = &DATE_ORDERS},
        {"calendar", FIELD_CHOICE, "for a record kept in Old Style dates (default: gregorian)",
         .choices = &CALENDARS},
        {"only", FIELD_NAME, "take just this one of a file's stations, by name or code",
         .repeats = true},
        {"replace", FIELD_FLAG, "let it change values that were imported before"},
        {"dry-run", FIELD_FLAG, "show what it would import, and change nothing"}),
    .run = import,
};

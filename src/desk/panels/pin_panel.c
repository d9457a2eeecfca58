/* The pins, with each run of days that are pinned alike as one row. */
#include <string.h>

#include "mudmarch/reports/pages/page_parts.h"
#include "mudmarch/reports/text/weather_words.h"
#include "panels.h"
#include "src/desk/forms/forms.h"

enum { MOST_ROWS = 30 };

typedef struct {
    const Pin *pin; /* the first */
    int days;
} Run;

/* An array of Run, by their first days. */
static GArray *runs_of(const GArray *pins, const Region *only)
{
    GArray *runs = array_new(Run);
    g_autoptr(GHashTable) latest =
        g_hash_table_new(NULL, NULL); /* by region id, its index plus 1 */
    FOR_EACH (const Pin, pin, pins) {
        if (only && pin->region_id != only->id)
            continue;
        guint number =
            GPOINTER_TO_UINT(g_hash_table_lookup(latest, GINT_TO_POINTER(pin->region_id)));
        Run *run = number ? &g_array_index(runs, Run, number - 1) : NULL;
        if (run && run->pin->day + run->days == pin->day &&
            memcmp(&run->pin->given, &pin->given, sizeof(Given)) == 0) {
            run->days++;
            continue;
        }
        g_array_append_vals(runs, &(Run){pin, 1}, 1);
        g_hash_table_insert(latest, GINT_TO_POINTER(pin->region_id), GUINT_TO_POINTER(runs->len));
    }
    return runs;
}

static void put_run(Visit *visit, const Run *run)
{
    const Campaign *campaign = &visit->view->campaign;
    const Pin *pin = run->pin;
    const Region *region = view_region(visit->view, pin->region_id);
    g_autofree char *words = given_sentence(campaign->units, &pin->given);
    put_region_row(visit->out, region);
    markup_put(visit->out, "<td>%s</td><td>%s</td><td class=\"action\">",
               days_text(campaign->calendar, pin->day, pin->day + run->days - 1, date_text).text,
               words);
    offer(visit, "lift pin", SHOWN_BARE,
          WORDS("region", region->name, "date", date_text(campaign->calendar, pin->day).text,
                "days", phrase("%d", run->days).text));
    markup_put(visit->out, "</td></tr>\n");
}

void put_pins(Visit *visit, const Region *only)
{
    g_autoptr(GArray) pins = view_pins(visit->view), runs = runs_of(pins, only);
    if (runs->len == 0) {
        markup_put(visit->out, "<p class=\"advice\">Nothing is pinned from today on.</p>\n");
        return;
    }
    table_open_headed(visit->out, WORDS("Region", "Days", "Pinned", ""), NULL);
    for (guint i = 0; i < MIN(runs->len, MOST_ROWS); i++)
        put_run(visit, &g_array_index(runs, Run, i));
    table_close(visit->out);
    if (runs->len > MOST_ROWS)
        markup_put(visit->out,
                   "<p class=\"advice\">And %u more. Each region's page has its own.</p>\n",
                   runs->len - MOST_ROWS);
}

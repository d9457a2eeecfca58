/* What the site's pages share while they are being written. */
#pragma once

#include "actions.h"
#include "mudmarch/app/site.h"
#include "mudmarch/core/chronicle.h"
#include "mudmarch/reports/atlas.h"
#include "mudmarch/reports/force_words.h"

typedef struct {
    Request *request;
    const Visitor *visitor; /* NULL when publishing */
    Audience audience;
    Sides *sides;
    unsigned offered; /* as in Frame */
    Day horizon;      /* no link leads to an earlier day's map, or an earlier turn */

    /* Made by the first page that needs them. */
    Routes *routes;
    Atlas *atlas;
    Chronicle *history;
} Site;

/* For the audience that the request's form names. */
bool site_open(Site *site, Request *request, const Visitor *visitor, GError **error);
void site_clear(Site *site);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

/* As site_fetch, within the request's transaction. A page is also left in `page`, which starts
 * empty. */
SiteResult site_write(Site *site, const char *name, FILE *out, Markup *page, GError **error);

/* A page before it is framed. Its writer fills it in. */
typedef struct {
    Address address;
    Page page;
    Battle battle; /* for `page` to point at */
    Phrase title;  /* unless `page` has one */
    char *subtitle;
    bool content_has_title;
    Markup *content;
} Draft;

typedef SiteResult PageWriter(Site *site, Draft *draft, GError **error);

PageWriter write_map, write_calendar, write_history, write_regions, write_region, write_forces,
    write_battles, write_battle, write_standings, write_dispatches, write_dispatch, write_reports;

/* One of the CSV files that the reports page offers. */
SiteResult write_csv(Site *site, const char *name, FILE *out, GError **error);

/* `only` may be NULL for all regions. Otherwise it is the chronicle's only row. */
Chronicle *site_chronicle(Site *site, Day first, Day last, const Region *only);

Legend site_legend(Site *site);
const Routes *site_routes(Site *site);

/* A heading and a table of an array of Battle, unless it is empty. */
void put_battles(Site *site, Markup *out, const char *heading, const GArray *battles);

/* Links to the turns on either side of `turn`: their calendars, or else `side`'s dispatches. */
void put_turn_steps(const Site *site, Markup *out, int turn, const Side *side);

/* Likewise to each of the latest turns. */
void put_turn_list(const Site *site, Markup *out, const Side *side);

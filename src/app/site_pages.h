/* What the site's pages share while they are being written. */
#pragma once

#include "actions.h"
#include "mudmarch/app/site.h"
#include "mudmarch/core/chronicle.h"
#include "mudmarch/reports/atlas.h"

typedef struct {
    Request *request;
    const Visitor *visitor; /* NULL when publishing */
    Audience audience;
    unsigned sections; /* as in Frame */
    Day horizon;       /* no link leads to an earlier day's map, or an earlier turn */

    /* Is shown each page once it is written. It may be NULL. */
    void (*read_page)(const char *page, void *reader);
    void *reader;

    /* Made by the first page that needs them. */
    Atlas *atlas;
    Chronicle *history;
} Site;

/* For the audience that the request's form names. */
bool site_open(Site *site, Request *request, const Visitor *visitor, GError **error);
void site_clear(Site *site);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

/* As site_fetch, within the request's transaction. */
SiteResult site_write(Site *site, const char *name, FILE *out, GError **error);

/* A page before it is framed. Its writer fills it in. */
typedef struct {
    Address address;
    Page page;
    Phrase title; /* unless `page` has one */
    char *subtitle;
    bool content_has_title;
    Markup *content;
} Draft;

typedef SiteResult PageWriter(Site *site, Draft *draft, GError **error);

PageWriter write_map, write_calendar, write_history, write_regions, write_region, write_reports;

/* One of the CSV files that the reports page offers. */
SiteResult write_csv(Site *site, const char *name, FILE *out, GError **error);

/* `only` may be NULL for all regions. Otherwise it is the chronicle's only row. */
Chronicle *site_chronicle(Site *site, Day first, Day last, const Region *only);

/* The earliest turn that a link may lead to. */
int site_first_turn(const Site *site);

/* The campaign as web pages, written from a View alone. `publish` writes them all to a folder, and
 * the desk asks for one at a time. Every file lies in the one folder, so a link is just a file's
 * name. */
#pragma once

#include <stdio.h>

#include "mudmarch/app/view/view.h"
#include "mudmarch/core/weather/chronicle.h"
#include "mudmarch/reports/map/atlas.h"
#include "mudmarch/reports/pages/page.h"

/* What a page is about. It lasts only while the page is being written. */
typedef struct {
    PageKind kind;
    const char *title;
    const Region *region; /* for PAGE_REGION */
    const Battle *battle; /* for PAGE_BATTLE */
} Page;

typedef enum {
    SLOT_BAR,    /* the very top, above the campaign's name */
    SLOT_BEFORE, /* between the page's heading and its content */
    SLOT_AFTER,  /* after its content */
} Slot;

/* Start one with its first four members. */
typedef struct {
    View *view;  /* NULL if there is no campaign to read */
    Day horizon; /* no link leads to an earlier day's map, or an earlier turn */

    /* Adds the desk's own markup to each slot of each page. NULL when publishing. */
    void (*fill_slot)(Markup *out, Slot slot, const Page *page, void *context);
    void *context;

    /* Made by the first page that needs them. */
    Atlas *atlas;
    Chronicle *history;
} Site;

void site_clear(Site *site);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

typedef enum { SITE_WRITTEN, SITE_NO_SUCH_FILE, SITE_FAILED } SiteResult;

/* Writes the file called `name`, such as "index.html". What the audience may not see does not
 * exist. A page is also left in `page`, which starts empty. Only SITE_FAILED sets the error. */
SiteResult site_write(Site *site, const char *name, FILE *out, Markup *page, GError **error);

/* Writes it if it is a stylesheet or a script, which need no campaign. */
bool site_write_asset(const char *name, FILE *out);

const char *site_content_type(const char *name);

/* Writes a whole page of kind PAGE_OTHER round `content`, with `title` as its heading. */
void site_frame(const Site *site, const char *title, const Markup *content, Markup *out);

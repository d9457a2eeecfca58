/* The campaign as web pages. `publish` writes them all to a folder, and the desk asks for one at a
 * time. Every file lies in the one folder, so a link is just a file's name. */
#pragma once

#include "mudmarch/app/request.h"
#include "mudmarch/reports/page.h"

/* What a page is about. It lasts only while the page is being written. */
typedef struct {
    PageKind kind;
    const char *title;
    Request *request; /* open for reading; NULL if there is no campaign to read */
    const Audience *audience;
    const Region *region; /* for PAGE_REGION */
    const Battle *battle; /* for PAGE_BATTLE */
} Page;

typedef enum {
    SLOT_BAR,    /* the very top, above the campaign's name */
    SLOT_BEFORE, /* between the page's heading and its content */
    SLOT_AFTER,  /* after its content */
} Slot;

typedef struct {
    const char *campaign; /* the campaign file */
    const char *side;     /* a side's name, or NULL */
    bool umpire;          /* with neither, it is the public */

    /* Adds the desk's own markup to each slot of each page. It may be NULL. */
    void (*furnish)(Markup *out, Slot slot, const Page *page, void *context);
    void *context;
} Visitor;

typedef enum { SITE_WRITTEN, SITE_NO_SUCH_FILE, SITE_FAILED } SiteResult;

/* Writes the file called `name`, such as "index.html", as this visitor may see it. What they may
 * not see does not exist. Only SITE_FAILED sets the error, and it may leave `out` part written.
 * Stylesheets and scripts need no campaign. */
SiteResult site_fetch(const Visitor *visitor, const char *name, FILE *out, GError **error);

const char *site_content_type(const char *name);

/* Writes a whole page of kind PAGE_OTHER round `content`, with `title` as its heading. If the
 * campaign is missing or cannot be read, the page lacks only its name and its links. */
void site_frame(const Visitor *visitor, const char *title, const Markup *content, Markup *out);

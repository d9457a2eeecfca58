/* What the site's pages share while they are being written. */
#pragma once

#include "actions.h"
#include "mudmarch/app/site.h"

typedef struct {
    Request *request;
    const Visitor *visitor;
    Audience audience;
    unsigned sections;
} Site;

/* For the audience that the request's form names. */
bool site_open(Site *site, Request *request, const Visitor *visitor, GError **error);

/* As site_fetch, within the request's transaction. */
SiteResult site_write(Site *site, const char *name, FILE *out, GError **error);

/* A page before it is framed. Its writer fills it in. */
typedef struct {
    Address address;
    Page page;
    char *subtitle;
    bool content_has_title;
    Markup *content;
} Draft;

typedef SiteResult PageWriter(Site *site, Draft *draft, GError **error);

PageWriter write_map, write_regions, write_region;

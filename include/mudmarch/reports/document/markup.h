/* The one writer of HTML and SVG. The format is the program's own markup, and every argument is
 * escaped, so users' text can only ever be text:
 *
 *     markup_put(page, "<td class=\"%s\">%s</td>", tone, region->name);
 */
#pragma once

#include "mudmarch/base/embedded.h"

#include <glib.h>

/* The stylesheets and scripts in reports/. */
extern const EmbeddedFile REPORT_FILES[];

typedef struct Markup Markup;

Markup *markup_new(void);
void markup_free(Markup *markup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Markup, markup_free)

void markup_put(Markup *markup, const char *format, ...) G_GNUC_PRINTF(2, 3);
void markup_append(Markup *markup, const Markup *other);

/* Adds one of REPORT_FILES as it is. */
void markup_include(Markup *markup, const char *path);

/* It lasts until the next change. */
const char *markup_text(const Markup *markup);

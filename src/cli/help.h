/* Help, written from the command table. */
#pragma once

#include "mudmarch/app/command.h"
#include "mudmarch/reports/document/document.h"

#define HELP_PURPOSE                                                                               \
    "Mudmarch runs a wargame campaign whose weather lasts: day by day, region by region, and "     \
    "onto the table."
#define HELP_CAMPAIGN_LABEL "-c, --campaign FILE"
#define HELP_CAMPAIGN_TEXT "the campaign (default: $MUDMARCH_CAMPAIGN, or campaign.db)"

/* Lists every command or, given a `family` such as "region", only those. */
void help_overview(Document *document, const char *family);

void help_command(Document *document, const Command *command);

/* Each is for the caller to g_free. */
char *help_synopsis(const Command *command);
char *help_field_label(const Field *field);
char *help_field_text(const Field *field);

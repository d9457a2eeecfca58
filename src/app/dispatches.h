/* What is written of sides and forces for an audience. All of it comes through fog.h. */
#pragma once

#include "mudmarch/core/battle.h"
#include "report_scope.h"

/* A side's report of a turn that has been played, with its title. */
bool dispatch_compose(Request *request, Document *document, const Side *side, int turn,
                      GError **error);

/* A heading and a table of who came to the battle and how tired, if the audience knows of any. */
void briefing_add_forces(Request *request, Document *document, const Battle *battle,
                         const Audience *audience);

/* The table alone. */
void standings_compose(Request *request, Document *document);

extern const Command DISPATCH_COMMAND, MOVES_REPORT, FORCES_REPORT, ORDERS_REPORT, ROUTES_REPORT,
    STANDINGS_REPORT;

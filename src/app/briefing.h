/* The one page that a battle is fought from. */
#pragma once

#include "actions.h"
#include "mudmarch/core/battle.h"

/* Adds the briefing to `document`, title first. Fails for a fixture whose day is still to come. */
bool briefing_compose(Request *request, const Battle *battle, const Audience *audience,
                      Document *document, GError **error);

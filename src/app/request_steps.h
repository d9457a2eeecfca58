/* The steps of request_run. */
#pragma once

#include "mudmarch/app/actions.h"

/* Opens the campaign, runs the action and commits. */
bool request_transact(Request *request, GError **error);

/* After the action. False if it would discard what it was not asked to. */
bool outcome_settle(Request *request, GError **error);

/* A battle's result: who won, and each force's losses and retreat. */
#pragma once

#include "src/desk/visit.h"

/* For the page's battle. One that has a result starts from that, to be corrected. */
void offer_result(Visit *visit);

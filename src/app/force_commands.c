#include "dispatches.h"

const Topic FORCE_TOPIC = {"Forces and marches",
                           COMMANDS(&DISPATCH_COMMAND, &MOVES_REPORT, &FORCES_REPORT,
                                    &ORDERS_REPORT, &ROUTES_REPORT, &STANDINGS_REPORT)};

/* The forms for adding battles, and for running one at the table. */
#include "panels.h"

void battles_panels(Visit *visit)
{
    panel_open(visit, NULL);
    offer(visit, "battle add", SHOWN_FOLDED);
    offer(visit, "load battles", SHOWN_FOLDED);
    panel_close(visit);
}

void battle_panels(Visit *visit)
{
    panel_open(visit, NULL);
    offer(visit, "battle brief", SHOWN_BARE, VALUES("format", "html"));
    panel_close(visit);
}

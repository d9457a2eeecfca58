/* Any rule table, dice tables among them. One that is accepted must be fit to play by. */
#include "campaign.h"
#include "fuzz.h"

/* A game may still refuse, as when a round has no table. */
static void state_by(const char *game)
{
    GError *error = NULL;
    accounted_for(
        scratch_run(&error, "battle add", "name", game, "region", "Moscow", "rules", game), &error);
    accounted_for(scratch_run(&error, "battle round", "battle", game), &error);
    accounted_for(scratch_run(&error, "battle brief", "battle", game), &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    campaign_reset(bytes, size);
    GError *error = NULL;
    if (!accounted_for(scratch_run(&error, "rules load", "path", "input.csv"), &error))
        return 0;
    static const char *const GAMES[] = {"skirmish", "barons-war", "quick-d6", "conquest", "grid"};
    state_by(GAMES[size % G_N_ELEMENTS(GAMES)]);
    campaign_play_on();
    return 0;
}

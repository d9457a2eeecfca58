/* The spreadsheets of `load`. One that is accepted must leave a campaign that plays on. */
#include "campaign.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const LOADS[] = {"load regions", "load routes", "load forces", "load orders",
                                        "load battles"};
    campaign_reset(bytes, size);
    GError *error = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(LOADS); i++)
        if (accounted_for(scratch_run(&error, LOADS[i], "file", "input.csv"), &error)) {
            campaign_play_on();
            break;
        }
    return 0;
}

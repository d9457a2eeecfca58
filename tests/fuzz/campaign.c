#include "campaign.h"

#include "fuzz.h"

void campaign_reset(const void *bytes, size_t size)
{
    static char *start;
    static gsize start_size;
    scratch_enter_until_exit();
    if (!start) {
        g_assert_true(scratch_run(NULL, "init", "example", "russia-1812", "seed", "1"));
        g_assert_true(g_file_get_contents(DEFAULT_CAMPAIGN, &start, &start_size, NULL));
    }
    scratch_write(DEFAULT_CAMPAIGN, start, (gssize)start_size);
    scratch_write("input.csv", bytes, (gssize)size);
}

void campaign_play_on(void)
{
    GError *error = NULL;
    scratch_run(&error, "turn", "leave-open", "yes");
    g_assert_no_error(error);
    scratch_run(&error, "check");
    g_assert_no_error(error);
}

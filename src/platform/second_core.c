#include "mudmarch/platform/second_core.h"

#include <sched.h>

#include "mudmarch/platform/host.h"

static bool has_second_core(void)
{
#if HOST_IS_BROWSER
    return false;
#else
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) != 0 || CPU_COUNT(&allowed) > 1;
#endif
}

void second_core_start(SecondCore *core, GThreadFunc work, void *context)
{
    if (has_second_core())
        core->thread = g_thread_try_new("second core", work, context, NULL);
    if (!core->thread)
        work(context);
}

void second_core_wait(SecondCore *core)
{
    g_clear_pointer(&core->thread, g_thread_join);
}

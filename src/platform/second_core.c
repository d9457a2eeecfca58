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

static void do_work(gpointer job, gpointer unused G_GNUC_UNUSED)
{
    SecondCore *core = job;
    GAsyncQueue *done = g_async_queue_ref(core->done);
    core->work(core->context);
    g_async_queue_push(done, core);
    g_async_queue_unref(done);
}

/* One thread does all the work. A new one for each piece is apt to start on the caller's core. */
static gpointer start_worker(gpointer unused G_GNUC_UNUSED)
{
    return g_thread_pool_new(do_work, NULL, 1, TRUE, NULL);
}

void second_core_start(SecondCore *core, GThreadFunc work, void *context)
{
    static GOnce once = G_ONCE_INIT;
    GThreadPool *worker = has_second_core() ? g_once(&once, start_worker, NULL) : NULL;
    if (!worker || g_thread_pool_get_num_threads(worker) == 0) {
        work(context);
        return;
    }
    *core = (SecondCore){work, context, g_async_queue_new()};
    g_thread_pool_push(worker, core, NULL);
}

void second_core_wait(SecondCore *core)
{
    if (core->done)
        g_async_queue_pop(core->done);
    g_clear_pointer(&core->done, g_async_queue_unref);
}

#include "mudmarch/platform/interrupt.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* After this, an alarm ends a command that has not noticed. */
enum { GRACE_SECONDS = 10 };

static atomic_int holds, held_signal;

static void die_of(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number)
{
    if (atomic_exchange(&held_signal, number) == 0)
        alarm(GRACE_SECONDS);
    if (holds == 0)
        die_of(number);
}

void interrupt_catch(void)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        struct sigaction inherited;
        /* One that is ignored, as under nohup, stays so. */
        if (sigaction(SIGNALS[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    }
    /* A cap on file size then fails a write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
}

void interrupt_deliver(void)
{
    if (held_signal)
        die_of(held_signal);
}

void interrupt_hold(void)
{
    holds++;
}

void interrupt_release(void)
{
    holds--;
}

bool interrupt_pending(void)
{
    return held_signal != 0;
}

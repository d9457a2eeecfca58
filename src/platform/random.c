#include "mudmarch/platform/random.h"

#include <errno.h>
#include <sys/random.h>

bool random_bytes(void *bytes, size_t size, GError **error)
{
    return getentropy(bytes, size) == 0 ||
           refuse(error, "the system gave no random bytes: %s", g_strerror(errno));
}

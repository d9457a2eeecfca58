#include "mudmarch/core/movement.h"

static void check(Rulebook *book G_GNUC_UNUSED, Problems *problems G_GNUC_UNUSED)
{
}

const RuleFamily MOVEMENT_FAMILY = {(const SheetSpec *const[]){NULL}, check};

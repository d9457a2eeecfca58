#include "mudmarch/core/game.h"

static void check(Rulebook *book G_GNUC_UNUSED, Problems *problems G_GNUC_UNUSED)
{
}

const RuleFamily GAME_FAMILY = {(const SheetSpec *const[]){NULL}, check};

#pragma once

#include "mudmarch/core/sheet.h"

extern const RuleFamily GAME_FAMILY;

#pragma once

#include "mudmarch/core/sheet.h"

extern const RuleFamily MOVEMENT_FAMILY;

/* The commands that fix the weather by hand. */
#pragma once

#include "mudmarch/app/actions.h"

extern const Command PIN_COMMAND, UNPIN_COMMAND, PINS_COMMAND;

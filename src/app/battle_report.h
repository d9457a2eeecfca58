#pragma once

#include "mudmarch/app/command.h"

extern const Command BATTLE_REPORT_COMMAND;

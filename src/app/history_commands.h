#pragma once

#include "actions.h"

extern const Command HISTORY_IMPORT;

/* The umpire's desk in the browser. */
#pragma once

#include "mudmarch/app/command.h"

extern const Topic SERVE_TOPIC;

/* Writing the whole site to a folder. */
#pragma once

#include "mudmarch/app/command.h"

extern const Topic PUBLISH_TOPIC;

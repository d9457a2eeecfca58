#include "actions.h"

const Topic HISTORY_TOPIC = {"Real weather", (const Command *const[]){NULL}};

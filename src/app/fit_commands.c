#include "actions.h"

const Topic FIT_TOPIC = {"Real weather", (const Command *const[]){NULL}};

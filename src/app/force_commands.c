#include "actions.h"

const Topic FORCE_TOPIC = {"Forces and marches", (const Command *const[]){NULL}};

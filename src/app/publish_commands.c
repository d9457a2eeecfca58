#include "actions.h"

const Topic PUBLISH_TOPIC = {"Web pages", (const Command *const[]){NULL}};

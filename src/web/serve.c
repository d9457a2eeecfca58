#include "mudmarch/web/serve.h"

const Topic SERVE_TOPIC = {"Web pages", (const Command *const[]){NULL}};

#include "mudmarch/core/battle.h"

const Vocabulary OUTCOMES = VOCABULARY("outcome", "open", "win", "draw", "refused");

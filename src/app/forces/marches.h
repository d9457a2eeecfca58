/* The forces' part in a `turn` command. */
#pragma once

#include "mudmarch/app/actions.h"

typedef struct Marches Marches;

/* NULL if the campaign has never had a force. */
Marches *marches_start(Request *request);
void marches_free(Marches *marches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Marches, marches_free)

/* How many forces there are. */
int marches_count(const Marches *marches);

/* Puts on record who saw whom today, now that nothing can change it. `weather` is by region. */
void marches_close_day(Marches *marches, const Weather *weather);

/* Plays and stores the day that has just become today. Returns how many battles it opened. */
int marches_play_day(Marches *marches, const Weather *weather);

/* Saves what is left of the orders. */
void marches_close_turn(Marches *marches);

/* How far each force has come since the start, and what held it up. */
void marches_show(const Marches *marches);

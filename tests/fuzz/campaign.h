/* For targets that go through whole commands. */
#pragma once

#include "app/scratch.h"

/* Writes `bytes` to input.csv, beside a campaign that is the same each time. */
void campaign_reset(const void *bytes, size_t size);

/* For after a file was accepted: the campaign must be sound, and play on. */
void campaign_play_on(void);

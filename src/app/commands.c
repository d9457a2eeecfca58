#include "mudmarch/app/actions.h"

const Topic *const TOPICS[] = {
    &CAMPAIGN_TOPIC, &REGION_TOPIC, &WEATHER_TOPIC, &BATTLE_TOPIC, &GAME_TOPIC,
    &SIDE_TOPIC,     &ROUTE_TOPIC,  &FORCE_TOPIC,   &ORDER_TOPIC,  &HISTORY_TOPIC,
    &FIT_TOPIC,      &REPORT_TOPIC, &RULES_TOPIC,   NULL,
};

const Command *command_find(const Topic *const *topics, const char *name)
{
    for (; *topics; topics++)
        for (const Command *const *command = (*topics)->commands; *command; command++)
            if (g_ascii_strcasecmp((*command)->name, name) == 0)
                return *command;
    return NULL;
}

#include "actions.h"

const Topic *const TOPICS[] = {
    &CAMPAIGN_TOPIC, &REGION_TOPIC, &WEATHER_TOPIC, &BATTLE_TOPIC,  &GAME_TOPIC,
    &SIDE_TOPIC,     &ROUTE_TOPIC,  &FORCE_TOPIC,   &ORDER_TOPIC,   &HISTORY_TOPIC,
    &FIT_TOPIC,      &REPORT_TOPIC, &RULES_TOPIC,   &PUBLISH_TOPIC, NULL,
};

const Command *command_find(const Topic *const *topics, const char *name)
{
    for (; *topics; topics++)
        for (const Command *const *command = (*topics)->commands; *command; command++)
            if (g_ascii_strcasecmp((*command)->name, name) == 0)
                return *command;
    return NULL;
}

char *command_as_typed(const Command *command, const Form *form)
{
    GString *typed = g_string_new(command->name);
    for (const Field *field = command->fields; field->name; field++)
        for (int n = 0; form_nth(form, field->name, n); n++) {
            if (field->kind == FIELD_FLAG) {
                g_string_append_printf(typed, " --%s%s", form_flag(form, field->name) ? "" : "no-",
                                       field->name);
                continue;
            }
            g_autofree char *word = text_for_shell(form_nth(form, field->name, n));
            if (!field->positional)
                g_string_append_printf(typed, " --%s", field->name);
            g_string_append_printf(typed, " %s", word);
        }
    return g_string_free(typed, FALSE);
}

/* Turning a command line into a Request. */
#pragma once

#include "mudmarch/app/request.h"

/* Every topic that the command line offers. Ends with NULL. */
const Topic *const *cli_topics(void);

typedef struct {
    const char *campaign; /* from -c, or NULL */
    bool help, version;
    const Command *command; /* NULL if the words name none */
    const char *family;     /* such as "region", if the words name only the first half of one */
    Form *form;
} Arguments;

/* Call it once. It borrows `words`. On failure, as much as was understood is still filled in. */
bool arguments_parse(Arguments *arguments, char **words, GError **error);

void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* Whether `command` starts with the word `family`. */
bool command_in_family(const Command *command, const char *family);

/* As it is typed: "--lat", or "REGION". */
Phrase field_as_typed(const Field *field);

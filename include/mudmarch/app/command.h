/* The one table of what a user can do. It drives the command line, its help and the web forms. */
#pragma once

#include "mudmarch/base/form.h"

typedef struct Request Request;

typedef enum {
    ACCESS_NONE,
    ACCESS_READ_IF_ANY, /* uses the campaign if there is one */
    ACCESS_READ,
    ACCESS_WRITE,         /* undo takes it back with the turn that it follows */
    ACCESS_WRITE_LASTING, /* only `undo --last` takes it back */
    ACCESS_UNDO,
    ACCESS_CREATE,
} Access;

typedef struct {
    const char *name; /* one word or two */
    const char *summary;
    const char *details; /* more for its own help, or NULL */
    const char *example; /* what follows "mudmarch" */
    Access access;
    const Field *fields;

    /* The tables, between spaces, whose rows it is there to delete. Any other play or typed work
     * that it would discard holds it up until OVERRIDE_FIELD is given. */
    const char *discards;

    /* Runs inside the transaction. Returning false discards all that it did. */
    bool (*run)(Request *request, GError **error);
} Command;

#define NO_FIELDS ((const Field[]){{0}})

/* These two are acted on for every command that has them. */
#define OUTPUT_FIELD FIELD("output", FIELD_PATH, "write to this file", .letter = 'o')
#define FORMAT_FIELD                                                                               \
    FIELD("format", FIELD_CHOICE, "how to write it (default: text)", .choices = &FORMATS,          \
          .label = "Format", .hint = "Html to print, or markdown for a chat")

typedef struct {
    const char *title;
    const Command *const *commands; /* ends with NULL */
} Topic;

#define COMMANDS(...) ((const Command *const[]){__VA_ARGS__, NULL})

/* In the order of the help. Ends with NULL. */
extern const Topic *const TOPICS[];

#define FOR_EACH_COMMAND(topics, command)                                                          \
    for (const Topic *const *topic = (topics); *topic; topic++)                                    \
        for (const Command *const *command = (*topic)->commands; *command; command++)

/* NULL if there is none. */
const Command *command_find(const Topic *const *topics, const char *name);

/* Command lines, to and from the `words` of a Mention. The campaign file keeps one for each thing
 * that was entered. All three are for the caller to free. */
GStrv command_words(const Command *command, const Form *form);
char *command_line_write(const char *const *words);
GStrv command_line_read(const char *line);

/* What to do about an error, a warning or a hint, as data. A remedy is the program's own words,
 * with a {} for each command or field that it mentions, and every front end words those in its own
 * way:
 *
 *     advise(error, "To go ahead, {}", ADD_OPTION("force"));
 *
 * is "add --force" in a terminal, and "tick “Go ahead anyway”" at the desk. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "mudmarch/base/array.h"

typedef enum {
    MENTION_OPTION,     /* --units metric */
    MENTION_ADD_OPTION, /* add --units metric */
    MENTION_COMMAND,    /* `region set` */
    MENTION_LINE,       /* mudmarch region set Riga --no-replay */
    MENTION_ENTRY,      /* region set Riga --no-replay, as something that was done */
} MentionKind;

/* `words` is a command's name, or "" for the one in hand, and then each field and its value. The
 * last value may be left off, and an empty one clears its field. */
typedef struct {
    MentionKind kind;
    const char *const *words;
} Mention;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define OPTION(...) ((Mention){MENTION_OPTION, WORDS("", __VA_ARGS__)})
#define ADD_OPTION(...) ((Mention){MENTION_ADD_OPTION, WORDS("", __VA_ARGS__)})
#define COMMAND(...) ((Mention){MENTION_COMMAND, WORDS(__VA_ARGS__)})
#define COMMAND_LINE(...) ((Mention){MENTION_LINE, WORDS(__VA_ARGS__)})
#define ENTRY(words) ((Mention){MENTION_ENTRY, (const char *const *)(words)})

/* Every command takes this, which names the campaign file. */
#define CAMPAIGN_OPTION "campaign"

enum { MOST_MENTIONS = 3 };

/* With no mentions it is plain text, which may be a user's. */
typedef struct {
    const char *text;
    Mention mentions[MOST_MENTIONS];
} Remedy;

#define REMEDY(text, ...) (&(Remedy){text, {__VA_ARGS__}})

/* A front end's words for a mention. If it has none, `word` is false and the remedy is left out. */
typedef struct {
    bool (*word)(GString *out, const Mention *mention, const void *context);
    const void *context;
} Wording;

/* Adds a copy to an array of Remedy, which may be NULL until then. */
void remedies_add(GArray **remedies, const Remedy *remedy);

/* `text` and then the remedies, if there is a `wording`. For the caller to g_free. */
char *remedies_worded(const char *text, const GArray *remedies, const Wording *wording);

/* Whether any of them mentions this field. */
bool remedies_mention(const GArray *remedies, const char *field);

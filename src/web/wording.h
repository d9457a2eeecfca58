/* The commands' words, as they should read to someone who has no command line. */
#pragma once

#include "mudmarch/app/request.h"

/* The line under a field, or an empty one if its label says it all. For the caller to g_free. */
char *hint_of(const Command *command, const Field *field);

/* `message` with its options as labels, its commands as the titles of their forms, and its uploads
 * by their own names. For the caller to g_free. */
char *reword(const Command *command, const char *message);

/* The same as a sentence, for an error or a warning. */
char *sentence_of(const Command *command, const char *message);

/* Rewords the sentences of a reply. */
void reword_document(const Command *command, Document *document);

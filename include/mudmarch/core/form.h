/* Named values that a user typed. A command line, a web form and a spreadsheet row are all a Form,
 * declared by a list of Fields and checked as they are filled in, so one action serves all three.
 */
#pragma once

#include "mudmarch/core/date_parse.h"
#include "mudmarch/core/number.h"

typedef enum {
    FIELD_TEXT,
    FIELD_NAME,   /* text of at most MAX_NAME_CHARS */
    FIELD_WORD,   /* a name that is kept folded, as the names in rule tables are */
    FIELD_WHOLE,  /* from min to max */
    FIELD_NUMBER, /* from min to max */
    FIELD_CHOICE, /* one of the choices */
    FIELD_FLAG,   /* yes or no */
    FIELD_DATE,
    FIELD_FILE, /* a path to read */
    FIELD_PATH, /* a path to write */
} FieldKind;

/* A list of fields ends with one that has no name. */
typedef struct {
    const char *name;
    FieldKind kind;
    const char *help;
    bool required;
    bool positional; /* typed without its name */
    bool repeats;
    bool negatable;     /* a flag that also has a --no- form */
    const char *unless; /* a flag that stands in for this positional field */
    char letter;        /* its short option */
    double min, max;
    const char *compass; /* "NS" or "EW", for a number of degrees */
    const Vocabulary *choices;
    const char *value_name; /* "REGION": for help, and for a page to offer the names that exist */
    const char *aliases;    /* other headings for its column, between spaces */
} Field;

#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})

const Field *field_find(const Field *fields, const char *name);
int field_count(const Field *fields);

typedef struct {
    const Field *fields;
    Origin origin;        /* for a row of a file */
    DateOrder date_order; /* what the rest of its file shows */
    const char *blamed;   /* the field that the last error is about, or NULL */
    GArray *entries;
} Form;

Form *form_new(const Field *fields);
void form_free(Form *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Form, form_free)

/* Checks `text` and keeps a copy in its plainest spelling. Blank text is no value at all. */
bool form_put(Form *form, const Field *field, const char *text, GError **error);

/* How many values it holds. */
int form_count(const Form *form);

static inline bool form_is_empty(const Form *form)
{
    return form_count(form) == 0;
}

/* Whether the flag that `field->unless` names was given. */
bool form_stands_in(const Form *form, const Field *field);

/* The first required field that has no value, or NULL. */
const Field *form_missing(const Form *form);

/* A field that was left out, or that the form does not have, gives NULL, false or `otherwise`. */
bool form_has(const Form *form, const char *name);
const char *form_text(const Form *form, const char *name);
const char *form_text_or(const Form *form, const char *name, const char *otherwise);
const char *form_nth(const Form *form, const char *name, int n);
double form_number(const Form *form, const char *name, double otherwise);
int form_int(const Form *form, const char *name, int otherwise); /* also a choice, or a flag */
bool form_flag(const Form *form, const char *name);

/* Leaves `day` alone if the field was left out. */
bool form_day(Form *form, const char *name, Calendar calendar, Day *day, GError **error);

/* The number in `index` of what the field names, or -1. */
int form_find(Form *form, const char *name, const NameIndex *index, GError **error);

/* Says which field the error already set is about. Always false. */
static inline bool form_blame(Form *form, const char *name)
{
    form->blamed = name;
    return false;
}

#define refuse_field(form, name, error, ...) (error_set(error, __VA_ARGS__), form_blame(form, name))

/* Objects that the row names, in `column`, the same thing as the one at `earlier`. */
void form_note_repeat(const Form *row, const char *column, Origin earlier, Problems *problems);

/* Moves `*error` into `problems`, under the row's line and the column that is blamed. */
void form_note_error(Form *form, GError **error, Problems *problems);

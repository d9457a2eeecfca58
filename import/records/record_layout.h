/* Which column of one file holds what. */
#pragma once

#include "record_map.h"

/* A column of values. Where each row names its own measure, there is one for each name. */
typedef struct {
    Role role;
    const char *heading;
    char *stem;       /* the heading's words without their unit */
    char *unit;       /* as the heading states it, or NULL */
    const Form *rule; /* NULL for one that only --map names */
    int at, flag_at;  /* -1 for none */
} Column;

typedef struct {
    const RecordFormat *format;
    TableHeader header;
    bool fixed_width;
    int at[ROLE_COUNT]; /* -1 for none */
    GArray *columns;    /* Column */
    GPtrArray *unused;  /* headings */
    bool is_record;     /* even if something is wrong with it */
} Layout;

/* Fails if the input is not a daily record that can be read with this map. */
bool layout_find(Layout *layout, const Input *input, const ColumnMap *map, GError **error);

/* `kind` is "monthly" or "hourly". Always false. */
bool layout_refuse_not_daily(const char *file, const char *kind, GError **error);

void layout_clear(Layout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layout, layout_clear)

static inline bool layout_has(const Layout *layout, Role role)
{
    return layout->at[role] >= 0;
}

#include "mudmarch/import/table/table.h"

#include <csv.h>
#include <string.h>

#include "mudmarch/base/limits.h"
#include "mudmarch/base/text.h"

enum { LINES_SEARCHED = 200, MAX_ROW_BYTES = 4 * MAX_FIELD_BYTES };

/* Gathers libcsv's fields into rows, and counts the lines that it does not. */
typedef struct {
    struct csv_parser csv;
    RowHandler handle;
    void *context;
    GStrv header;
    GError *failure;
    TableRow row;
    bool after_return;
    size_t used, filled;
    char *cells[MAX_COLUMNS];
    char text[MAX_ROW_BYTES];
} Parser;

static void fail_long_field(Parser *parser)
{
    if (!parser->failure)
        error_set(
            &parser->failure,
            "%s line %d: a field or row is too long (the limit is %d bytes a field). Look for "
            "a quote (\") that is never closed",
            parser->row.origin.file, parser->row.origin.line, MAX_FIELD_BYTES);
}

static void on_field(void *bytes, size_t size, void *context)
{
    Parser *parser = context;
    if (size > MAX_FIELD_BYTES || parser->used + size >= MAX_ROW_BYTES) {
        fail_long_field(parser);
    } else if (parser->row.count < MAX_COLUMNS) {
        char *cell = parser->cells[parser->row.count++] = parser->text + parser->used;
        int breaks = 0;
        /* Cells are too short for memcpy and memchr to repay their calls. */
        for (size_t i = 0; i < size; i++) {
            cell[i] = ((const char *)bytes)[i];
            breaks += cell[i] == '\n';
        }
        parser->row.line_breaks += breaks;
        cell[size] = '\0';
        parser->used += size + 1;
        parser->filled += size;
    } else if (size > 0 && !parser->failure) {
        error_set(&parser->failure, "%s line %d: over the limit of %d columns. Delete unused ones",
                  parser->row.origin.file, parser->row.origin.line, MAX_COLUMNS);
    }
}

static bool repeats_header(const Parser *parser)
{
    if (!parser->header)
        return false;
    for (int i = 0; parser->header[i]; i++)
        if (strcmp(parser->header[i], table_cell(&parser->row, i)) != 0)
            return false;
    return true;
}

static void on_row_end(int terminator, void *context)
{
    Parser *parser = context;
    if (parser->filled > 0 && !parser->failure && !repeats_header(parser))
        parser->handle(&parser->row, parser->context, &parser->failure);

    bool ends_crlf = terminator == '\n' && parser->after_return && parser->row.count == 0;
    parser->row.origin.line += parser->row.line_breaks + !ends_crlf;
    parser->after_return = terminator == '\r';
    parser->used = parser->filled = parser->row.count = parser->row.line_breaks = 0;
}

/* Lax, because strict mode rejects a bare inch mark, as in: 6" gun. */
static void parser_start(Parser *parser, char separator, Origin origin)
{
    csv_init(&parser->csv, CSV_REPALL_NL);
    csv_set_delim(&parser->csv, separator);
    csv_set_blk_size(&parser->csv, 4096);
    parser->row = (TableRow){parser->cells, 0, origin};
    parser->used = parser->filled = 0;
    parser->after_return = false;
}

static void parser_feed(Parser *parser, Block block)
{
    size_t parsed = csv_parse(&parser->csv, block.bytes, block.size, on_field, on_row_end, parser);
    if (parsed < block.size || csv_get_buffer_size(&parser->csv) > 2 * MAX_FIELD_BYTES)
        fail_long_field(parser);
}

/* Strict at the very end only, where an open quote has swallowed the rest of the file. */
static void parser_finish(Parser *parser)
{
    csv_set_opts(&parser->csv, CSV_STRICT | CSV_STRICT_FINI);
    if (!parser->failure && csv_fini(&parser->csv, on_field, on_row_end, parser) != 0)
        error_set(&parser->failure, "%s line %d: a quote (\") is never closed. Close or remove it",
                  parser->row.origin.file, parser->row.origin.line);
    csv_free(&parser->csv);
}

static Parser *parser_new(RowHandler handle, void *context, GStrv header)
{
    Parser *parser = g_new(Parser, 1); /* not zeroed, so its unused pages are never touched */
    parser->handle = handle;
    parser->context = context;
    parser->header = header;
    parser->failure = NULL;
    return parser;
}

typedef struct {
    HeaderScore score;
    void *context;
    TableHeader candidate, *best;
    int best_score;
} HeaderSearch;

static bool weigh_row(const TableRow *row, void *context, GError **error G_GNUC_UNUSED)
{
    HeaderSearch *search = context;
    int score = search->score(row, search->context);
    if (score > search->best_score) {
        search->best_score = score;
        table_header_clear(search->best);
        *search->best = search->candidate;
        search->best->width = row->count;
        search->best->cells = g_new0(char *, row->count + 1);
        for (int i = 0; i < row->count; i++)
            search->best->cells[i] = g_strdup(row->cells[i]);
    }
    return true;
}

static Block next_line(Block text, size_t *offset)
{
    Block line = {text.bytes + *offset, 0};
    size_t left = text.size - *offset;
    while (line.size < left && line.bytes[line.size] != '\n' && line.bytes[line.size] != '\r')
        line.size++;
    bool crlf = left - line.size >= 2 && memcmp(line.bytes + line.size, "\r\n", 2) == 0;
    *offset = MIN(text.size, *offset + line.size + (crlf ? 2 : 1));
    return line;
}

/* Each line is parsed alone, so that a stray quote in a title cannot hide the header. */
int table_find_header(const Input *input, HeaderScore score, void *context, TableHeader *header)
{
    *header = (TableHeader){0};
    HeaderSearch search = {score, context, .best = header};
    g_autofree Parser *parser = parser_new(weigh_row, &search, NULL);
    Block head = input_head(input);
    size_t offset = 0;
    for (int number = 1, searched = 0; offset < head.size && searched < LINES_SEARCHED; number++) {
        Block line = next_line(head, &offset);
        searched += line.size > 0;
        for (const char *separator = ",;\t|"; *separator; separator++) {
            if (*separator != ',' && !memchr(line.bytes, *separator, line.size))
                continue;
            search.candidate = (TableHeader){*separator, number, offset};
            parser_start(parser, *separator, (Origin){input_name(input), number});
            parser_feed(parser, line);
            parser_finish(parser);
            g_clear_error(&parser->failure);
        }
    }
    return search.best_score;
}

void table_header_clear(TableHeader *header)
{
    g_clear_pointer(&header->cells, g_strfreev);
}

bool table_read(Input *input, const TableHeader *header, RowHandler handle, void *context,
                GError **error)
{
    g_autofree Parser *parser = parser_new(handle, context, header->cells);
    parser_start(parser, header->separator, (Origin){input_name(input), header->line + 1});
    input_skip(input, header->end);
    Block block;
    while (!parser->failure && input_read(input, &block, &parser->failure) && block.size > 0)
        parser_feed(parser, block);
    parser_finish(parser);

    if (!parser->failure)
        return true;
    g_propagate_error(error, parser->failure);
    return false;
}

bool table_is_comment(const TableHeader *header, const TableRow *row)
{
    const char *first = row->cells[0];
    if (first[0] != '#')
        return first[0] == '`' && g_str_has_prefix(first, "```");
    return (first[1] == ' ' || first[1] == '#' || first[1] == '\0') &&
           (row->count < header->width || header->width == 1 || !*row->cells[1]);
}

const char *table_misalignment(const TableHeader *header, const TableRow *row)
{
    for (int i = header->width; i < row->count; i++)
        if (*row->cells[i])
            return "this row has more cells than the header. Put quotes round any that hold the "
                   "separator";
    for (int i = 0; row->line_breaks > 0 && i < row->count; i++)
        if (strchr(row->cells[i], '"') && strchr(row->cells[i], '\n') &&
            strchr(row->cells[i], header->separator))
            return "a quote (\") runs on into the lines below. Close or remove it";
    return NULL;
}

char *heading_fold(const char *heading)
{
    g_autofree char *bare = g_strdelimit(g_strdup(heading), "#?*:_", ' ');
    return word_fold(bare);
}

char *run_together(char *words)
{
    char *out = words;
    for (const char *at = words; *at; at++)
        if (*at != '-')
            *out++ = *at;
    *out = '\0';
    return words;
}

#include "mudmarch/reports/csv_out.h"

#include <math.h>
#include <string.h>

enum { BUFFER_BYTES = 256 * 1024 };

struct CsvOut {
    FILE *file;
    Units units;
    Calendar calendar;
    bool in_row;
    Day spelled_day; /* rows come many to a day */
    Phrase spelled;
    char *at;
    char buffer[BUFFER_BYTES];
};

CsvOut *csv_out_new(FILE *file, Units units, Calendar calendar)
{
    CsvOut *out = g_new(CsvOut, 1);
    out->file = file;
    out->units = units;
    out->calendar = calendar;
    out->in_row = false;
    out->spelled_day = UNKNOWN;
    out->at = out->buffer;
    return out;
}

static void flush(CsvOut *out)
{
    fwrite(out->buffer, 1, out->at - out->buffer, out->file);
    out->at = out->buffer;
}

void csv_out_free(CsvOut *out)
{
    flush(out);
    g_free(out);
}

static void make_room(CsvOut *out, size_t bytes)
{
    if (bytes > (size_t)(out->buffer + BUFFER_BYTES - out->at))
        flush(out);
}

static void put_byte(CsvOut *out, char byte)
{
    make_room(out, 1);
    *out->at++ = byte;
}

/* Leaves room for any number or date. */
static void start_cell(CsvOut *out)
{
    make_room(out, 1 + sizeof(Phrase));
    if (out->in_row)
        *out->at++ = ',';
    out->in_row = true;
}

void csv_out_words(CsvOut *out, const char *words)
{
    start_cell(out);
    for (const char *at = words; at && *at; at++)
        put_byte(out, *at);
}

void csv_out_text(CsvOut *out, const char *text)
{
    start_cell(out);
    if (!text)
        return;
    /* Semicolons and tabs are separators to some countries' spreadsheets. */
    bool quoted = strpbrk(text, ",\";\t\r\n") != NULL;
    if (quoted)
        put_byte(out, '"');
    if (text_is_formula(text))
        put_byte(out, '\'');
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            put_byte(out, '"');
        put_byte(out, *at);
    }
    if (quoted)
        put_byte(out, '"');
}

void csv_out_int(CsvOut *out, int value)
{
    start_cell(out);
    if (is_known(value))
        out->at = fixed_write(out->at, value, 0);
}

void csv_out_fixed(CsvOut *out, double value, int decimals)
{
    start_cell(out);
    if (!isnan(value))
        out->at = fixed_write(out->at, llround(value * pow(10, decimals)), decimals);
}

/* Most days differ from the one before in their last digit alone. */
static void spell_day(CsvOut *out, Day day)
{
    char *digits = out->spelled.text + strlen("1815-06-");
    if (day - 1 == out->spelled_day && digits[1] < (digits[0] < '2' ? '9' : '8') && digits[0] < '3')
        digits[1]++;
    else
        out->spelled = date_text(out->calendar, day);
    out->spelled_day = day;
}

void csv_out_date(CsvOut *out, Day day)
{
    start_cell(out);
    if (!is_known(day))
        return;
    if (day != out->spelled_day)
        spell_day(out, day);
    out->at = g_stpcpy(out->at, out->spelled.text);
}

void csv_out_measure(CsvOut *out, Quantity quantity, int tenths)
{
    start_cell(out);
    if (is_known(tenths))
        out->at = units_write_exact(out->at, out->units, quantity, tenths);
}

void csv_out_measure_heading(CsvOut *out, const char *stem, Quantity quantity)
{
    csv_out_words(out, phrase("%s_%s", stem, units_suffix(out->units, quantity)).text);
}

void csv_out_end_row(CsvOut *out)
{
    put_byte(out, '\r');
    put_byte(out, '\n');
    out->in_row = false;
}

void csv_out_sheet(CsvOut *out, const Sheet *sheet)
{
    for (const Field *column = sheet->spec->columns; column->name; column++)
        csv_out_words(out, column->name);
    csv_out_end_row(out);
    for (int i = 0; i < sheet_count(sheet); i++) {
        for (const Field *column = sheet->spec->columns; column->name; column++) {
            const char *text = form_text(sheet_row(sheet, i), column->name);
            if (column->kind == FIELD_WHOLE || column->kind == FIELD_NUMBER)
                csv_out_words(out, text);
            else
                csv_out_text(out, text);
        }
        csv_out_end_row(out);
    }
}

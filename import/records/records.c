#include "mudmarch/import/records/records.h"

#include "mudmarch/platform/scratch.h"
#include "record_rows.h"

enum { LONGEST_COMPANION = 4 * 1024, MOST_NOTES = 256 * 1024 };

RecordFile *record_file_new(const char *path)
{
    RecordFile *file = g_new(RecordFile, 1);
    *file = (RecordFile){.path = path,
                         .name = path_shown(path),
                         .stations = array_new(Station),
                         .readings = g_ptr_array_new_null_terminated(1, g_free, TRUE),
                         .conversions = g_ptr_array_new_null_terminated(1, g_free, TRUE),
                         .unused = g_ptr_array_new_null_terminated(1, g_free, TRUE),
                         .watched = array_new(WatchedYear),
                         .texts = g_string_chunk_new(1024)};
    return file;
}

void record_file_free(RecordFile *file)
{
    g_array_unref(file->stations);
    g_ptr_array_unref(file->readings);
    g_ptr_array_unref(file->conversions);
    g_ptr_array_unref(file->unused);
    g_array_unref(file->watched);
    omissions_clear(&file->impossible);
    omissions_clear(&file->remarks);
    g_string_chunk_free(file->texts);
    g_free(file);
}

/* The members of an archive that are not records. */
typedef struct {
    GString *notes;
    GError *refusal; /* of the longest, which is most likely what the umpire was after */
    size_t longest;
} Companions;

static void companions_clear(Companions *companions)
{
    g_string_free(companions->notes, TRUE);
    g_clear_error(&companions->refusal);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Companions, companions_clear)

/* DWD names and places its station in small files beside the record, which it writes in Latin-1. */
static void keep_companion(Companions *companions, Block text, GError *refusal)
{
    if (text.size <= LONGEST_COMPANION && companions->notes->len < MOST_NOTES) {
        g_autofree char *converted =
            g_convert(text.bytes, (gssize)text.size, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
        g_string_append_printf(companions->notes, "%s\n", converted ? converted : "");
    }
    if (text.size >= companions->longest) {
        companions->longest = text.size;
        g_clear_error(&companions->refusal);
        companions->refusal = g_error_copy(refusal);
    }
}

static bool read_member(RecordReader *reader, Input *input, const ColumnMap *map,
                        Companions *companions, GError **error)
{
    g_auto(Layout) layout = {0};
    g_autoptr(GError) refusal = NULL;
    if (!layout_find(&layout, input, map, &refusal)) {
        if (layout.is_record) {
            g_propagate_error(error, g_steal_pointer(&refusal));
            return false;
        }
        keep_companion(companions, input_head(input), refusal);
        reader->file->companions++;
        return true;
    }
    g_autoptr(GString) notes = g_string_new_len(input_head(input).bytes, (gssize)layout.header.end);
    g_string_append(notes, companions->notes->str);
    roster_begin(reader->roster, &layout, input_name(input), (Block){notes->str, notes->len});
    return rows_read(reader, input, &layout, error);
}

static bool check_held_weather(const RecordReader *reader, Companions *companions, GError **error)
{
    const RecordFile *file = reader->file;
    if (file->stations->len > 0)
        return true;
    if (file->readings->len == 0 && companions->refusal) {
        g_propagate_error(error, g_steal_pointer(&companions->refusal));
        return false;
    }
    if (file->readings->len == 0 && package_has_binary(reader->package))
        return refuse(error,
                      "%s holds no table as text, though it may hold a workbook or another "
                      "archive. Unpack it first",
                      file->name);
    if (form_has(reader->options, "only"))
        return refuse_field(reader->options, "only", error, "%s has no such station.",
                            file->name) ||
               advise(error, "{}, without {}, shows what it has", OPTION("dry-run"),
                      OPTION("only"));
    return refuse(error, "%s holds no weather: it has no row with a value. Check the download",
                  file->name);
}

static bool read_members(RecordReader *reader, const ColumnMap *map, GError **error)
{
    g_auto(Companions) companions = {g_string_new(NULL)};
    for (Input *next; package_next(reader->package, &next, error);) {
        g_autoptr(Input) member = next;
        if (!member)
            return check_held_weather(reader, &companions, error);
        if (!read_member(reader, member, map, &companions, error))
            return false;
    }
    return false;
}

bool record_read(RecordFile *file, Form *options, Calendar campaign_calendar,
                 const RecordSink *sink, GError **error)
{
    g_auto(ColumnMap) map = {0};
    g_autoptr(Package) package =
        map_read(&map, options, error) ? package_open(file->path, error) : NULL;
    if (!package)
        return false;
    g_autoptr(Roster) roster = roster_new(file, options);
    RecordReader reader = {file, options, campaign_calendar, sink, package, roster};
    bool done = read_members(&reader, &map, error);
    return package_check(package, error) ? done : form_blame(options, NULL);
}

/* Every format of weather record. The days that come out are possible ones, and in order. */
#include "app/scratch.h"
#include "fuzz.h"
#include "mudmarch/import/records/records.h"

static void check_day(const Observation *day, const RecordFile *file)
{
    g_assert_true(day->station >= 0 && day->station < (int)file->stations->len);
    g_assert_true(day->day >= EARLIEST_DAY && day->day <= LATEST_DAY);
    g_assert_false(observation_is_inverted(day));
    for (int i = 0; i < OBSERVED_COUNT; i++)
        g_assert_true(!is_known(day->values[i]) ||
                      (day->values[i] >= OBSERVED[i].min && day->values[i] <= OBSERVED[i].max));
}

static bool check_batch(RecordBatch batch, void *file, GError **error G_GNUC_UNUSED)
{
    for (int i = 0; i < batch.count; i++) {
        const Observation *day = &batch.days[i];
        check_day(day, file);
        g_assert_true(i == 0 || day[-1].station < day->station ||
                      (day[-1].station == day->station && day[-1].day < day->day));
    }
    g_free(batch.days);
    return true;
}

static bool ignore_progress(gint64 done G_GNUC_UNUSED, gint64 size G_GNUC_UNUSED,
                            void *context G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    scratch_enter_until_exit();
    scratch_write("record", bytes, (gssize)size);
    g_autoptr(Form) options = form_new(command_find(TOPICS, "history import")->fields);
    if (size % 2)
        form_put(options, field_find(options->fields, "units"), "metric", NULL);

    g_autoptr(RecordFile) file = record_file_new("record");
    RecordSink sink = {check_batch, ignore_progress, file};
    GError *error = NULL;
    accounted_for(record_read(file, options, CALENDAR_JULIAN, &sink, &error), &error);
    return 0;
}

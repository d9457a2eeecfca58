#include "briefing_parts.h"

void close_section(Document *document)
{
    GPtrArray *parts = document->parts;
    if (((const Part *)parts->pdata[parts->len - 1])->kind == PART_HEADING)
        g_ptr_array_remove_range(parts, parts->len - 2, 2);
    else
        document_close(document);
}

Phrase interval_phrase(const Game *game, int interval)
{
    return interval == 1 ? phrase("each %s", game->round_word)
                         : phrase("every %s", counted(interval, game->round_word).text);
}

Phrase week_day_label(const Briefing *briefing, int index)
{
    Day day = briefing->battle->day - (briefing->day_count - 1 - index);
    return phrase("%.3s %d", weekday_name(day),
                  date_from_day(briefing->campaign->calendar, day).day);
}

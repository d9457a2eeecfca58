#include "mudmarch/core/game/game.h"

#include <math.h>

const Cut NO_CUT = {100, 0, INFINITY};

Span throw_span(Throw throw)
{
    return (Span){throw.count + throw.plus, throw.count * throw.sides + throw.plus};
}

Phrase throw_text(Throw throw)
{
    Span faces = throw_span(throw);
    if (throw.count == 0)
        return phrase("%d", throw.plus);
    if (throw.plus != 0)
        return phrase("d%d (%d-%d)", throw.sides, faces.low, faces.high);
    return throw.count == 1 ? phrase("d%d", throw.sides)
                            : phrase("%dd%d", throw.count, throw.sides);
}

bool cuts_equal(Cut a, Cut b)
{
    return a.percent == b.percent && a.change == b.change && a.most == b.most;
}

double cut_apply(Cut cut, double distance)
{
    return CLAMP(distance * cut.percent / 100 + cut.change, 0, cut.most);
}

int game_interval(const Game *game, int wanted)
{
    if (!is_known(game->interval))
        return 1;
    return is_known(wanted) ? wanted : game->interval;
}

Phrase word_as_title(const char *word)
{
    Phrase title = phrase("%s", word);
    g_strdelimit(title.text, "-", ' ');
    title.text[0] = g_ascii_toupper(title.text[0]);
    const char *end; /* a long word may have been cut off inside a letter */
    g_utf8_validate(title.text, -1, &end);
    title.text[end - title.text] = '\0';
    return title;
}

#include "mudmarch/reports/pages/symbols.h"

void put_sky_sign(Markup *out, const char *sky)
{
    markup_put(out, "<svg class=\"sign\" aria-hidden=\"true\"><use href=\"#sky-%s\"/></svg>", sky);
}

void put_ground_sign(Markup *out, Ground ground)
{
    markup_put(out,
               "<svg class=\"swatch\" aria-hidden=\"true\">"
               "<rect width=\"999\" height=\"99\" fill=\"url(#ground-%s)\"/></svg>",
               GROUNDS.words[ground]);
}

void put_sky_key(Markup *out)
{
    for (int i = 0; i <= CONDITION_COUNT; i++) {
        const char *sky = i < CONDITION_COUNT ? CONDITIONS.words[i] : "fog";
        markup_put(out, "<li>");
        put_sky_sign(out, sky);
        markup_put(out, "%s</li>\n", sky);
    }
}

void put_ground_key(Markup *out)
{
    for (Ground ground = 0; ground < GROUND_COUNT; ground++) {
        markup_put(out, "<li>");
        put_ground_sign(out, ground);
        markup_put(out, "%s</li>\n", GROUNDS.words[ground]);
    }
}

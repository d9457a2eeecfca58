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

static void put_sky_entry(Markup *out, const char *sky)
{
    markup_put(out, "<li>");
    put_sky_sign(out, sky);
    markup_put(out, "%s</li>\n", sky);
}

void put_sky_key(Markup *out)
{
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        put_sky_entry(out, CONDITIONS.words[condition]);
    put_sky_entry(out, "overcast");
    put_sky_entry(out, "fog");
}

void put_ground_key(Markup *out)
{
    for (Ground ground = 0; ground < GROUND_COUNT; ground++) {
        markup_put(out, "<li>");
        put_ground_sign(out, ground);
        markup_put(out, "%s</li>\n", GROUNDS.words[ground]);
    }
}

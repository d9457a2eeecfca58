#include "mudmarch/base/remedy.h"

static void remedy_clear(Remedy *remedy)
{
    g_free((char *)remedy->text);
    for (int i = 0; i < MOST_MENTIONS; i++)
        g_strfreev((GStrv)remedy->mentions[i].words);
}

void remedies_add(GArray **remedies, const Remedy *remedy)
{
    if (!*remedies) {
        *remedies = array_new(Remedy);
        g_array_set_clear_func(*remedies, (GDestroyNotify)remedy_clear);
    }
    Remedy copy = *remedy;
    copy.text = g_strdup(copy.text);
    for (int i = 0; i < MOST_MENTIONS; i++)
        copy.mentions[i].words = (const char *const *)g_strdupv((GStrv)copy.mentions[i].words);
    g_array_append_val(*remedies, copy);
}

static void append_remedy(GString *out, const Remedy *remedy, const Wording *wording)
{
    if (!remedy->mentions->words) {
        g_string_append(out, remedy->text);
        return;
    }
    gsize start = out->len;
    if (start > 0 && !g_ascii_isspace(out->str[start - 1]) && *remedy->text != '\n')
        g_string_append_c(out, ' ');
    bool opens_sentence = start > 0 && strchr(".?", out->str[start - 1]);
    g_auto(GStrv) between = g_strsplit(remedy->text, "{}", MOST_MENTIONS + 1);
    g_string_append(out, between[0]);
    for (int i = 0; between[i + 1]; i++) {
        gsize at = out->len;
        if (!wording || !wording->word ||
            !wording->word(out, &remedy->mentions[i], wording->context)) {
            g_string_truncate(out, start);
            return;
        }
        if (opens_sentence && i == 0 && !*between[0])
            out->str[at] = g_ascii_toupper(out->str[at]);
        g_string_append(out, between[i + 1]);
    }
}

char *remedies_worded(const char *text, const GArray *remedies, const Wording *wording)
{
    GString *out = g_string_new(text);
    for (guint i = 0; remedies && i < remedies->len; i++)
        append_remedy(out, &g_array_index(remedies, Remedy, i), wording);
    return g_string_free(out, FALSE);
}

bool remedies_mention(const GArray *remedies, const char *field)
{
    for (guint i = 0; remedies && i < remedies->len * MOST_MENTIONS; i++) {
        const char *const *words =
            g_array_index(remedies, Remedy, i / MOST_MENTIONS).mentions[i % MOST_MENTIONS].words;
        for (guint n = 1; words && n < g_strv_length((GStrv)words); n += 2)
            if (g_str_equal(words[n], field))
                return true;
    }
    return false;
}

/* Stands in for libFuzzer: runs a target on each seed in a folder, and on the same few changes to
 * it every time. */
#include <stdlib.h>

#include "fuzz.h"

static void mutate(GString *text, GRand *dice)
{
    static const char *const AWKWARD[] = {"\"", ",",  ";",    "\n",   "\r",           "\t",
                                          "-",  "0",  ".",    " ",    "99999999",     "1e308",
                                          "/",  "BC", "\xc3", "\xff", "\xe2\x88\x92", "nan"};
    int length = (int)text->len, at = g_rand_int_range(dice, 0, length + 1);
    int span = g_rand_int_range(dice, 0, MIN(length - at, 12) + 1);
    g_autofree char *piece = g_strndup(text->str + at, span);
    switch (g_rand_int_range(dice, 0, 4)) {
    case 0:
        g_string_erase(text, at, span);
        break;
    case 1:
        g_string_insert(text, g_rand_int_range(dice, 0, length + 1), piece);
        break;
    case 2:
        g_string_insert(text, at, AWKWARD[g_rand_int_range(dice, 0, G_N_ELEMENTS(AWKWARD))]);
        break;
    default:
        g_string_overwrite_len(text, at, &(char){(char)g_rand_int(dice)}, 1);
    }
}

static void try_seed(const char *path, int variants)
{
    g_autofree char *seed = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &seed, &size, NULL));
    g_autoptr(GRand) dice = g_rand_new_with_seed(g_str_hash(seed));
    for (int variant = 0; variant <= variants; variant++) {
        g_autoptr(GString) text = g_string_new_len(seed, (gssize)size);
        for (int changes = variant ? 1 + variant % 3 : 0; changes > 0; changes--)
            mutate(text, dice);
        /* With nothing after it, so that to read past its end is caught. */
        g_autofree uint8_t *exact = g_memdup2(text->str, MAX(text->len, 1));
        LLVMFuzzerTestOneInput(exact, text->len);
    }
}

int main(int count, char **words)
{
    g_assert_cmpint(count, ==, 3);
    g_autoptr(GDir) seeds = g_dir_open(words[1], 0, NULL);
    int tried = 0;
    for (const char *name; (name = g_dir_read_name(seeds)); tried++) {
        g_autofree char *path = g_build_filename(words[1], name, NULL);
        g_print("%s\n", name);
        try_seed(path, (int)strtol(words[2], NULL, 10));
    }
    return tried == 0;
}

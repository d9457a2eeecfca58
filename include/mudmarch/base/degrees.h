/* Latitudes and longitudes as maps and gazetteers print them. */
#pragma once

#include "mudmarch/base/error.h"

/* Reads "-58.37", "54.78 N", "58°22′W" and the like, up to `most` degrees either way. `compass` is
 * the letters for positive and negative: "NS" or "EW". */
bool degrees_parse(const char *text, const char *compass, double most, double *degrees,
                   GError **error);

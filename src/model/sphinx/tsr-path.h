/* An outline as the puzzle's own description gives one: each side, then the angle that follows. */
#pragma once

#include "tsr-silhouette.h"

/*
 * Walks anticlockwise from the origin, setting out along the x axis. After a failure the ring has
 * the vertices as far as the walk got, and its end as well.
 */
gboolean tsr_path_read(TsrRing *ring, TsrReader *reader, const TsrLine *line, GError **error);

/* The sides and angles, with √3 for S; or NULL unless the silhouette is one outline of such. */
char *tsr_path_describe(const TsrSilhouette *silhouette);

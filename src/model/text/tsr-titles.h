/* Helps the reader to tell a title above the data from a mistake in the data. */
#pragma once

#include "tsr-reader.h"

gboolean tsr_titles_recognise(const TsrReader *reader, const TsrLine *line);

/* Keeps such a line as a comment. It warns or fails if the line may have been meant as more. */
gboolean tsr_titles_read(TsrReader *reader, const TsrLine *line, GError **error);

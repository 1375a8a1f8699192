/*
 * The marks that a teacher can type in a caption, a slide or a question:
 *
 *   *italic*   **bold**   x^2   2^{n+1}   x_1   D_{i+1}
 *
 * A sign counts only where it can hardly mean anything else, so "A* and IDA*", "2*dy*x", "7_5" and
 * "my_file" stay as they are. A backslash before a sign makes it an ordinary one.
 */
#pragma once

#include <glib.h>

/* Pango markup for text that is about `em` pixels high. NULL is taken for an empty text. */
char *tsr_emphasis_dup_markup(const char *text, double em);

char *tsr_emphasis_dup_html(const char *text);

/* For a screen reader, which would take "x2" for another name: the ^ and _ stay, and no star. */
char *tsr_emphasis_dup_spoken(const char *text);

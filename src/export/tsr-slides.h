/* A PDF of 16:9 slides, one for each frame. */
#pragma once

#include "tsr-media.h"

enum { TSR_SLIDE_WIDTH = 960, TSR_SLIDE_HEIGHT = 540 }; /* in points */

TsrMediumFunc tsr_slides_write;

/* A bare one has only the picture, a program's text, questions, and what a lesson's teacher has
 * written. */
void tsr_slides_draw(const TsrFrame *frame, gboolean is_bare, cairo_t *cr);

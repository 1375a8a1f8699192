/*
 * Exercises on paper: a sheet for each version, and then the key. They come from an assignment, or
 * from the order for a set of worksheets.
 */
#pragma once

#include "assignment/tsr-assignment.h"
#include "tsr-sheets.h"

/* Up to this many versions go by letters. */
enum { TSR_LETTERED_VERSIONS = 6 };

TsrSheetFunc tsr_papers_fill;

/* For printers: an exercise's title as a heading, and below it the teacher's instructions. */
void tsr_papers_add_heading(TsrSheet *sheet, TsrHeading heading);

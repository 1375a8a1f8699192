/* What the files that set a sheet into rows share. All measures are in points. */
#pragma once

#include "tsr-page-rows.h"

#define TSR_RULE_WIDTH 0.4
enum { TSR_GUTTER = 14, TSR_CAPTION_GAP = 3 };

/* A line of text with its baseline at the box's corner, a picture, or a rule. */
typedef struct {
    TsrRect box;
    TsrColour colour;
    PangoLayout *layout;
    int line;
    TsrFigure *figure;
} TsrMark;

typedef struct {
    GPtrArray *page_rows;
    PangoContext *context;
    double left; /* of the column that is being filled, which is narrower beside a figure */
    double width;
    double max_height;
} TsrTypesetter;

TsrPageRow *tsr_typesetter_add_page_row(TsrTypesetter *typesetter, double space_before);

/* These place things from the left of the row's column. */
void tsr_page_row_add_rule(TsrPageRow *page_row, TsrRect rect, TsrColour colour);
void tsr_typesetter_add_wrapped(const TsrTypesetter *typesetter, TsrPageRow *page_row, TsrFont font,
                                const char *text, TsrRect room, gboolean centred);

/* tsr-tables.c */
void tsr_typesetter_add_table(TsrTypesetter *typesetter, const TsrBlock *block);
void tsr_typesetter_add_form(TsrTypesetter *typesetter, const TsrBlock *block);
void tsr_typesetter_add_blanks(TsrTypesetter *typesetter, const TsrBlock *block);

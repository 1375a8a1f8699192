/* What the files that set a sheet into strips share. All measures are in points. */
#pragma once

#include "tsr-strips.h"

#define TSR_RULE_WIDTH 0.4
enum { TSR_GUTTER = 14, TSR_CAPTION_GAP = 3 };

/* A line of text with its baseline at the box's corner, a picture, or a rule. */
typedef struct {
    TsrRect box;
    TsrColour colour;
    PangoLayout *layout;
    int line;
    TsrScene *scene;
} TsrMark;

typedef struct {
    GPtrArray *strips;
    PangoContext *context;
    double left; /* of the column that is being filled, which is narrower beside a figure */
    double width;
    double max_height;
} TsrSetter;

TsrStrip *tsr_setter_add_strip(TsrSetter *setter, double space_before);

/* These place things from the left of the strip's column. */
void tsr_strip_add_rule(TsrStrip *strip, TsrRect rect, TsrColour colour);
void tsr_setter_add_wrapped(const TsrSetter *setter, TsrStrip *strip, TsrFont font,
                            const char *text, TsrRect room, gboolean centred);

/* tsr-tables.c */
void tsr_setter_add_table(TsrSetter *setter, const TsrBlock *block);
void tsr_setter_add_form(TsrSetter *setter, const TsrBlock *block);
void tsr_setter_add_blanks(TsrSetter *setter, const TsrBlock *block);

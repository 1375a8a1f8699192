/*
 * What is to be printed, as a list of blocks: text, pictures and tables.
 *
 * A sheet knows nothing of paper, so it can be made on any thread. TsrPages lays it out.
 */
#pragma once

#include "tsr-scene.h"
#include "tsr-stepper.h"

typedef enum {
    TSR_BLOCK_TITLE,
    TSR_BLOCK_SUBTITLE,
    TSR_BLOCK_HEADING,
    TSR_BLOCK_PARAGRAPH,
    TSR_BLOCK_CODE,
    TSR_BLOCK_GALLERY,
    TSR_BLOCK_TABLE,
} TsrBlockKind;

typedef struct {
    TsrScene *scene;
    char *caption; /* may be NULL */
} TsrPicture;

typedef struct {
    TsrBlockKind kind;
    char *text;
    GPtrArray *items;  /* a gallery's TsrPicture, or a table's rows as GStrv, headings first */
    int per_row;       /* of a gallery */
    double max_height; /* of its pictures, in points */
} TsrBlock;

typedef struct {
    GPtrArray *blocks;
    GArray *kept;
    guint most_rows; /* of a trace */
    gboolean has_solution;
    const char *unfinished; /* why a solver gave up or a trace was cut short, or NULL */
} TsrSheet;

TsrSheet *tsr_sheet_new(const char *title, const char *subtitle);
void tsr_sheet_free(TsrSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSheet, tsr_sheet_free)

const char *tsr_sheet_get_title(const TsrSheet *sheet);

/* Makes the sheet the owner of something that its pictures point to, and returns it. */
gpointer tsr_sheet_keep(TsrSheet *sheet, gpointer data, GDestroyNotify free_data);

void tsr_sheet_add_text(TsrSheet *sheet, TsrBlockKind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Pictures go into the gallery that was last begun. The scene is copied. */
void tsr_sheet_begin_gallery(TsrSheet *sheet, int per_row, double max_height);
void tsr_sheet_add_picture(TsrSheet *sheet, const TsrScene *scene, const char *caption);

/* Rows go into the table that was last begun. Both take a list that ends in NULL. */
void tsr_sheet_begin_table(TsrSheet *sheet, const char *const *headings);
void tsr_sheet_add_row(TsrSheet *sheet, const char *const *cells);

/* A table of the stepper's values at steps 0 to `last`. It moves the stepper. */
void tsr_sheet_add_trace(TsrSheet *sheet, TsrStepper *stepper, guint last);

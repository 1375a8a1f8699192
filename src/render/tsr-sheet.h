/*
 * What is to be printed, as a list of blocks: text, pictures and tables.
 *
 * A sheet knows nothing of paper, so it can be made on any thread. TsrPages lays it out.
 */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-run.h"

typedef enum {
    TSR_BLOCK_TITLE,
    TSR_BLOCK_SUBTITLE,
    TSR_BLOCK_HEADING,
    TSR_BLOCK_PARAGRAPH,
    TSR_BLOCK_REMARK,
    TSR_BLOCK_KEY,     /* small print that is as black as a paragraph */
    TSR_BLOCK_CAPTION, /* a paragraph with a teacher's marks of emphasis */
    TSR_BLOCK_CODE,
    TSR_BLOCK_SMALL_CODE,
    TSR_BLOCK_GALLERY,
    TSR_BLOCK_TABLE,
    TSR_BLOCK_FORM,   /* a table that is ruled into boxes */
    TSR_BLOCK_BLANKS, /* lines to write on, side by side; tabs part their labels */
    TSR_BLOCK_FIGURE, /* a picture; what follows is set beside it, up to a figure or part */
    TSR_BLOCK_COLUMN, /* what follows, up to the next of these or a new page, is half a page wide */
    TSR_BLOCK_CLEAR,  /* ends a figure or a column, so that what follows has the whole width */
    TSR_BLOCK_RULE,   /* the same, with a line across the page */
    TSR_BLOCK_GROUP,  /* what follows, up to the next of these, stays on one page if it is short */
    TSR_BLOCK_CUT_OUTS, /* a picture that comes last on its page, and reaches down to the foot */
    TSR_BLOCK_PAGE_BREAK,
    TSR_BLOCK_PART, /* a new page; its text names that page and the following ones at their foot */
} TsrBlockKind;

typedef struct {
    TsrFigure *figure;
    char *caption; /* may be NULL */
} TsrPicture;

typedef struct {
    TsrBlockKind kind;
    char *text;
    GPtrArray *items;       /* a gallery's TsrPicture, or a table's rows as GStrv, headings first */
    int per_row;            /* of a gallery */
    double share;           /* of a figure */
    double max_height;      /* of its pictures, in points */
    guint64 text_columns;   /* the set of a table's columns that hold no numbers */
    gboolean is_to_fill_in; /* a table's cells have room for handwriting */
} TsrBlock;

typedef struct TsrSheet {
    char *title;
    GPtrArray *blocks;
    GArray *kept;
    guint max_rows;     /* of a trace */
    gboolean for_table; /* only its tables are wanted, so what paper shows in pictures needs one */
    gboolean has_solution;
    gboolean is_to_scale;   /* it states a size in millimetres, so it must not shrink */
    const char *unfinished; /* why a solver gave up or a trace was cut short, or NULL */
} TsrSheet;

/* It has no blocks until a part is begun. `title` names it as a whole. */
TsrSheet *tsr_sheet_new(const char *title);
void tsr_sheet_free(TsrSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSheet, tsr_sheet_free)

/* Makes the sheet the owner of something that its pictures point to, and returns it. */
gpointer tsr_sheet_keep(TsrSheet *sheet, gpointer data, GDestroyNotify free_data);

void tsr_sheet_add_text(TsrSheet *sheet, TsrBlockKind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Pictures go into the gallery that was last begun. The figure is copied. */
void tsr_sheet_begin_gallery(TsrSheet *sheet, int per_row, double max_height);
void tsr_sheet_add_picture(TsrSheet *sheet, const TsrFigure *figure, const char *caption);

/* A picture that takes `share` of the page's width. */
void tsr_sheet_begin_figure(TsrSheet *sheet, const TsrFigure *figure, double share,
                            double max_height);

/* A picture with tiles along its bottom edge. `height` is what it would like to have at least. */
void tsr_sheet_add_cut_outs(TsrSheet *sheet, const TsrFigure *figure, double height);

/* Columns are set two abreast, and none is split between pages. */
void tsr_sheet_begin_column(TsrSheet *sheet);

/* Ends a figure or a column. */
void tsr_sheet_clear_floats(TsrSheet *sheet);

/* Keeps what follows together. A rule sets it apart from what is above. */
void tsr_sheet_begin_group(TsrSheet *sheet, gboolean has_rule);

/* Starts a new page, so that a puzzle can be handed out without what follows it. */
void tsr_sheet_break_page(TsrSheet *sheet);

/* Starts a new page under a title of its own. */
void tsr_sheet_begin_part(TsrSheet *sheet, const char *title, const char *subtitle);

/* Rows go into the table that was last begun. These take a list that ends in NULL. */
void tsr_sheet_begin_table(TsrSheet *sheet, const char *const *headings);

void tsr_sheet_add_row(TsrSheet *sheet, const char *const *cells);

/* For building such a list. */
void tsr_cells_add_number(GStrvBuilder *cells, guint number);

/* Makes the last table one to be filled in by hand. */
void tsr_sheet_leave_room_to_write(TsrSheet *sheet);

/* A spreadsheet gets that column as text, even where it looks like a number, as 0201 does. */
void tsr_sheet_set_text_column(TsrSheet *sheet, guint column);

/* Follows a table of steps 0 to `last`, and says so if `max_rows` has cut it short. */
void tsr_sheet_end_steps(TsrSheet *sheet, guint last);

/* Where there is nothing to list, this gives a sheet that is `for_table` a table that says why. */
void tsr_sheet_add_result_table(TsrSheet *sheet, const char *result);

/* A table to be filled in, with a column for each number from `first` to `last`. */
void tsr_sheet_begin_form(TsrSheet *sheet, const char *label, guint first, guint last);
void tsr_sheet_add_blank_row(TsrSheet *sheet, const char *label);

/* A table of the stepper's values at steps 0 to `last`. It moves the stepper. */
void tsr_sheet_add_trace(TsrSheet *sheet, TsrStepper *stepper, guint last);

/*
 * Runs an algorithm, and keeps the run as long as the sheet. A run has only one figure, which the
 * sheet points to, so do not draw another step of it after adding its picture.
 */
TsrRun *tsr_sheet_keep_run(TsrSheet *sheet, const TsrAlgorithm *algorithm, TsrDocument *document,
                           TsrRunOptions options, TsrJob *job, GError **error);

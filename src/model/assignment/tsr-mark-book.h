/* The marks of a class in one assignment. Once it is made it never changes. */
#pragma once

#include "tsr-roster.h"

typedef struct {
    TsrAssignment *assignment;
    GPtrArray *rows; /* of TsrPupilRow */
} TsrMarkBook;

/* `path` is a folder or a ZIP file. It uses every core. */
TsrMarkBook *tsr_mark_book_new(TsrAssignment *assignment, const char *path, TsrJob *job,
                               GError **error);
TsrMarkBook *tsr_mark_book_ref(TsrMarkBook *book);
void tsr_mark_book_unref(TsrMarkBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrMarkBook, tsr_mark_book_unref)

/* The same as work for a job, whose input is made by tsr_mark_book_order(). */
extern const TsrWork TSR_MARK_BOOK_WORK;
gpointer tsr_mark_book_order(TsrAssignment *assignment, const char *path);

static inline const TsrMark *tsr_pupil_row_get_mark(const TsrPupilRow *row, guint task)
{
    return &g_array_index(row->marks, TsrMark, task);
}

/* What the pupil did in a task, which may be nothing. */
const TsrWorkDone *tsr_pupil_row_get_work(const TsrPupilRow *row, guint task);

/* The mean of the scores, from 0 to 100. */
double tsr_pupil_row_get_mean(const TsrPupilRow *row);

typedef struct {
    guint task;
    const char *mistake;
    guint n_pupils;
} TsrCommonMistake;

/* Each first mistake in each task, as TsrCommonMistake, with the commonest first. */
GArray *tsr_mark_book_list_mistakes(const TsrMarkBook *book);

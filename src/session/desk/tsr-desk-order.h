/* What a desk is opened for. */
#pragma once

#include "assignment/tsr-answers.h"
#include "document/tsr-activity.h"

typedef enum {
    TSR_DESK_HOMEWORK, /* a pupil gives their name, does the tasks, and hands them in */
    TSR_DESK_TRIAL,    /* the same tasks, for the teacher who is setting them; nothing is kept */
    TSR_DESK_PRACTICE, /* endless exercises, with all the help that there is */
    TSR_DESK_SHEET,    /* the exercises of a printed sheet, to check an answer */
    TSR_DESK_REVIEW,   /* a teacher replays a pupil's answers */
} TsrDeskPurpose;

/* A desk copies what it needs of this. */
typedef struct {
    TsrDeskPurpose purpose;
    TsrAssignment *assignment; /* for homework, a trial or a review */
    guint first_task;
    const TsrAnswers *answers;   /* for a review */
    const char *tab;             /* for practice */
    TsrWorksheetOrder worksheet; /* whose last sheet is wanted */
} TsrDeskOrder;

/* A copy of its assignment; or for practice or a sheet, one that is made up. */
TsrAssignment *tsr_desk_order_dup_assignment(const TsrDeskOrder *order);

/* A task with a seed that nobody has chosen. */
TsrAssignmentTask *tsr_draw_task(const TsrGenerator *generator, guint difficulty);

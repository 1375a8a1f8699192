/* Who has handed in what: a row for each file of answers, and for each pupil who has none. */
#pragma once

#include "tsr-answers.h"
#include "tsr-course-site.h"

typedef struct TsrPupilRow TsrPupilRow;
struct TsrPupilRow {
    char *pupil;
    char *id;   /* from the course site; empty if there is none */
    char *file; /* the path of the answers */
    char *note; /* what is amiss, in translated sentences; empty if nothing is */
    TsrCourseSite site;
    gboolean is_misnamed; /* the site has another name than the file has */
    gboolean is_borrowed; /* and the name in the file is another participant's too */
    TsrAnswers *answers;  /* NULL if there are none that can be marked */
    GArray *marks;        /* of TsrMark, for each task; the mark book fills it in */
    TsrPupilRow *twin;    /* the last row before it that is the same pupil's, or NULL */
    gboolean counts;      /* towards the class's figures: it is the pupil's own, and their best */
};

void tsr_pupil_row_add_note(TsrPupilRow *row, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Returns TsrPupilRow, in the order of the names. `path` is as for tsr_hand_ins_read(). */
GPtrArray *tsr_roster_take(TsrAssignment *assignment, const char *path, TsrJob *job,
                           GError **error);

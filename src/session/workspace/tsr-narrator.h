/* The words round the picture, for the inspector, a lesson and a screen reader. Emits "changed". */
#pragma once

#include "tsr-workspace.h"

#define TSR_TYPE_NARRATOR (tsr_narrator_get_type())
G_DECLARE_FINAL_TYPE(TsrNarrator, tsr_narrator, TSR, NARRATOR, GObject)

/* Anyone may read these fields. */
struct _TsrNarrator {
    GObject parent_instance;
    TsrWorkspace *workspace;
    TsrStep *step; /* the present one */

    /* Properties: about the front document and its step; */
    char *name;
    char *file_state;
    char *remarks;
    char *why;
    char *description; /* the same with any question and its choices */

    /* about the lesson; */
    char *lesson_name;
    char *lesson_state;
    char *notes;
    char *scene_title;
    char *caption;
    char *place;

    /* and what a class reads below the picture. */
    char *speech;
    char *headline;
    char *tally;
};

TsrNarrator *tsr_narrator_new(TsrWorkspace *workspace);

/* What a figure shows, in words. For a tree or a chart, the step's values stand in. */
char *tsr_narrator_dup_picture(TsrNarrator *self, const TsrFigure *figure);

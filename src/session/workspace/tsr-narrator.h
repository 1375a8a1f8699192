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
    TsrDocument *document;
    char *first_note; /* as that document was first shown */

    /* Properties: about the front document and its step; */
    char *name;
    char *file_state;
    char *remarks;
    char *banner; /* these four never repeat one another */
    char *headline;
    char *note;
    char *why;         /* or else a question about the step */
    char *description; /* for a screen reader: the last of those, with any choices */
    gboolean has_run;  /* its pseudo-code and values are worth showing */
    gboolean offers_next;

    /* about the lesson; */
    char *lesson_name;
    char *lesson_state;
    char *notes;
    char *scene_title;
    char *caption; /* markup */
    char *place;

    /* the teacher's own question, as markup; */
    char *question;
    char *feedback;

    /* and what a class reads below the picture. */
    gboolean has_speech;
    char *task; /* above the picture */
    char *speech;
    char *summary;
    char *tally;
};

TsrNarrator *tsr_narrator_new(TsrWorkspace *workspace);

/* One answer to the teacher's own question, as markup with its letter; NULL after the last. */
char *tsr_narrator_dup_choice(TsrNarrator *self, guint index);

/* What a figure shows, in words. For a tree or a chart, the step's values stand in. */
char *tsr_narrator_dup_picture(TsrNarrator *self, const TsrFigure *figure);

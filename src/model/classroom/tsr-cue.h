/*
 * One scene of a lesson: a document, an algorithm, a stretch of its steps, and what to say.
 *
 * It is called a cue here because a TsrScene is a picture. Once it is in a lesson neither it nor
 * its document changes, so a tab is given a copy of that.
 */
#pragma once

#include "tsr-document.h"

/* As a step, the last of the run. */
#define TSR_LAST_STEP G_MAXUINT

enum { TSR_CUE_MOST_CHARACTERS = 2000, TSR_CUE_MOST_ZOOM = 6 };

typedef enum {
    TSR_CUE_PREDICT = 1 << 0,
    TSR_CUE_HIDE_ANSWERS = 1 << 1,
    TSR_CUE_INSPECTOR = 1 << 2,
    TSR_CUE_SKIP = 1 << 3, /* the clicker goes from event to event */
} TsrCueOptions;

typedef struct {
    TsrDocument *document;
    guint algorithm; /* an index into those of the document's activity */
    guint step;
    guint until; /* the last step that a presentation goes to; never before `step` */
    TsrCueOptions options;
    int zoom;     /* in steps of Zoom In */
    guint32 seed; /* for a board's random tiles */

    /* Each is one line, or NULL. */
    char *title;
    char *caption; /* for the class */
    char *note;    /* for the teacher */
    char *input;   /* for a program; it may be empty */

    char *comments; /* the lines of the file that follow it, or NULL */
} TsrCue;

TsrCue *tsr_cue_new(void);
TsrCue *tsr_cue_copy(const TsrCue *cue);
TsrCue *tsr_cue_ref(TsrCue *cue);
void tsr_cue_unref(TsrCue *cue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrCue, tsr_cue_unref)

/* Sets one of its texts, as a single line that is within the limit. */
void tsr_cue_set_text(char **field, const char *text);
void tsr_cue_set_input(TsrCue *cue, const char *text);

/* Its title, or else its document's. */
char *tsr_cue_dup_title(const TsrCue *cue);

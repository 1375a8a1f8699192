/*
 * One scene of a lesson: a document, an algorithm, a stretch of its steps, and what to say.
 *
 * Once it is in a lesson neither it nor its document changes, so a session is given a copy of that.
 */
#pragma once

#include "run/tsr-algorithm.h"
#include "run/tsr-stepper.h"
#include "tsr-ink.h"
#include "tsr-section.h"

/* As a step, the last of the run. */
#define TSR_LAST_STEP G_MAXUINT

enum { TSR_SCENE_MAX_ZOOM = 6, TSR_SCENE_MAX_CHOICES = 5 };

typedef enum {
    TSR_SCENE_PREDICT = 1 << 0,
    TSR_SCENE_HIDE_ANSWERS = 1 << 1,
    TSR_SCENE_INSPECTOR = 1 << 2,
    TSR_SCENE_SKIP = 1 << 3, /* the clicker goes from event to event */
} TsrSceneOptions;

#define TSR_TYPE_SCENE (tsr_scene_get_type())
G_DECLARE_FINAL_TYPE(TsrScene, tsr_scene, TSR, SCENE, GObject)

struct _TsrScene {
    GObject parent_instance;
    TsrDocument *document;
    const TsrAlgorithm *algorithm;
    guint step;
    guint until; /* the last step that a presentation goes to; never before `step` */
    TsrSceneOptions options;
    int zoom;     /* in steps of Zoom In */
    guint32 seed; /* for a board's random tiles */
    TsrSearchOptions search;
    guint node; /* from 1: the one of a search that is chosen at its first step; or 0 */

    /* Each is one line, or NULL. */
    char *title;
    char *caption; /* for the class */
    char *note;    /* for the teacher */
    char *input;   /* for a program; it may be empty */

    TsrQuestion *question; /* the teacher's own, which is asked before any step; or NULL */
    TsrInk *ink;
    char *comments; /* the lines of the file that follow it, or NULL */
};

TsrScene *tsr_scene_new(void);
TsrScene *tsr_scene_copy(const TsrScene *scene);

/* These tidy their texts as tsr_prose_set() does, and take empty ones too. */
void tsr_scene_set_input(TsrScene *scene, const char *text);

/* Starts its question afresh, with no choices. */
void tsr_scene_set_question(TsrScene *scene, const char *prompt, const char *reason);
void tsr_scene_add_choice(TsrScene *scene, const char *label, gboolean is_right);

/* Why its question cannot be asked, or NULL. */
const char *tsr_scene_check_question(const TsrScene *scene);

/* Where one click leads from the stepper's position, forward (1) or back (-1), within the scene. */
guint tsr_scene_find_step(const TsrScene *scene, TsrStepper *stepper, int direction);

/* They refer to the scene. */
TsrRunOptions tsr_scene_get_run_options(const TsrScene *scene);

/* Its title, or else its document's. */
char *tsr_scene_dup_title(const TsrScene *scene);

/* Whether it has more to show than the teacher's question, which is then put away. */
gboolean tsr_scene_has_more_than_question(const TsrScene *scene);

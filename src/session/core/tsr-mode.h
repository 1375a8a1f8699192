/*
 * One way of using a document, such as Play or Edit: its own state, its input, and its run.
 *
 * Input and actions only change that state or the document. After each of them the session calls
 * `get_run` and then `show`, which work out from the state all that is to be seen.
 *
 * Emits "changed" when a property has been written or a task has finished, and "job-started".
 */
#pragma once

#include "classroom/tsr-scene.h"
#include "tsr-actions.h"
#include "tsr-key.h"
#include "tsr-properties.h"
#include "tsr-sheets.h"
#include "tsr-task.h"

typedef struct _TsrSession TsrSession;
typedef struct _TsrMode TsrMode;

/* What a mode shows. */
typedef struct {
    TsrFigure *figure; /* the run's, to which the mode may add a cursor or a tile in the hand */
    TsrFigure *side;   /* a smaller figure beside that, or NULL; at first, the run's */
    const char *side_label; /* its name, for a screen reader */
    GString *headline;
    GString *note;
    const char *banner;    /* news that stands out, such as a win; or NULL */
    const char *task;      /* what a player is asked to do, for when the note is out of sight */
    gboolean has_timeline; /* at first, whether the run has steps */
    gboolean plays_itself; /* the mode has its own Go and speed, so the timeline needs none */
    gboolean is_moving;    /* it changes at every frame */
    gboolean is_ticking;   /* the words change by themselves, as a timer's do */
    GPtrArray *disabled;   /* the names of actions */
} TsrDisplay;

/* The actions of the present mode are enabled, unless this says otherwise. */
void tsr_display_enable(TsrDisplay *display, const char *action, gboolean enabled);

/* What a pointer does on one figure. Points are in the figure's world. Any of these may be NULL. */
typedef struct {
    gboolean (*can_grab)(TsrMode *self, TsrXY at);
    void (*press)(TsrMode *self, TsrXY at, gboolean secondary);
    void (*drag)(TsrMode *self, TsrXY at);
    void (*release)(TsrMode *self);
} TsrPointerInput;

/* All but `id` and `get_run` are optional. */
typedef struct {
    GObjectClass parent_class;
    const char *id;
    const TsrAction *actions;

    /* Every mode hears of a new document, and of each edit. */
    void (*load)(TsrMode *self);
    void (*edited)(TsrMode *self);

    /* It has been chosen, perhaps once more or with another algorithm; and it has been left. */
    void (*enter)(TsrMode *self);
    void (*leave)(TsrMode *self);

    /* Returns its run, which stays the mode's own, and starts any task that it needs. */
    TsrRun *(*get_run)(TsrMode *self);
    void (*show)(TsrMode *self, TsrDisplay *display);
    void (*animate)(TsrMode *self, double seconds);

    gboolean (*key)(TsrMode *self, gunichar key, gboolean shift); /* returns whether it was used */
    TsrPointerInput pointer;
    TsrPointerInput side_pointer;

    void (*reset)(TsrMode *self); /* without it, Reset goes to the first step */
    TsrHistory *(*get_history)(TsrMode *self, gboolean for_redo); /* NULL is the document's */

    /* These add what is on the screen but not in the document. */
    void (*complete_request)(TsrMode *self, TsrSheetRequest *request);
    void (*complete_scene)(TsrMode *self, TsrScene *scene);
} TsrModeClass;

struct _TsrMode {
    GObject parent_instance;
    TsrSession *session;           /* its owner */
    const TsrAlgorithm *algorithm; /* the one that is chosen, of those that it offers */
    TsrSearchOptions options;      /* what is chosen for that */
    GPtrArray *tasks;

    /* Properties */
    gboolean is_current;
    int variant;         /* the place of `algorithm` among those that it offers */
    char *variant_names; /* their titles, one on each line */
};

#define TSR_TYPE_MODE (tsr_mode_get_type())
#define TSR_MODE(object) G_TYPE_CHECK_INSTANCE_CAST(object, TSR_TYPE_MODE, TsrMode)
#define TSR_MODE_CLASS(klass) G_TYPE_CHECK_CLASS_CAST(klass, TSR_TYPE_MODE, TsrModeClass)
#define TSR_MODE_GET_CLASS(object) G_TYPE_INSTANCE_GET_CLASS(object, TSR_TYPE_MODE, TsrModeClass)
GType tsr_mode_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrMode, g_object_unref)

/* For subclasses. The mode owns the task, and cancels its work on being left. */
void tsr_mode_class_install_properties(gpointer klass, const TsrProperty *table);
TsrTask *tsr_mode_new_task(gpointer self);

/* Says that the mode has changed by some way that the session cannot see, such as a timer. */
void tsr_mode_emit_changed(gpointer self);

/* For the session. */
void tsr_mode_enable_tasks(TsrMode *self, gboolean enabled);
void tsr_mode_stop_tasks(TsrMode *self);
gboolean tsr_mode_is_working(TsrMode *self);

/*
 * A session for each activity, the one that is in front, and what they share: the timeline, the
 * quiz, the ink, and the properties "hide-answers", "predict", "tab" and "mode". Emits "shown"
 * whenever a session is brought to the front.
 *
 * Emits "changed" after any session has changed. While the timeline plays at top speed it does so
 * only ten times a second: nobody reads faster, and words would take the time that pictures need.
 */
#pragma once

#include "tsr-inker.h"
#include "tsr-timeline.h"

#define TSR_TYPE_TABS (tsr_tabs_get_type())
G_DECLARE_FINAL_TYPE(TsrTabs, tsr_tabs, TSR, TABS, GObject)

struct _TsrTabs {
    GObject parent_instance;
    GPtrArray *sessions; /* in the order of the activities */
    TsrSession *front;
    TsrQuiz *quiz;
    TsrTimeline *timeline;
    TsrInker *inker;

    /* Private, but for the properties. */
    GHashTable *last_pages; /* from a tab's id to a session */
    guint late_change;
    char *mode;
    char *tab;
    gboolean hide_answers;
    gboolean predict;
};

/* Lets a session that is none of its own be shown too. Its owner keeps it alive. */
void tsr_tabs_follow(TsrTabs *self, TsrSession *session);

/* NULL for a lesson or an assignment. */
TsrSession *tsr_tabs_find(TsrTabs *self, TsrDocument *document);
void tsr_tabs_show(TsrTabs *self, TsrSession *session);

/* Asks the class a teacher's own question about the front picture. NULL takes it back. */
void tsr_tabs_pose(TsrTabs *self, const TsrQuestion *question);

void tsr_tabs_reset(TsrTabs *self);

/* Stops all that is running. */
void tsr_tabs_close(TsrTabs *self);

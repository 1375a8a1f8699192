/* Which parts of a window show. The properties that begin with "show-" are the user's switches. */
#pragma once

#include "tsr-tabs.h"

#define TSR_TYPE_LAYOUT (tsr_layout_get_type())
G_DECLARE_FINAL_TYPE(TsrLayout, tsr_layout, TSR, LAYOUT, GObject)

struct _TsrLayout {
    GObject parent_instance;
    TsrTabs *tabs;
    gboolean is_wide;            /* enough for the inspector and the lesson together */
    gboolean presents_inspector; /* a presentation does not change what is remembered */

    /* Properties */
    gboolean is_presenting;
    gboolean blank; /* the class sees a black screen */
    gboolean show_ink;
    gboolean show_lesson;
    gboolean show_assignment;
    gboolean show_notes; /* never unasked, since the class may be looking */
    gboolean show_inspector;
    gboolean has_toolbox; /* the ink's tools, beside the picture */
    gboolean has_lesson;
    gboolean has_assignment;
    gboolean has_speech; /* the words are under the picture, and not in the inspector */
};

TsrLayout *tsr_layout_new(TsrTabs *tabs);
void tsr_layout_set_presenting(TsrLayout *self, gboolean presenting);
void tsr_layout_set_presents_inspector(TsrLayout *self, gboolean presents);
void tsr_layout_set_wide(TsrLayout *self, gboolean wide);

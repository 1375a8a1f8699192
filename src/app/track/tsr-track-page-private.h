/* What the files that make up the Ball Track tab share. */
#pragma once

#include "track/tsr-track-document.h"
#include "track/tsr-track-game.h"
#include "track/tsr-track-scene.h"
#include "tsr-track-editor.h"
#include "tsr-track-page.h"

struct _TsrTrackPage {
    TsrPage parent_instance;
    GtkStack *mode_controls;
    GtkWidget *palette;
    GtkLabel *speed_label;
    GtkSpinButton *columns;
    GtkSpinButton *rows;

    TsrTrackGame *game;
    TsrBoard *design; /* what the game was started from */
    TsrBoard *saved;  /* as last opened or saved: what Reset goes back to in Edit mode */
    TsrTrackEditor editor;
    gboolean editing;
    guint64 play_revision;   /* of the document when Play began */
    gboolean edited_in_play; /* by Rename, Paste or Edit as Text */
    TsrTrackScene scene;
    TsrXY grip; /* where the pointer holds a tile, from the tile's corner */

    guint speed;  /* an index into the table of speeds */
    guint roller; /* the tick callback, while the ball rolls */
    gint64 rolled_until;
    AdwAnimation *glide;
    guint shown_step;
};

/* tsr-track-input.c */
extern const TsrSceneInput TSR_TRACK_INPUT;

/* Lets go of whatever the pointer or the keyboard is holding. */
void tsr_track_page_release(TsrTrackPage *self);

/* tsr-track-motion.c */
void tsr_track_page_init_motion(TsrTrackPage *self);
void tsr_track_page_show_ball(TsrTrackPage *self);
void tsr_track_page_change_speed(TsrTrackPage *self, int steps);

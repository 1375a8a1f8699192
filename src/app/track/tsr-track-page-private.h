/* What the files that make up the Ball Track tab share. */
#pragma once

#include "track/tsr-track-document.h"
#include "track/tsr-track-editor.h"
#include "track/tsr-track-figure.h"
#include "track/tsr-track-game.h"
#include "tsr-track-inquiry.h"
#include "tsr-track-page.h"
#include "tsr-track-palette.h"

typedef enum { TSR_MODE_PLAY, TSR_MODE_EDIT, TSR_MODE_SOLVE } TsrTrackMode;

struct _TsrTrackPage {
    TsrPage parent_instance;
    GtkStack *mode_controls;
    GtkDropDown *play_choice;
    GtkLabel *speed_label;
    TsrTrackPalette *palette;
    TsrStatusBar *status;
    GtkWidget *hint_button;
    GtkWidget *reveal_button;

    TsrTrackMode mode;
    TsrBoard *design; /* what the game was started from */
    TsrBoard *saved;  /* as last opened or saved: what Reset goes back to in Edit mode */
    TsrTrackFigure figure;

    /* Play */
    TsrTrackGame *played; /* which waits while Edit or Solve shows the design */
    TsrTrackGame *unplayed;
    TsrTrackGame *game;      /* the one of those two that this mode shows */
    gboolean resuming;       /* the played game is being brought to where the document has it */
    guint64 play_revision;   /* of the document when Edit was left */
    gboolean edited_in_play; /* by Rename, Paste or Edit as Text */
    TsrPlay play;
    char *record_key; /* for this design and this way of playing it */
    TsrTrackInquiry hint;

    /* Edit */
    TsrTrackEditor editor;
    TsrRoute *preview;
    GtkMenuButton *board_button;
    GtkMenuButton *rules_button;
    GtkSpinButton *columns;
    GtkSpinButton *rows;
    GtkSpinButton *stock_counts[TSR_N_TILE_KINDS];
    GtkToggleButton *stock_endless[TSR_N_TILE_KINDS];
    gboolean showing_design; /* so what the fields say is not the user's doing */

    /* Solve */
    TsrTrackInquiry verdict; /* on the design, or on the editor's draft of it */
    gboolean watching_search;
    gboolean stepper_has_answer;
    TsrTrackDiagram *diagram; /* on screen, or the hint's */
    guint diagram_step;

    /* Input */
    TsrXY grip; /* where the pointer holds a tile, from the tile's corner */
    gboolean on_map;

    /* Motion */
    guint speed;  /* an index into the table of speeds */
    guint roller; /* the tick callback, while the ball rolls */
    gint64 rolled_until;
    AdwAnimation *glide;
    guint shown_step;
    AdwAnimation *tile_glide;
    TsrXY tile_glide_from;
};

/* tsr-track-page.c */
void tsr_track_page_set_mode(TsrTrackPage *self, TsrTrackMode mode);
void tsr_track_page_set_play(TsrTrackPage *self, TsrPlay play);

/* Puts the played game in the document, to be saved with it. */
void tsr_track_page_keep_game(TsrTrackPage *self);

/* Makes `board` the design, as one edit, and frees it. NULL is ignored. */
void tsr_track_page_take_design(TsrTrackPage *self, TsrBoard *board);

/* tsr-track-actions.c */
void tsr_track_page_add_actions(TsrTrackPage *self);
void tsr_track_page_choose_tool(TsrTrackPage *self, const char *name);

/* tsr-track-blocks.c: the page's copy and paste. */
char *tsr_track_page_copy_block(TsrPage *page);
gboolean tsr_track_page_paste_block(TsrPage *page, TsrDocument *pasted);

/* tsr-track-design.c: the Board and Rules popovers. */
void tsr_track_page_init_design(TsrTrackPage *self);
void tsr_track_page_show_design(TsrTrackPage *self);

/* tsr-track-input.c: what the pointer and the keyboard both come down to. */
TsrTool tsr_track_page_get_tool(TsrTrackPage *self);
gboolean tsr_track_page_is_carrying(TsrTrackPage *self);
void tsr_track_page_press(TsrTrackPage *self, TsrCell cell, TsrTool tool);
void tsr_track_page_drag(TsrTrackPage *self, TsrCell cell);
void tsr_track_page_put(TsrTrackPage *self, TsrCell cell, TsrPieceKind kind);

/* Lets go of whatever the pointer or the keyboard is holding. */
void tsr_track_page_release(TsrTrackPage *self);
void tsr_track_page_init_input(TsrTrackPage *self);

/* tsr-track-keys.c */
gboolean tsr_track_page_on_key(gpointer page, guint keyval, gboolean shift);

/* tsr-track-levels.c */
void tsr_track_page_browse_levels(TsrTrackPage *self);

/* tsr-track-motion.c */
void tsr_track_page_init_motion(TsrTrackPage *self);
void tsr_track_page_show_ball(TsrTrackPage *self);
void tsr_track_page_change_speed(TsrTrackPage *self, int steps);

/* Shows the tile that is now in `to` coming from `from`. */
void tsr_track_page_glide_tile(TsrTrackPage *self, TsrCell from, TsrCell to);

/* tsr-track-showing.c */
void tsr_track_page_refresh(TsrPage *page);

/* tsr-track-solving.c */
void tsr_track_page_renew_stepper(TsrTrackPage *self);
void tsr_track_page_follow_solver(TsrTrackPage *self);

/* tsr-track-records.c */
char *tsr_track_dup_record_key(const TsrBoard *design, TsrPlay play);
void tsr_track_page_record_win(TsrTrackPage *self);

/* The answer to the design has been shown: that of Deduce play, or else that of all three ways. */
void tsr_track_page_give_away(TsrTrackPage *self, gboolean only_covers);

/* tsr-track-status.c */
void tsr_track_page_show_status(TsrTrackPage *self);

#include "tsr-track-session.h"

#include "track/tsr-board-format.h"
#include "tsr-game-report.h"
#include "tsr-track-board.h"
#include "tsr-track-edit.h"
#include "tsr-track-play.h"
#include "tsr-track-records.h"
#include "tsr-track-solve.h"

/* A block on the clipboard is a small board, with a comment that tells it from a whole one. */
#define BLOCK_MARK "block of pieces"

enum { PAPER_BOARD, PAPER_KIT };

struct _TsrTrackSession {
    TsrLevelSession parent_instance;
    TsrTrackPlay *play;
    TsrTrackEdit *edit;
    TsrPieceKind carried;
    TsrXY carried_at;

    /* Properties */
    char *tool;
    int opens_as; /* a TsrPlay: the way that is in use, as that is what a save keeps */
    int paper;
    gboolean has_palette;
    gboolean offers_hint;
    gboolean offers_reveal;
};

G_DEFINE_FINAL_TYPE(TsrTrackSession, tsr_track_session, TSR_TYPE_LEVEL_SESSION)

static gboolean is_in(TsrTrackSession *self, gpointer mode)
{
    return tsr_session_get_mode(TSR_SESSION(self)) == mode;
}

/* The palette */

void tsr_track_session_get_stock(TsrTrackSession *self, const int **stock, const int **left)
{
    *stock = NULL;
    if (is_in(self, self->play))
        tsr_track_play_get_pieces(self->play, stock);
    *left = *stock != NULL
                ? tsr_track_game_get_board(tsr_track_play_get_game(self->play))->rules.stock
                : NULL;
}

const TsrRules *tsr_track_session_get_rules(TsrTrackSession *self)
{
    return &tsr_track_design_of(self->edit)->rules;
}

void tsr_track_session_set_stock(TsrTrackSession *self, TsrPieceKind kind, int count)
{
    tsr_track_edit_set_stock(self->edit, kind, count);
}

static void on_tool_chosen(TsrTrackSession *self)
{
    TsrPieceKind kind = TSR_PIECE_NONE;

    if (is_in(self, self->edit))
        tsr_track_edit_set_tool(self->edit, self->tool);
    else if (tsr_piece_kind_from_token(self->tool, strlen(self->tool), &kind) &&
             kind != TSR_PIECE_NONE)
        tsr_track_play_set_piece(self->play, kind);
}

void tsr_track_session_carry(TsrTrackSession *self, TsrPieceKind kind, const TsrXY *at,
                             gboolean is_dropped)
{
    gboolean lands = is_dropped && at != NULL &&
                     tsr_board_contains(tsr_track_design_of(self->edit), tsr_track_cell_at(*at));

    self->carried = at != NULL && !is_dropped ? kind : TSR_PIECE_NONE;
    self->carried_at = at != NULL ? *at : (TsrXY){0, 0};
    if (lands && is_in(self, self->edit))
        tsr_track_edit_put(self->edit, tsr_track_cell_at(*at), kind);
    else if (lands && is_in(self, self->play))
        tsr_track_play_put(self->play, tsr_track_cell_at(*at), kind);
    tsr_mode_emit_changed(self->edit);
}

static void show(TsrSession *session, TsrDisplay *display)
{
    TsrTrackSession *self = TSR_TRACK_SESSION(session);
    gboolean is_playing = is_in(self, self->play);
    gboolean is_editing = is_in(self, self->edit);
    TsrTrackGame *game = tsr_track_play_get_game(self->play);
    gboolean is_deducing = tsr_track_game_get_play(game) == TSR_PLAY_DEDUCE;

    if (is_playing || is_editing) {
        ((TsrTrackFigure *)display->figure)->ghost = self->carried;
        ((TsrTrackFigure *)display->figure)->ghost_at = self->carried_at;
    }
    tsr_track_play_check_fairness(self->play);
    tsr_store_string(self, &self->tool,
                     is_editing ? tsr_track_edit_get_tool(self->edit)
                                : tsr_piece_kind_get_token(tsr_track_play_get_piece(self->play)));
    tsr_store_int(self, &self->has_palette,
                  is_editing ||
                      (is_playing && tsr_track_play_get_pieces(self->play, &(const int *){NULL})));
    tsr_store_int(self, &self->opens_as, (int)tsr_track_game_get_play(game));
    tsr_store_int(self, &self->offers_hint, is_playing && !is_deducing);
    tsr_store_int(self, &self->offers_reveal, is_playing && is_deducing);
    tsr_level_session_set_won(TSR_LEVEL_SESSION(self),
                              is_playing && tsr_game_report_get_win(game) != NULL);
}

/* The clipboard */

static char *copy_part(TsrSession *session)
{
    g_autoptr(TsrBoard) block = tsr_track_edit_copy_block(TSR_TRACK_SESSION(session)->edit);

    if (block == NULL)
        return NULL;

    GString *text = g_string_new(NULL);
    tsr_board_format_write(block, text);
    return g_string_free(g_string_append(text, "# " BLOCK_MARK "\n"), FALSE);
}

static gboolean paste_part(TsrSession *session, TsrDocument *pasted)
{
    TsrTrackSession *self = TSR_TRACK_SESSION(session);
    g_autofree char *remarks = tsr_document_dup_remarks(pasted);

    if (!g_str_equal(remarks, BLOCK_MARK))
        return FALSE;
    tsr_session_set_mode(session, self->edit);
    tsr_track_edit_paste_block(self->edit,
                               tsr_track_document_get_board(TSR_TRACK_DOCUMENT(pasted)));
    return TRUE;
}

/* The session */

/* There is nothing to play on a new board. */
static void load(TsrSession *session)
{
    TsrTrackSession *self = TSR_TRACK_SESSION(session);

    if (tsr_board_has_tiles(tsr_track_design_of(self->edit)))
        tsr_session_set_mode(session, self->play);
    else
        tsr_session_set_mode(session, self->edit);
}

static void follow_scene(TsrSession *session, const TsrScene *scene)
{
    tsr_track_play_resume(TSR_TRACK_SESSION(session)->play, scene->seed,
                          g_str_equal(scene->algorithm->id, "ball-reversed"));
}

/* Unlike trying a way in Play, this is an edit. */
static void on_opens_as(TsrTrackSession *self)
{
    int play = self->opens_as;

    tsr_session_apply(TSR_SESSION(self), tsr_track_document_move_set_play(
                                             tsr_track_document_of(self->edit), (TsrPlay)play));
    g_object_set(self->play, "way", play, NULL);
}

/* A board opens in the way of play that it was saved in. A scene's is only being tried. */
static void prepare_save(TsrSession *session)
{
    if (!tsr_session_is_from_lesson(session))
        tsr_track_play_keep_way(TSR_TRACK_SESSION(session)->play);
}

static const char *saved(TsrSession *session)
{
    tsr_track_edit_mark_saved(TSR_TRACK_SESSION(session)->edit);
    return NULL;
}

static void complete_request(TsrSession *session, TsrSheetRequest *request)
{
    request->as_kit = TSR_TRACK_SESSION(session)->paper == PAPER_KIT;
    if (request->solution)
        tsr_track_give_away(tsr_track_design_of(TSR_TRACK_SESSION(session)->edit), FALSE);
    tsr_track_play_check_fairness(TSR_TRACK_SESSION(session)->play);
}

static void tsr_track_session_class_init(TsrTrackSessionClass *klass)
{
    static const char *const PAPERS[] = {"board", "kit", NULL};
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrTrackSession, tool, STRING, on_tool_chosen),
        TSR_CHOICE(TsrTrackSession, opens_as, TSR_PLAY_TOKENS, on_opens_as),
        TSR_CHOICE(TsrTrackSession, paper, PAPERS, NULL),
        TSR_READABLE(TsrTrackSession, has_palette, BOOLEAN),
        TSR_READABLE(TsrTrackSession, offers_hint, BOOLEAN),
        TSR_READABLE(TsrTrackSession, offers_reveal, BOOLEAN),
        {NULL},
    };
    TsrSessionClass *session_class = TSR_SESSION_CLASS(klass);

    tsr_session_class_install_properties(klass, PROPERTIES);
    session_class->load = load;
    session_class->show = show;
    session_class->complete_request = complete_request;
    session_class->follow_scene = follow_scene;
    session_class->prepare_save = prepare_save;
    session_class->saved = saved;
    session_class->copy_part = copy_part;
    session_class->paste_part = paste_part;
}

static void tsr_track_session_init(TsrTrackSession *self)
{
    self->play = tsr_session_add_mode(self, TSR_TYPE_TRACK_PLAY);
    self->edit = tsr_session_add_mode(self, TSR_TYPE_TRACK_EDIT);
    tsr_session_add_mode(self, TSR_TYPE_TRACK_SOLVE);
}

#include "tsr-track-document.h"

#include "base/tsr-macros.h"
#include "text/tsr-text.h"
#include "tsr-board-format.h"
#include "tsr-game-format.h"
#include "tsr-instructions.h"

typedef struct {
    TsrBoard *board;
    int par;
} Design;

struct _TsrTrackDocument {
    TsrDocument parent_instance;
    Design design;
    char *instructions;
};

G_DEFINE_FINAL_TYPE(TsrTrackDocument, tsr_track_document, TSR_TYPE_DOCUMENT)

static void take_instructions(TsrDocument *document, char *instructions)
{
    g_free(TSR_TRACK_DOCUMENT(document)->instructions);
    TSR_TRACK_DOCUMENT(document)->instructions = instructions;
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    Design *design = &TSR_TRACK_DOCUMENT(document)->design;

    take_instructions(document, tsr_instructions_read(reader));
    design->board = tsr_board_format_read(reader, error);
    if (design->board == NULL || !tsr_rules_format_read(reader, design->board, &design->par, error))
        return FALSE;

    g_autoptr(TsrTrackGame) game = tsr_track_game_new(design->board, 0);
    if (tsr_game_format_read(game, design->board, 0, reader))
        reader->progress = tsr_game_format_dup(game);
    return TRUE;
}

static void write_text(TsrDocument *document, GString *text)
{
    const Design *design = &TSR_TRACK_DOCUMENT(document)->design;

    tsr_board_format_write(design->board, text);
    tsr_rules_format_write(&design->board->rules, design->par, text);
    tsr_instructions_write(TSR_TRACK_DOCUMENT(document)->instructions, text);
}

static void copy(TsrDocument *document, TsrDocument *from)
{
    const Design *design = &TSR_TRACK_DOCUMENT(from)->design;

    TSR_TRACK_DOCUMENT(document)->design = (Design){tsr_board_copy(design->board), design->par};
    take_instructions(document, g_strdup(TSR_TRACK_DOCUMENT(from)->instructions));
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(Design, TSR_TRACK_DOCUMENT(document)->design, TSR_TRACK_DOCUMENT(other)->design);
    TSR_SWAP(char *, TSR_TRACK_DOCUMENT(document)->instructions,
             TSR_TRACK_DOCUMENT(other)->instructions);
}

static void tsr_track_document_finalize(GObject *object)
{
    g_free(TSR_TRACK_DOCUMENT(object)->design.board);
    g_free(TSR_TRACK_DOCUMENT(object)->instructions);
    G_OBJECT_CLASS(tsr_track_document_parent_class)->finalize(object);
}

static void tsr_track_document_class_init(TsrTrackDocumentClass *klass)
{
    static const char *const KEYS[] = {"play", "rule", "stock", "par", NULL};
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_track_document_finalize;
    document_class->suffix = ".board";
    document_class->syntax = (TsrSyntax){TSR_NOTES_COMMENTED, .reserved = KEYS};
    document_class->recognise = tsr_board_format_recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->copy = copy;
    document_class->exchange = exchange;
}

static void tsr_track_document_init(TsrTrackDocument *self)
{
    self->instructions = g_strdup("");
}

/* The board of a game may have a tile in the hand, and guesses. */
static TsrBoard *dup_design(const TsrBoard *board)
{
    TsrBoard *design = tsr_board_copy(board);

    for (int i = 0; i < design->columns * design->rows; i++) {
        design->pieces[i].held = false;
        design->pieces[i].guess = TSR_PIECE_NONE;
    }
    return design;
}

TsrDocument *tsr_track_document_new(const TsrBoard *board, int par)
{
    TsrTrackDocument *self = g_object_new(TSR_TYPE_TRACK_DOCUMENT, NULL);

    self->design = (Design){dup_design(board), par};
    return TSR_DOCUMENT(self);
}

const TsrBoard *tsr_track_document_get_board(TsrTrackDocument *self)
{
    return self->design.board;
}

int tsr_track_document_get_par(TsrTrackDocument *self)
{
    return self->design.par;
}

const char *tsr_track_document_get_instructions(TsrTrackDocument *self)
{
    return self->instructions;
}

typedef struct {
    TsrMove base;
    Design design;
    char *game;
} NewDesign;

static void new_design_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(Design, ((NewDesign *)move)->design, TSR_TRACK_DOCUMENT(subject)->design);
    tsr_document_swap_progress(subject, &((NewDesign *)move)->game);
}

static void new_design_clear(TsrMove *move)
{
    g_free(((NewDesign *)move)->design.board);
    g_free(((NewDesign *)move)->game);
}

TsrMove *tsr_track_document_move_set_board(TsrTrackDocument *self, const TsrBoard *board)
{
    if (tsr_board_equal(board, self->design.board))
        return NULL;

    NewDesign move = {
        {new_design_swap, new_design_clear}, {dup_design(board), TSR_NO_PAR}, g_strdup("")};
    return g_memdup2(&move, sizeof move);
}

typedef struct {
    TsrMove base;
    char *instructions;
} NewInstructions;

static void new_instructions_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(char *, ((NewInstructions *)move)->instructions,
             TSR_TRACK_DOCUMENT(subject)->instructions);
}

static void new_instructions_clear(TsrMove *move)
{
    g_free(((NewInstructions *)move)->instructions);
}

TsrMove *tsr_track_document_move_set_instructions(TsrTrackDocument *self, const char *typed)
{
    g_autofree char *tidy = tsr_text_dup_tidy(typed);

    if (g_str_equal(tidy, self->instructions))
        return NULL;

    NewInstructions move = {{new_instructions_swap, new_instructions_clear},
                            g_steal_pointer(&tidy)};
    return g_memdup2(&move, sizeof move);
}

typedef struct {
    TsrMove base;
    TsrPlay play;
} NewPlay;

static void new_play_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(TsrPlay, ((NewPlay *)move)->play,
             TSR_TRACK_DOCUMENT(subject)->design.board->rules.play);
}

TsrMove *tsr_track_document_move_set_play(TsrTrackDocument *self, TsrPlay play)
{
    NewPlay move = {{new_play_swap}, play};

    return play != self->design.board->rules.play ? g_memdup2(&move, sizeof move) : NULL;
}

#include "tsr-track-document.h"

#include "tsr-board-format.h"
#include "tsr-macros.h"

typedef struct {
    TsrBoard *board;
    int par;
} Design;

const char *const TSR_TRACK_ALGORITHM_IDS[] = {"ball", "ball-reversed", "solution", "search", NULL};

struct _TsrTrackDocument {
    TsrDocument parent_instance;
    Design design;
};

G_DEFINE_FINAL_TYPE(TsrTrackDocument, tsr_track_document, TSR_TYPE_DOCUMENT)

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    Design *design = &TSR_TRACK_DOCUMENT(document)->design;

    design->board = tsr_board_format_read(reader, error);
    if (design->board != NULL)
        tsr_rules_format_read(reader, &design->board->rules, &design->par);
    return design->board != NULL;
}

static void write_text(TsrDocument *document, GString *text)
{
    const Design *design = &TSR_TRACK_DOCUMENT(document)->design;

    tsr_board_format_write(design->board, text);
    tsr_rules_format_write(&design->board->rules, design->par, text);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(Design, TSR_TRACK_DOCUMENT(document)->design, TSR_TRACK_DOCUMENT(other)->design);
}

static void tsr_track_document_finalize(GObject *object)
{
    g_free(TSR_TRACK_DOCUMENT(object)->design.board);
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
    document_class->exchange = exchange;
}

static void tsr_track_document_init(TsrTrackDocument *self)
{
}

TsrDocument *tsr_track_document_new(const TsrBoard *board, int par)
{
    TsrTrackDocument *self = g_object_new(TSR_TYPE_TRACK_DOCUMENT, NULL);

    self->design = (Design){tsr_board_copy(board), par};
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

typedef struct {
    TsrMove base;
    Design design;
} NewDesign;

static void new_design_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(Design, ((NewDesign *)move)->design, TSR_TRACK_DOCUMENT(subject)->design);
}

static void new_design_clear(TsrMove *move)
{
    g_free(((NewDesign *)move)->design.board);
}

TsrMove *tsr_track_document_move_set_board(TsrTrackDocument *self, const TsrBoard *board)
{
    if (tsr_board_equal(board, self->design.board))
        return NULL;

    NewDesign move = {{new_design_swap, new_design_clear}, {tsr_board_copy(board), TSR_NO_PAR}};
    return g_memdup2(&move, sizeof move);
}

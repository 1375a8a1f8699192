#include "base/tsr-i18n.h"
#include "core/tsr-catalogue.h"
#include "core/tsr-examples.h"
#include "core/tsr-records.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-figure.h"
#include "track/tsr-track-generator.h"
#include "track/tsr-track-runs.h"
#include "track/tsr-track-sheet.h"
#include "track/tsr-track-skills.h"
#include "tsr-track-records.h"
#include "tsr-track-session.h"

enum { USUAL_SLIDES = 8 };

static TsrDocument *generate(int slides, guint32 seed, TsrJob *job, GError **error)
{
    g_autoptr(TsrBoard) board = tsr_track_generate(slides, seed, job, error);

    if (board == NULL)
        return NULL;

    TsrDocument *document = tsr_track_document_new(board, slides);
    g_autofree char *name = g_strdup_printf(_("Generated Board, Seed %u"), seed);

    tsr_document_apply(document, tsr_document_move_rename(document, name));
    return document;
}

static void list_levels(gboolean hide_answers, TsrCatalogueFunc func, gpointer user_data)
{
    const char *const plays[] = {C_("play", "Live"), C_("play", "Puzzle"), C_("play", "Deduce")};
    g_auto(GStrv) paths = tsr_examples_list("levels");

    for (GStrv path = paths; *path != NULL; path++) {
        g_autoptr(TsrDocument) document = tsr_examples_load(*path);
        const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
        int par = tsr_track_document_get_par(TSR_TRACK_DOCUMENT(document));
        g_autofree char *key = tsr_track_dup_record_key(board, board->rules.play);
        g_autoptr(GString) detail = g_string_new(plays[board->rules.play]);
        g_autofree char *remarks = tsr_document_dup_remarks(document);
        TsrTrackFigure figure = tsr_track_figure(board);

        if (par != TSR_NO_PAR && !hide_answers)
            g_string_append_printf(detail, " · %s %d", _("Par"), par);
        func(&(TsrCatalogueItem){*path, document, &figure.base, detail->str,
                                 hide_answers ? "" : remarks, tsr_records_get(key, &(guint){0})},
             user_data);
    }
}

static const TsrCatalogue LEVELS = {
    N_("Levels"), list_levels, N_("Or make a new board"), N_("Slides"), TSR_GENERATOR_MAX_SLIDES,
    USUAL_SLIDES, generate};

static const TsrDocumentKind DOCUMENTS[] = {
    {tsr_track_document_get_type, "6 4\nS - - - - -\n- - - - - -\n- - - - - -\n- - - - - G\n"},
    {NULL},
};

static const TsrExample EXAMPLES[] = {
    {N_("Two Gaps"), "track/two-gaps.board"},
    {N_("The Grand Tour"), "track/grand-tour.board"},
    {N_("One Straight Short"), "track/one-straight-short.board"},
    {N_("Close the Loop"), "track/loop.board"},
    {N_("The Black Box"), "track/black-box.board"},
    {NULL},
};

const TsrActivity TSR_TRACK_ACTIVITY = {
    .id = "track",
    .title = N_("Ball Track"),
    .tab = "track",
    .documents = DOCUMENTS,
    .algorithms = TSR_TRACK_ALGORITHMS,
    .examples = EXAMPLES,
    .fill_sheet = tsr_track_sheet_fill,
    .dup_heading = tsr_track_sheet_dup_heading,
    .get_session_type = tsr_track_session_get_type,
    .predict_advice = N_(
        "To predict where the ball comes out, choose Play. To predict the solver, choose Solve and Search."),
    .skills = TSR_TRACK_SKILLS,
    .generators = TSR_TRACK_GENERATORS,
    .catalogue = &LEVELS,
    .add_rules = tsr_track_sheet_add_rules,
};

/* The browser of levels, with the generator at its foot. */
#include "tsr-track-page-private.h"

#include "base/tsr-i18n.h"
#include "track/tsr-track-generator.h"
#include "tsr-examples.h"
#include "tsr-gallery.h"
#include "tsr-records.h"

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

static void add_level(TsrGallery *gallery, const char *path, gboolean hide_answers)
{
    g_autoptr(TsrDocument) document = tsr_examples_load(path);
    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
    const char *const plays[] = {C_("play", "Live"), C_("play", "Puzzle"), C_("play", "Deduce")};
    int par = tsr_track_document_get_par(TSR_TRACK_DOCUMENT(document));
    g_autofree char *key = tsr_track_dup_record_key(board, board->rules.play);
    g_autoptr(GString) detail = g_string_new(plays[board->rules.play]);
    g_autofree char *point = tsr_document_dup_remarks(document);
    TsrTrackFigure figure = tsr_track_figure(board);
    guint best = 0;

    if (par != TSR_NO_PAR && !hide_answers)
        g_string_append_printf(detail, " · %s %d", _("Par"), par);
    tsr_gallery_add(gallery,
                    &(TsrGalleryItem){path, document, &figure.base, detail->str,
                                      hide_answers ? "" : point, tsr_records_get(key, &best)});
}

void tsr_track_page_browse_levels(TsrTrackPage *self)
{
    static const TsrGenerator GENERATOR = {N_("Or make a new board"), N_("Slides"),
                                           TSR_GENERATOR_MAX_SLIDES, USUAL_SLIDES, generate};
    TsrGallery *gallery = tsr_gallery_new(TSR_PAGE(self), _("Levels"), &GENERATOR);
    g_auto(GStrv) paths = tsr_examples_list("levels");

    for (GStrv path = paths; *path != NULL; path++)
        add_level(gallery, *path, tsr_page_get_hide_answers(TSR_PAGE(self)));
    gtk_window_present(GTK_WINDOW(gallery));
}

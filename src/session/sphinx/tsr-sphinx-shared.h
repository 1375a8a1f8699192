/* What all the modes of the Sphinx tab need: the silhouette, its solution count, and its record. */
#pragma once

#include "core/tsr-session.h"
#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-document.h"

static inline TsrSphinxDocument *tsr_sphinx_document_of(gpointer mode)
{
    return TSR_SPHINX_DOCUMENT(tsr_session_get_document(TSR_MODE(mode)->session));
}

static inline TsrSilhouette *tsr_sphinx_silhouette_of(gpointer mode)
{
    return tsr_sphinx_document_get_silhouette(tsr_sphinx_document_of(mode));
}

/* Undo and Redo act on a design's own history while they can, and then on the document's. */
static inline TsrHistory *tsr_sphinx_prefer_history(TsrHistory *own, gboolean for_redo)
{
    return (for_redo ? tsr_history_can_redo(own) : tsr_history_can_undo(own)) ? own : NULL;
}

/* Makes `*held`, which may be NULL, a reference to `silhouette`. FALSE if it was that already. */
gboolean tsr_sphinx_hold(TsrSilhouette **held, TsrSilhouette *silhouette);

/* Makes a design the document's silhouette. */
void tsr_sphinx_commit(gpointer mode, TsrSilhouette *silhouette);

/* Puts all the tiles of a Sphinx document back in the tray. */
void tsr_sphinx_clear_tiles(TsrDocument *document);

/* Has `task` count the solutions, if it has not done so yet. NULL until it has. */
const TsrSolutionCount *tsr_sphinx_count(TsrTask *task, TsrSilhouette *silhouette);

/* These add words: the numbers; why there is no solution; and all that a designer is told. */
void tsr_sphinx_write_counts(GString *text, guint total, guint distinct);
void tsr_sphinx_write_why_none(GString *text, const TsrSilhouette *silhouette);
void tsr_sphinx_write_design(gpointer mode, TsrTask *counting, TsrSilhouette *silhouette,
                             TsrDisplay *display);

char *tsr_sphinx_dup_record_key(const TsrSilhouette *silhouette);

/* Notes that a solution has been shown, so that filling the silhouette earns no tick. */
void tsr_sphinx_give_away(gpointer mode);

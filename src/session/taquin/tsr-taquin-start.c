#include "tsr-taquin-start.h"

#include "base/tsr-i18n.h"

/* The depth goes in a comment, which Hide Answers covers. */
static char *dup_shuffle_notes(guint seed, guint depth)
{
    g_autofree char *name = g_strdup_printf(_("Shuffle, Seed %u"), seed);
    g_autofree char *remark = g_strdup_printf(
        ngettext("Made to be %u move from the goal.", "Made to be %u moves from the goal.", depth),
        depth);

    return depth > 0 ? g_strdup_printf("# %s\nname: %s\n", remark, name)
                     : g_strdup_printf("name: %s\n", name);
}

static guint first_number(const char *text)
{
    return (guint)g_ascii_strtoull(text + strcspn(text, G_CSET_DIGITS), NULL, 10);
}

/* Those of an example or a shuffle would be untrue of another position. The user's own are kept. */
static gboolean has_notes_of_its_own(TsrSession *session)
{
    TsrDocument *document = tsr_session_get_document(session);
    const char *name = tsr_document_get_name(document);
    g_autofree char *remarks = tsr_document_dup_remarks(document);

    if (name == NULL)
        return *remarks != '\0' || tsr_document_get_file(document) != NULL;

    g_autofree char *text = tsr_document_to_text(document);
    g_autofree char *if_shuffled = dup_shuffle_notes(first_number(name), first_number(remarks));
    return !tsr_session_has_stock_name(session) && !g_str_has_prefix(text, if_shuffled);
}

static TsrMove *move_to_start(TsrSession *session, const TsrTaquin *start,
                              const TsrTaquinRequest *shuffle)
{
    TsrTaquinDocument *document = tsr_taquin_document_of(session);

    if (has_notes_of_its_own(session))
        return tsr_taquin_document_move_set_start(document, start);

    g_autoptr(TsrDocument) bare = tsr_taquin_document_new(start);
    g_autofree char *tiles = tsr_document_to_text(bare);
    g_autofree char *notes =
        shuffle != NULL ? dup_shuffle_notes(shuffle->seed, shuffle->depth) : g_strdup("");
    g_autofree char *text = g_strconcat(notes, tiles, NULL);
    g_autoptr(TsrDocument) fresh =
        tsr_document_parse_text(TSR_TYPE_TAQUIN_DOCUMENT, text, "", NULL);

    tsr_document_apply(fresh,
                       tsr_taquin_document_move_set_photo(TSR_TAQUIN_DOCUMENT(fresh),
                                                          tsr_taquin_document_get_photo(document)));
    return tsr_document_move_replace(TSR_DOCUMENT(document), fresh);
}

void tsr_taquin_set_start(TsrSession *session, const TsrTaquin *start,
                          const TsrTaquinRequest *shuffle)
{
    TsrTaquinDocument *document = tsr_taquin_document_of(session);

    if (tsr_taquin_equal(start, tsr_taquin_document_get_start(document)))
        return;
    if (tsr_taquin_document_get_record(document)->end.moves > 0)
        tsr_session_toast(session, _("A new start clears the game; Undo brings it back"));
    tsr_document_apply(TSR_DOCUMENT(document), move_to_start(session, start, shuffle));
}

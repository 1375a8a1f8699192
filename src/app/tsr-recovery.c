#include "tsr-recovery.h"

#include "tsr-activity.h"
#include "tsr-dialogs.h"
#include "tsr-draft.h"
#include "tsr-drafting.h"
#include "tsr-drawer.h"
#include "tsr-i18n.h"
#include "tsr-text.h"

enum { MOST_LISTED = 8, LONGEST_TITLE = 60 };

typedef struct {
    TsrDocument *document;
    GKeyFile *draft;
    char *group;
} Item;

typedef struct {
    TsrWindow *window;
    GPtrArray *drawers;
    GArray *items; /* of Item */
    char *problem; /* with a draft that cannot be read, which is left where it is */
} Offer;

static void item_clear(gpointer data)
{
    Item *item = data;

    g_object_unref(item->document);
    g_key_file_unref(item->draft);
    g_free(item->group);
}

static gboolean read_drawer(Offer *offer, TsrDrawer *drawer, GError **error)
{
    g_autofree char *source = g_filename_display_name(tsr_drawer_get_path(drawer));
    g_autoptr(GBytes) bytes = tsr_drawer_read(drawer, error);
    g_autoptr(GKeyFile) draft = bytes != NULL ? tsr_draft_parse(bytes, source, error) : NULL;
    g_auto(GStrv) groups = draft != NULL ? tsr_draft_dup_groups(draft) : NULL;
    guint before = offer->items->len;

    for (guint i = 0; groups != NULL && groups[i] != NULL; i++) {
        TsrDocument *document = tsr_draft_dup_document(draft, groups[i], source, error);

        if (document == NULL) {
            g_array_set_size(offer->items, before);
            return FALSE;
        }
        Item item = {document, g_key_file_ref(draft), g_strdup(groups[i])};
        g_array_append_val(offer->items, item);
    }
    return draft != NULL;
}

static gboolean shared_a_window(const Item *a, const Item *b)
{
    return a->draft == b->draft && g_key_file_get_integer(a->draft, a->group, "window", NULL) ==
                                       g_key_file_get_integer(b->draft, b->group, "window", NULL);
}

static void recover(const Offer *offer)
{
    TsrWindow *window = offer->window;

    for (guint i = 0; i < offer->items->len; i++) {
        const Item *item = &g_array_index(offer->items, Item, i);

        if ((i > 0 && !shared_a_window(item, item - 1)) ||
            !tsr_window_has_room_for(window, item->document)) {
            window = tsr_window_new(GTK_APPLICATION(g_application_get_default()));
            gtk_window_present(GTK_WINDOW(window));
        }
        tsr_window_recover(window, item->document, item->draft, item->group);
    }
}

/* The old drafts go only once their work is in the new one. */
static void on_answered(TsrAnswer answer, gpointer user_data)
{
    g_autofree Offer *offer = user_data;

    if (offer->problem != NULL)
        tsr_window_show_toast(offer->window, offer->problem);
    if (answer == TSR_ANSWER_SAVE)
        recover(offer);
    if (answer == TSR_ANSWER_DISCARD || (answer == TSR_ANSWER_SAVE && tsr_drafting_flush()))
        for (guint i = 0; i < offer->drawers->len; i++)
            tsr_drawer_discard(g_ptr_array_index(offer->drawers, i));

    g_object_unref(offer->window);
    g_ptr_array_unref(offer->drawers);
    g_array_unref(offer->items);
    g_free(offer->problem);
}

static char *describe(const GArray *items)
{
    GString *text = g_string_new(_("Tessera ended before this work was saved:"));

    g_string_append_c(text, '\n');
    for (guint i = 0; i < MIN(items->len, MOST_LISTED); i++) {
        TsrDocument *document = g_array_index(items, Item, i).document;
        const TsrActivity *activity = tsr_activity_of(document);
        g_autofree char *title = tsr_document_dup_title(document);
        g_autofree char *brief = tsr_text_dup_short(title, strlen(title), LONGEST_TITLE);

        g_string_append_printf(text, "\n%s (%s)", brief,
                               activity != NULL ? _(activity->title) : _("Lesson"));
    }
    return g_string_free(g_string_append(text, items->len > MOST_LISTED ? "\n…" : ""), FALSE);
}

void tsr_recovery_offer(TsrWindow *window)
{
    g_autofree char *cabinet = tsr_drafting_dup_cabinet();
    Offer *offer = g_new0(Offer, 1);

    *offer = (Offer){g_object_ref(window), tsr_drawer_find_abandoned(cabinet),
                     g_array_new(FALSE, FALSE, sizeof(Item))};
    g_array_set_clear_func(offer->items, item_clear);
    for (guint i = offer->drawers->len; i-- > 0;) {
        g_autoptr(GError) error = NULL;

        if (read_drawer(offer, g_ptr_array_index(offer->drawers, i), &error))
            continue;
        g_ptr_array_remove_index(offer->drawers, i);
        g_free(offer->problem);
        offer->problem = g_strdup(error->message);
    }
    if (offer->items->len == 0) {
        on_answered(TSR_ANSWER_DISCARD, offer);
        return;
    }

    g_autofree char *body = describe(offer->items);
    tsr_dialogs_ask(
        GTK_WINDOW(window),
        (TsrQuery){_("Recover Unsaved Work?"), body, _("_Recover"), NULL, _("_Not Now")},
        on_answered, offer);
}

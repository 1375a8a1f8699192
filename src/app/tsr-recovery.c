#include "tsr-recovery.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "document/tsr-draft-store.h"
#include "document/tsr-draft.h"
#include "taquin/tsr-goal-window.h"
#include "text/tsr-text.h"
#include "tsr-dialogs.h"
#include "tsr-drafting.h"

enum { MAX_LISTED = 8, LONGEST_TITLE = 60 };

typedef struct {
    TsrDocument *document;
    GKeyFile *draft;
    char *group;
    TsrDraftStore *store;
} Item;

typedef struct {
    TsrWindow *window;
    GPtrArray *stores;
    GPtrArray *damaged; /* those of the draft stores that could not be read in full */
    GArray *items;      /* of Item */
} Offer;

static void item_clear(gpointer data)
{
    Item *item = data;

    g_object_unref(item->document);
    g_key_file_unref(item->draft);
    g_free(item->group);
}

/* FALSE if the draft store is a newer Tessera's, which is left alone. */
static gboolean read_draft_store(Offer *offer, TsrDraftStore *store)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = tsr_draft_store_read(store, NULL);
    g_autoptr(GKeyFile) draft = bytes != NULL ? tsr_draft_parse(bytes, "draft.ini", &error) : NULL;
    g_auto(GStrv) groups = draft != NULL ? tsr_draft_dup_groups(draft) : NULL;
    gboolean whole = draft != NULL;

    if (error != NULL && g_error_matches(error, TSR_ERROR, TSR_ERROR_BAD_INPUT)) {
        tsr_window_show_toast(offer->window, error->message);
        return FALSE;
    }
    for (guint i = 0; groups != NULL && groups[i] != NULL; i++) {
        TsrDocument *document = tsr_draft_dup_document(draft, groups[i], "", NULL);

        whole = whole && document != NULL;
        if (document != NULL) {
            Item item = {document, g_key_file_ref(draft), g_strdup(groups[i]), store};
            g_array_append_val(offer->items, item);
        }
    }
    if (!whole)
        g_ptr_array_add(offer->damaged, store);
    return TRUE;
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

static void clear_away(const Offer *offer, TsrDraftStore *store)
{
    if (!g_ptr_array_find(offer->damaged, store, NULL)) {
        tsr_draft_store_discard(store);
        return;
    }

    g_autofree char *path = tsr_draft_store_set_aside(store);
    g_autofree char *shown = g_filename_display_name(path);
    g_autofree char *text =
        g_strdup_printf(_("Some unsaved work could not be read. It is kept as text in %s"), shown);
    tsr_dialogs_show_error(GTK_WINDOW(offer->window), _("Could Not Recover"), text);
}

/* The old drafts go only once their work is in the new one. */
static void finish(TsrAnswer answer, Offer *given)
{
    g_autofree Offer *offer = given;

    if (answer == TSR_ANSWER_SAVE)
        recover(offer);
    if (answer == TSR_ANSWER_DISCARD || (answer == TSR_ANSWER_SAVE && tsr_drafting_flush()))
        for (guint i = 0; i < offer->stores->len; i++)
            clear_away(offer, g_ptr_array_index(offer->stores, i));

    g_object_unref(offer->window);
    g_ptr_array_unref(offer->stores);
    g_ptr_array_unref(offer->damaged);
    g_array_unref(offer->items);
}

/* If the user gives up on a goal, the drafts stay for the next start. */
static void ask_for_goals(gboolean given, gpointer user_data)
{
    Offer *offer = user_data;

    for (guint i = 0; given && i < offer->items->len; i++) {
        TsrDocument *document = g_array_index(offer->items, Item, i).document;

        if (tsr_activity_find_goalless(document, NULL) != NULL) {
            tsr_goal_window_ask(GTK_WINDOW(offer->window), document, ask_for_goals, offer);
            return;
        }
    }
    finish(given ? TSR_ANSWER_SAVE : TSR_ANSWER_CANCEL, offer);
}

static void on_answered(TsrAnswer answer, gpointer offer)
{
    if (answer == TSR_ANSWER_SAVE)
        ask_for_goals(TRUE, offer);
    else
        finish(answer, offer);
}

static char *describe(const GArray *items)
{
    GString *text = g_string_new(_("Tessera ended before this work was saved:"));

    for (guint i = 0; i < MIN(items->len, MAX_LISTED); i++) {
        const Item *item = &g_array_index(items, Item, i);
        g_autoptr(GDateTime) time = tsr_draft_store_dup_time(item->store);
        g_autofree char *when = g_date_time_format(time, "%-e %B, %H:%M");
        TsrDocument *document = item->document;
        const TsrActivity *activity = tsr_activity_of(document);
        g_autofree char *title = tsr_document_dup_title(document);
        g_autofree char *brief = tsr_text_dup_short(title, strlen(title), LONGEST_TITLE);

        if (i == 0 || item->store != item[-1].store)
            g_string_append_printf(text, "\n\n%s", when);
        g_string_append_printf(text, "\n%s (%s)", brief,
                               activity != NULL ? _(activity->title) : _("Lesson"));
    }
    return g_string_free(g_string_append(text, items->len > MAX_LISTED ? "\n…" : ""), FALSE);
}

void tsr_recovery_offer(TsrWindow *window)
{
    g_autofree char *root = tsr_drafting_dup_root();
    Offer *offer = g_new0(Offer, 1);

    *offer = (Offer){g_object_ref(window), tsr_draft_store_find_abandoned(root), g_ptr_array_new(),
                     g_array_new(FALSE, FALSE, sizeof(Item))};
    g_array_set_clear_func(offer->items, item_clear);
    for (guint i = offer->stores->len; i-- > 0;)
        if (!read_draft_store(offer, g_ptr_array_index(offer->stores, i)))
            g_ptr_array_remove_index(offer->stores, i);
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

#include "tsr-recovery.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-goalless.h"
#include "document/tsr-draft-store.h"
#include "document/tsr-draft.h"
#include "text/tsr-text.h"
#include "tsr-prompts.h"

enum { MAX_LISTED = 8, LONGEST_TITLE = 60 };

typedef struct {
    TsrDocument *document;
    char *typed; /* or NULL */
    TsrDraftStore *store;
    int window;
} Item;

typedef struct {
    TsrDrafts *drafts;
    GPtrArray *stores;
    GPtrArray *damaged; /* those of the stores that could not be read in full */
    GArray *items;
} Offer;

static void item_clear(gpointer data)
{
    g_object_unref(((Item *)data)->document);
    g_free(((Item *)data)->typed);
}

static void offer_free(gpointer data)
{
    Offer *offer = data;

    g_object_unref(offer->drafts);
    g_ptr_array_unref(offer->stores);
    g_ptr_array_unref(offer->damaged);
    g_array_unref(offer->items);
    g_free(offer);
}

/* FALSE if the store is a newer Tessera's, which is left alone. */
static gboolean read_store(Offer *offer, TsrDraftStore *store, TsrPrompter *prompter)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = tsr_draft_store_read(store, NULL);
    g_autoptr(GKeyFile) draft = bytes != NULL ? tsr_draft_parse(bytes, "draft.ini", &error) : NULL;
    g_auto(GStrv) groups = draft != NULL ? tsr_draft_dup_groups(draft) : NULL;
    gboolean is_whole = draft != NULL;

    if (error != NULL && g_error_matches(error, TSR_ERROR, TSR_ERROR_BAD_INPUT)) {
        tsr_prompter_toast(prompter, error->message);
        return FALSE;
    }
    for (GStrv group = groups; group != NULL && *group != NULL; group++) {
        Item item = {tsr_draft_dup_document(draft, *group, "", NULL), NULL, store,
                     g_key_file_get_integer(draft, *group, "window", NULL)};

        is_whole = is_whole && item.document != NULL;
        if (item.document != NULL) {
            item.typed = g_key_file_get_string(draft, *group, "typed", NULL);
            g_array_append_val(offer->items, item);
        }
    }
    if (!is_whole)
        g_ptr_array_add(offer->damaged, store);
    return TRUE;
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
                               activity != NULL          ? _(activity->title)
                               : TSR_IS_LESSON(document) ? _("Lesson")
                                                         : _("Assignment"));
    }
    return g_string_free(g_string_append(text, items->len > MAX_LISTED ? "\n…" : ""), FALSE);
}

/* Whether the document's tab has nothing of its own, or only the same file. */
static gboolean has_room_for(TsrWorkspace *workspace, TsrDocument *document)
{
    TsrDocument *rival = tsr_workspace_get_rival(workspace, document);
    GFile *file = tsr_document_get_file(rival);

    return !tsr_document_get_modified(rival) &&
           (file == NULL || (tsr_document_get_file(document) != NULL &&
                             g_file_equal(file, tsr_document_get_file(document))));
}

/* A lesson does not go to its first scene, whose tab may hold recovered work. */
static void restore(TsrWorkspace *workspace, const GArray *items)
{
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);

        if ((i > 0 && (item->store != item[-1].store || item->window != item[-1].window)) ||
            !has_room_for(workspace, item->document))
            workspace = tsr_workspace_open_another(workspace);
        tsr_workspace_show(workspace, item->document);
        if (item->typed != NULL) {
            tsr_workspace_set_typed(workspace, item->document, item->typed);
            g_signal_emit_by_name(workspace, "typing-recovered");
        } else if (workspace->typed_for != NULL) {
            tsr_workspace_show(workspace, workspace->typed_for);
        }
    }
}

static void clear_away(const Offer *offer, TsrDraftStore *store, TsrPrompter *prompter)
{
    if (!g_ptr_array_find(offer->damaged, store, NULL)) {
        tsr_draft_store_discard(store);
        return;
    }

    g_autofree char *path = tsr_draft_store_set_aside(store);
    g_autofree char *shown = g_filename_display_name(path);
    g_autofree char *text =
        g_strdup_printf(_("Some unsaved work could not be read. It is kept as text in %s"), shown);
    tsr_prompter_alert(prompter, _("Could Not Recover"), text);
}

/* The old drafts go only once their work is in the new one. */
static void finish(GTask *task, TsrAnswer answer)
{
    TsrWorkspace *workspace = g_task_get_source_object(task);
    const Offer *offer = g_task_get_task_data(task);

    if (answer == TSR_ANSWER_SAVE)
        restore(workspace, offer->items);
    if (answer == TSR_ANSWER_DISCARD ||
        (answer == TSR_ANSWER_SAVE && tsr_drafts_flush(offer->drafts)))
        for (guint i = 0; i < offer->stores->len; i++)
            clear_away(offer, offer->stores->pdata[i], workspace->prompter);
    tsr_operation_return(task, answer == TSR_ANSWER_SAVE);
}

/* If the user gives up on a goal, the drafts stay for the next start. */
static void ask_for_goals(GObject *prompter, GAsyncResult *result, gpointer task)
{
    const GArray *items = ((Offer *)g_task_get_task_data(task))->items;
    gboolean goes_on = result == NULL || tsr_operation_finish(result);

    for (guint i = 0; goes_on && i < items->len; i++) {
        TsrDocument *document = g_array_index(items, Item, i).document;

        if (tsr_find_goalless(document, NULL) != NULL) {
            tsr_prompt_goals_async(TSR_PROMPTER(prompter), document, ask_for_goals, task);
            return;
        }
    }
    finish(task, goes_on ? TSR_ANSWER_SAVE : TSR_ANSWER_CANCEL);
}

static void on_answered(GObject *prompter, GAsyncResult *result, gpointer task)
{
    TsrAnswer answer = tsr_prompter_ask_finish(result);

    if (answer == TSR_ANSWER_SAVE)
        ask_for_goals(prompter, NULL, task);
    else
        finish(task, answer);
}

void tsr_recover_async(TsrWorkspace *workspace, TsrDrafts *drafts, GAsyncReadyCallback done,
                       gpointer user_data)
{
    GTask *task = g_task_new(workspace, NULL, done, user_data);
    Offer offer = {g_object_ref(drafts),
                   tsr_draft_store_find_abandoned(tsr_drafts_get_root(drafts)), g_ptr_array_new(),
                   g_array_new(FALSE, FALSE, sizeof(Item))};

    g_array_set_clear_func(offer.items, item_clear);
    g_task_set_task_data(task, g_memdup2(&offer, sizeof offer), offer_free);
    for (guint i = offer.stores->len; i-- > 0;)
        if (!read_store(&offer, offer.stores->pdata[i], workspace->prompter))
            g_ptr_array_remove_index(offer.stores, i);
    if (offer.items->len == 0) {
        finish(task, TSR_ANSWER_DISCARD);
        return;
    }

    g_autofree char *body = describe(offer.items);
    tsr_prompter_ask_async(
        workspace->prompter,
        (TsrQuery){_("Recover Unsaved Work?"), body, _("_Recover"), NULL, _("_Not Now")},
        on_answered, task);
}

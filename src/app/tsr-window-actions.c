/* The "win." actions. Each acts on the tab that is showing. */
#include "tsr-window-private.h"

#include "tsr-dialogs.h"
#include "tsr-examples.h"
#include "tsr-help-window.h"
#include "tsr-i18n.h"
#include "tsr-settings.h"
#include "tsr-text-window.h"

static TsrDocument *document_of(gpointer self)
{
    return tsr_page_get_document(tsr_window_get_page(self));
}

static void on_new(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(TsrDocument) document = tsr_activity_new_document(G_OBJECT_TYPE(document_of(self)));
    tsr_window_open_document(self, document);
}

static void on_open(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_window_choose_file(self);
}

static void on_example(GSimpleAction *action, GVariant *path, gpointer self)
{
    g_autoptr(TsrDocument) document = tsr_examples_load(g_variant_get_string(path, NULL));

    if (document != NULL)
        tsr_window_open_document(self, document);
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_window_save(self, tsr_window_get_page(self), NULL, NULL);
}

static void on_save_as(GSimpleAction *action, GVariant *name, gpointer self)
{
    tsr_window_save_as(self, tsr_window_get_page(self),
                       name != NULL ? g_variant_get_string(name, NULL) : NULL, NULL, NULL);
}

static void on_print(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_window_print(self);
}

static void on_export(GSimpleAction *action, GVariant *kind, gpointer self)
{
    g_autofree char *suffix = g_strconcat(".", g_variant_get_string(kind, NULL), NULL);
    TsrExportFormat format = TSR_EXPORT_PDF;

    if (tsr_export_format_from_name(suffix, &format, NULL))
        tsr_window_export(self, format);
}

static void on_undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_history_undo(tsr_page_get_history(tsr_window_get_page(self), FALSE));
}

static void on_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_history_redo(tsr_page_get_history(tsr_window_get_page(self), TRUE));
}

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_page_copy(tsr_window_get_page(self));
}

static void on_paste(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_window_paste(self);
}

static void on_edit_text(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_text_window_present(self, document_of(self));
}

static void on_named(const char *name, gpointer user_data)
{
    g_autoptr(TsrDocument) document = user_data;

    if (name != NULL)
        tsr_document_apply(document, tsr_document_move_rename(document, name));
}

static void on_rename(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_dialogs_ask_name(self, tsr_document_get_name(document_of(self)), on_named,
                         g_object_ref(document_of(self)));
}

static void on_reset(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_timeline_pause(TSR_WINDOW(self)->timeline);
    tsr_page_reset(tsr_window_get_page(self));
}

static void on_hide_answers(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    for (guint i = 0; i < tsr_activity_count(); i++)
        tsr_page_set_hide_answers(TSR_WINDOW(self)->tabs[i].page, g_variant_get_boolean(state));
}

/* A tab comes back with the page that it last showed. */
static void on_tab(GSimpleAction *action, GVariant *id, gpointer self)
{
    const TsrTab *tab = tsr_window_find_tab(self, g_variant_get_string(id, NULL));

    if (tab != NULL)
        tsr_window_show_page(self, TSR_PAGE(gtk_stack_get_visible_child(tab->stack)));
}

static void on_page(GSimpleAction *action, GVariant *id, gpointer self)
{
    const TsrTab *tab = tsr_window_find_tab(self, g_variant_get_string(id, NULL));

    if (tab != NULL)
        tsr_window_show_page(self, tab->page);
}

static void on_zoom(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const char *name = g_action_get_name(G_ACTION(action));

    tsr_scene_view_zoom(tsr_page_get_view(tsr_window_get_page(self)),
                        g_str_equal(name, "zoom-in") - g_str_equal(name, "zoom-out"));
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_help_window_present(self, tsr_activity_of(document_of(self))->id);
}

/* The template hides the top bars for as long as the window fills the screen. */
static void on_present(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (gtk_window_is_fullscreen(self)) {
        gtk_window_unfullscreen(self);
        return;
    }
    gtk_window_fullscreen(self);
    tsr_window_show_page(self, tsr_window_get_page(self));
    tsr_page_show_toast(tsr_window_get_page(self), _("Press Esc to stop presenting"));
}

void tsr_window_add_actions(TsrWindow *self)
{
    static const GActionEntry ACTIONS[] = {
        {"new", on_new},
        {"open", on_open},
        {"example", on_example, "s"},
        {"save", on_save},
        {"save-as", on_save_as},
        {"save-as-named", on_save_as, "s"},
        {"print", on_print},
        {"export", on_export, "s"},
        {"undo", on_undo},
        {"redo", on_redo},
        {"copy", on_copy},
        {"paste", on_paste},
        {"edit-text", on_edit_text},
        {"rename", on_rename},
        {"reset", on_reset},
        {"hide-answers", NULL, NULL, "false", on_hide_answers},
        {"tab", on_tab, "s"},
        {"page", on_page, "s"},
        {"zoom-in", on_zoom},
        {"zoom-out", on_zoom},
        {"zoom-reset", on_zoom},
        {"help", on_help},
        {"present", on_present},
    };
    static const char *const SETTINGS[] = {"smooth", "show-inspector", "highlight-ball",
                                           "show-distance"};

    g_action_map_add_action_entries(G_ACTION_MAP(self), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    for (gsize i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        g_autoptr(GAction) action = g_settings_create_action(tsr_settings_get(), SETTINGS[i]);
        g_action_map_add_action(G_ACTION_MAP(self), action);
    }
}

static void enable(TsrWindow *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)), enabled);
}

void tsr_window_update_actions(TsrWindow *self)
{
    TsrPage *page = tsr_window_get_page(self);

    enable(self, "rename", tsr_document_can_be_named(tsr_page_get_document(page)));
    enable(self, "undo", tsr_history_can_undo(tsr_page_get_history(page, FALSE)));
    enable(self, "redo", tsr_history_can_redo(tsr_page_get_history(page, TRUE)));
}

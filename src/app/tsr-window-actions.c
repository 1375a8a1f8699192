/* The "win." actions. Each acts on the present tab, or for files on the window's subject. */
#include "tsr-window-private.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-worksheet-window.h"
#include "help/tsr-help-window.h"
#include "help/tsr-shortcuts.h"
#include "tsr-dialogs.h"
#include "tsr-examples.h"
#include "tsr-paper.h"
#include "tsr-printing.h"
#include "tsr-settings.h"
#include "tsr-text-window.h"

static TsrDocument *document_of(gpointer self)
{
    return tsr_page_get_document(tsr_window_get_page(self));
}

static TsrDocument *subject_of(gpointer self)
{
    return tsr_window_get_document(self, tsr_window_get_subject(self));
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

static void on_open_uri(GSimpleAction *action, GVariant *uri, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    tsr_window_open_files(self, &file, 1);
}

static void on_example(GSimpleAction *action, GVariant *path, gpointer self)
{
    g_autoptr(TsrDocument) document = tsr_examples_load(g_variant_get_string(path, NULL));

    if (document != NULL)
        tsr_window_open_document(self, document);
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_window_save_all_in_sight(self);
}

static void on_save_as(GSimpleAction *action, GVariant *name, gpointer self)
{
    tsr_window_save_as(self,
                       name != NULL ? tsr_window_get_page(self) : tsr_window_get_subject(self),
                       name != NULL ? g_variant_get_string(name, NULL) : NULL, NULL, NULL);
}

static TsrDesk desk_of(TsrWindow *self)
{
    return (TsrDesk){self->job_bar, GTK_WIDGET(self->stack)};
}

static TsrSheetRequest make_request(TsrWindow *self)
{
    TsrPage *page = tsr_window_get_subject(self);
    return page != NULL ? tsr_page_make_request(page)
                        : (TsrSheetRequest){tsr_document_duplicate(subject_of(self))};
}

static void on_print(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *name = tsr_window_suggest_name(subject_of(self), "");
    TsrSheetRequest request = make_request(self);

    request.solution |= g_str_equal(g_action_get_name(G_ACTION(action)), "print-notes");
    tsr_printing_print(desk_of(self), request, name);
}

static void on_export(GSimpleAction *action, GVariant *kind, gpointer self)
{
    g_autofree char *suffix = g_strconcat(".", g_variant_get_string(kind, NULL), NULL);
    g_autofree char *name = tsr_window_suggest_name(subject_of(self), "");
    TsrExportFormat format = TSR_EXPORT_PDF;

    if (tsr_export_format_from_name(suffix, &format, NULL))
        tsr_printing_export(desk_of(self), make_request(self), name, format);
}

static void on_worksheets(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_worksheet_window_present(self, tsr_activity_of(document_of(self))->tab);
}

/* The tab's own changes come first, and then those to a lesson that is open. */
static TsrHistory *find_history(TsrWindow *self, gboolean for_redo)
{
    TsrHistory *history = tsr_page_get_history(tsr_window_get_page(self), for_redo);

    if (self->presenting || tsr_window_get_subject(self) != NULL ||
        (for_redo ? tsr_history_can_redo : tsr_history_can_undo)(history))
        return history;
    return tsr_document_get_history(TSR_DOCUMENT(self->lesson));
}

static void on_undo_or_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gboolean redo = g_str_equal(g_action_get_name(G_ACTION(action)), "redo");
    TsrHistory *history = find_history(self, redo);

    if (history == tsr_document_get_history(tsr_window_get_document(self, NULL)))
        tsr_window_show_toast(self, redo ? _("Redid a change to the lesson")
                                         : _("Undid a change to the lesson"));
    (redo ? tsr_history_redo : tsr_history_undo)(history);
}

static void on_copy_picture(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    TsrPage *page = tsr_window_get_page(self);
    g_autoptr(GdkTexture) picture = tsr_figure_view_dup_picture(tsr_page_get_view(page));

    if (picture == NULL)
        return;
    gdk_clipboard_set_texture(gtk_widget_get_clipboard(self), picture);
    tsr_page_show_toast(page, _("Copied the picture"));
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
    tsr_text_window_present(self, document_of(self), NULL);
}

static void on_named(const char *name, gpointer user_data)
{
    g_autoptr(TsrDocument) document = user_data;

    if (name != NULL)
        tsr_document_apply(document, tsr_document_move_rename(document, name));
}

static void on_rename(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_dialogs_ask_name(self, tsr_document_get_name(subject_of(self)), on_named,
                         g_object_ref(subject_of(self)));
}

static void on_reset(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_timeline_pause(TSR_WINDOW(self)->timeline);
    tsr_quiz_clear_tally(TSR_WINDOW(self)->quiz);
    tsr_quiz_follow(TSR_WINDOW(self)->quiz, NULL);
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

    tsr_figure_view_zoom(tsr_page_get_view(tsr_window_get_page(self)),
                         g_str_equal(name, "zoom-in") - g_str_equal(name, "zoom-out"));
}

static void on_help(GSimpleAction *action, GVariant *id, gpointer self)
{
    const char *own =
        tsr_window_get_subject(self) != NULL ? tsr_activity_of(document_of(self))->id : "classroom";
    tsr_help_window_present(self, id != NULL ? g_variant_get_string(id, NULL) : own);
}

static void on_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_shortcuts_present(self);
}

void tsr_window_add_actions(TsrWindow *self)
{
    static const GActionEntry ACTIONS[] = {
        {"new", on_new},
        {"open", on_open},
        {"open-uri", on_open_uri, "s"},
        {"example", on_example, "s"},
        {"save", on_save},
        {"save-as", on_save_as},
        {"save-as-named", on_save_as, "s"},
        {"print", on_print},
        {"print-notes", on_print},
        {"worksheets", on_worksheets},
        {"export", on_export, "s"},
        {"export-table", on_export, "s"},
        {"undo", on_undo_or_redo},
        {"redo", on_undo_or_redo},
        {"copy", on_copy},
        {"copy-picture", on_copy_picture},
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
        {"help-page", on_help, "s"}, /* for scripts */
        {"shortcuts", on_shortcuts},
    };
    static const char *const SETTINGS[] = {"smooth", "colours", "highlight-ball", "show-distance",
                                           "light-digits"};

    g_action_map_add_action_entries(G_ACTION_MAP(self), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    tsr_paper_add_actions(G_ACTION_MAP(self));
    for (gsize i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        g_autoptr(GAction) action = g_settings_create_action(tsr_settings_get(), SETTINGS[i]);
        g_action_map_add_action(G_ACTION_MAP(self), action);
    }
}

/* Those that follow a setting can outlive the window, and would then signal to it. */
void tsr_window_remove_actions(TsrWindow *self)
{
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));

    for (GStrv name = names; *name != NULL; name++)
        g_action_map_remove_action(G_ACTION_MAP(self), *name);
}

void tsr_window_enable(TsrWindow *self, const char *action, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), enabled);
}

gboolean tsr_window_is_on(TsrWindow *self, const char *action)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), action);
    return g_variant_get_boolean(state);
}

void tsr_window_switch(TsrWindow *self, const char *action, gboolean on)
{
    if (on != tsr_window_is_on(self, action))
        g_action_group_change_action_state(G_ACTION_GROUP(self), action, g_variant_new_boolean(on));
}

void tsr_window_update_actions(TsrWindow *self)
{
    tsr_window_enable(self, "rename", tsr_document_can_be_named(subject_of(self)));
    tsr_window_enable(self, "export-table", !TSR_IS_LESSON(subject_of(self)));
    tsr_window_enable(self, "undo", tsr_history_can_undo(find_history(self, FALSE)));
    tsr_window_enable(self, "redo", tsr_history_can_redo(find_history(self, TRUE)));
}

void tsr_window_set_state(TsrWindow *self, const char *action, gboolean on)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)),
        g_variant_new_boolean(on));
}

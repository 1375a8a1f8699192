#include "tsr-dialog-actions.h"

#include "base/tsr-i18n.h"
#include "dialogs/tsr-dialogs.h"
#include "dialogs/tsr-export-window.h"
#include "dialogs/tsr-gallery.h"
#include "dialogs/tsr-paper.h"
#include "dialogs/tsr-papers-window.h"
#include "dialogs/tsr-picture-chooser.h"
#include "dialogs/tsr-printing.h"
#include "dialogs/tsr-scene-window.h"
#include "dialogs/tsr-text-window.h"
#include "help/tsr-help-window.h"
#include "help/tsr-shortcuts.h"
#include "marking/tsr-mark-window.h"
#include "workspace/tsr-exporting.h"
#include "workspace/tsr-opening.h"
#include "workspace/tsr-saving.h"

static GtkWindow *window_of(TsrWorkspace *workspace)
{
    return tsr_dialogs_get_window(workspace->prompter);
}

/* Both take over the request. */

static void print(TsrWorkspace *workspace, TsrSheetRequest request)
{
    g_autofree char *name = tsr_suggest_name(request.document, "");

    tsr_printing_print(workspace->prompter, request, name);
}

static void export(TsrWorkspace *workspace, TsrSheetRequest request, GVariant *format)
{
    g_autofree char *suffix = g_strconcat(".", g_variant_get_string(format, NULL), NULL);
    g_autofree char *name = tsr_suggest_name(request.document, "");
    const TsrExporter *exporter = tsr_exporter_find(suffix, NULL);

    if (exporter != NULL)
        tsr_export_async(workspace->prompter, exporter, request, name, tsr_paper_get(), NULL, NULL);
    else
        tsr_sheet_request_clear(&request);
}

static void on_print(TsrWorkspace *workspace)
{
    if (workspace->layout->show_assignment)
        tsr_papers_window_present(window_of(workspace),
                                  tsr_setter_get_assignment(workspace->setter));
    else
        print(workspace, tsr_workspace_make_request(workspace));
}

static void on_print_notes(TsrWorkspace *workspace)
{
    TsrSheetRequest request = tsr_workspace_make_request(workspace);

    request.solution = TRUE;
    print(workspace, request);
}

static void on_export(TsrWorkspace *workspace, GVariant *format)
{
    export(workspace, tsr_workspace_make_request(workspace), format);
}

/* A tab's own menu is about that tab, even beside a lesson. */

static void on_print_tab(TsrWorkspace *workspace)
{
    print(workspace, tsr_session_make_request(workspace->tabs->front));
}

static void on_export_tab(TsrWorkspace *workspace, GVariant *format)
{
    export(workspace, tsr_session_make_request(workspace->tabs->front), format);
}

static void on_export_run(TsrWorkspace *workspace)
{
    tsr_export_window_present(window_of(workspace), workspace, NULL);
}

static void on_export_whole(TsrWorkspace *workspace)
{
    tsr_export_window_present(window_of(workspace), workspace,
                              tsr_workspace_get_subject(workspace));
}

static void on_mark(TsrWorkspace *workspace)
{
    tsr_mark_window_present(gtk_window_get_application(window_of(workspace)),
                            tsr_setter_get_assignment(workspace->setter));
}

static void on_code_typed(GObject *window, const char *code)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.open-code", "s", code);
}

static void on_type_code(TsrWorkspace *workspace)
{
    tsr_dialogs_ask_line(
        window_of(workspace),
        (TsrQuery){
            _("Open a Sheet’s Exercises"),
            _("Type the code from a printed sheet, and then enter a pupil’s answer to see if it is right."),
            _("_Open")},
        "", on_code_typed, window_of(workspace));
}

static void on_catalogue(TsrWorkspace *workspace)
{
    if (tsr_session_get_activity(workspace->tabs->front)->catalogue != NULL)
        tsr_gallery_present(window_of(workspace), workspace->tabs->front);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrWorkspace) workspace = user_data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    if (text != NULL)
        tsr_paste(workspace, text);
    else
        tsr_prompter_toast(workspace->prompter, _("There is no text to paste"));
}

/* GTK 4.8 leaks if it is asked for text that the clipboard does not offer. */
static void on_paste(TsrWorkspace *workspace)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window_of(workspace)));

    if (gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING))
        gdk_clipboard_read_text_async(clipboard, NULL, on_pasted, g_object_ref(workspace));
    else
        tsr_prompter_toast(workspace->prompter, _("There is no text to paste"));
}

static void on_edit_text(TsrWorkspace *workspace)
{
    tsr_text_window_present(window_of(workspace), workspace,
                            tsr_session_get_document(workspace->tabs->front));
}

static void on_edit_lesson_text(TsrWorkspace *workspace)
{
    tsr_text_window_present(window_of(workspace), workspace, tsr_workspace_get_lesson(workspace));
}

static void on_edit_assignment_text(TsrWorkspace *workspace)
{
    tsr_text_window_present(window_of(workspace), workspace,
                            tsr_workspace_get_assignment(workspace));
}

static void on_typing_recovered(TsrWorkspace *workspace)
{
    tsr_text_window_present(window_of(workspace), workspace, workspace->typed_for);
}

static void on_renamed(GObject *object, const char *name)
{
    TsrDocument *document = TSR_DOCUMENT(object);

    tsr_document_apply(document, tsr_document_move_rename(document, name));
}

static void on_rename(TsrWorkspace *workspace)
{
    TsrDocument *document = tsr_workspace_get_subject(workspace);
    const char *name = tsr_document_get_name(document);

    tsr_dialogs_ask_line(window_of(workspace),
                         (TsrQuery){_("Rename"),
                                    _("The name is saved in the file and heads the printed sheet."),
                                    _("_Rename")},
                         name != NULL ? name : "", on_renamed, document);
}

static void on_add_scene(TsrWorkspace *workspace)
{
    tsr_scene_window_present(window_of(workspace), workspace,
                             tsr_scene_form_begin(workspace, FALSE), FALSE);
}

static void on_add_slide(TsrWorkspace *workspace)
{
    tsr_scene_window_present(window_of(workspace), workspace, tsr_scene_form_begin_slide(), FALSE);
}

static void on_edit_scene(TsrWorkspace *workspace)
{
    tsr_scene_window_present(window_of(workspace), workspace, tsr_scene_form_begin(workspace, TRUE),
                             TRUE);
}

static void on_help(TsrWorkspace *workspace, GVariant *page)
{
    const TsrActivity *activity = tsr_session_get_activity(workspace->tabs->front);
    const char *own =
        workspace->layout->show_lesson || activity->is_only_in_lessons ? "classroom" : activity->id;

    if (workspace->layout->show_assignment)
        own = "assignment-set";
    tsr_help_window_present(window_of(workspace),
                            page != NULL ? g_variant_get_string(page, NULL) : own);
}

static void on_shortcuts(TsrWorkspace *workspace)
{
    tsr_shortcuts_present(window_of(workspace));
}

void tsr_dialog_actions_install(GtkApplicationWindow *window, TsrWorkspace *workspace)
{
    static const TsrAction ACTIONS[] = {
        {"print", G_CALLBACK(on_print)},
        {"print-notes", G_CALLBACK(on_print_notes)},
        {"export", G_CALLBACK(on_export), "s"},
        {"export-run", G_CALLBACK(on_export_run)},
        {"export-whole", G_CALLBACK(on_export_whole), .enabled = "shows-panel"},
        {"print-tab", G_CALLBACK(on_print_tab)},
        {"export-tab", G_CALLBACK(on_export_tab), "s"},
        {"export-table", G_CALLBACK(on_export), "s", "has-table"},
        {"mark", G_CALLBACK(on_mark)},
        {"type-code", G_CALLBACK(on_type_code)},
        {"catalogue", G_CALLBACK(on_catalogue)},
        {"choose-picture", G_CALLBACK(tsr_picture_chooser_run)},
        {"paste", G_CALLBACK(on_paste)},
        {"edit-text", G_CALLBACK(on_edit_text)},
        {"edit-lesson-text", G_CALLBACK(on_edit_lesson_text)},
        {"edit-assignment-text", G_CALLBACK(on_edit_assignment_text)},
        {"rename", G_CALLBACK(on_rename), .enabled = "can-rename"},
        {"add-scene", G_CALLBACK(on_add_scene)},
        {"add-slide", G_CALLBACK(on_add_slide)},
        {"edit-scene", G_CALLBACK(on_edit_scene), .enabled = "has-scene"},
        {"help", G_CALLBACK(on_help)},
        {"help-page", G_CALLBACK(on_help), "s"},
        {"shortcuts", G_CALLBACK(on_shortcuts)},
        {NULL},
    };

    tsr_actions_add(window, ACTIONS, workspace);
    g_signal_connect(workspace, "typing-recovered", G_CALLBACK(on_typing_recovered), NULL);
}

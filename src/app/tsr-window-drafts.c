/* What a window puts in a draft, and takes out of one. */
#include "tsr-window-private.h"

#include "classroom/tsr-scene-window.h"
#include "document/tsr-draft.h"
#include "tsr-dialogs.h"
#include "tsr-text-window.h"

static void write_page(TsrWindow *self, TsrPage *page, GKeyFile *draft, int number)
{
    GtkWindow *dialog = tsr_dialogs_find_open(GTK_WINDOW(self));
    TsrDocument *document = tsr_window_get_document(self, page);
    g_autoptr(TsrScene) scene = TSR_IS_SCENE_WINDOW(dialog) && page == NULL
                                    ? tsr_scene_window_dup_typed(TSR_SCENE_WINDOW(dialog))
                                    : NULL;
    g_autofree char *typed = TSR_IS_TEXT_WINDOW(dialog)
                                 ? tsr_text_window_dup_typed(TSR_TEXT_WINDOW(dialog), document)
                             : scene != NULL ? tsr_window_dup_lesson_with(self, scene)
                                             : NULL;

    if (typed == NULL && !tsr_window_has_unsaved_work(self, page))
        return;

    g_autofree char *group = tsr_draft_add(draft, document);
    g_key_file_set_integer(draft, group, "window", number);
    if (typed != NULL)
        g_key_file_set_string(draft, group, "typed", typed);
}

void tsr_window_write_draft(TsrWindow *self, GKeyFile *draft, int number)
{
    for (guint i = 0; i <= tsr_activity_count(); i++)
        write_page(self, tsr_window_get_nth_page(self, i), draft, number);
}

gboolean tsr_window_has_room_for(TsrWindow *self, TsrDocument *document)
{
    TsrDocument *present = tsr_window_get_document(self, tsr_window_get_page_for(self, document));
    GFile *file = tsr_document_get_file(present);

    return !tsr_document_get_modified(present) &&
           (file == NULL || (tsr_document_get_file(document) != NULL &&
                             g_file_equal(file, tsr_document_get_file(document))));
}

/* A lesson does not go to its first scene, whose tab may hold recovered work. */
void tsr_window_recover(TsrWindow *self, TsrDocument *document, GKeyFile *draft, const char *group)
{
    TsrPage *front = tsr_window_get_page(self);
    g_autofree char *typed = g_key_file_get_string(draft, group, "typed", NULL);

    tsr_window_show_document(self, document);
    if (typed != NULL)
        tsr_text_window_present(GTK_WINDOW(self), document, typed);
    else if (tsr_dialogs_find_open(GTK_WINDOW(self)) != NULL)
        tsr_window_show_page(self, front); /* whose text is being typed */
}

#include "tsr-autosave.h"

#include "document/tsr-file.h"

GFile *tsr_autosave_find(TsrAssignment *assignment, const char *pupil)
{
    g_autofree char *name = tsr_name_dup_key(pupil);
    const char *title = tsr_document_get_name(TSR_DOCUMENT(assignment));
    g_autoptr(GString) identity = g_string_new(NULL);

    g_string_printf(identity, "%s\n%s\n%d\n", name, title != NULL ? title : "",
                    tsr_assignment_has(assignment, TSR_WITH_VARIANTS));
    for (guint i = 0; i < tsr_assignment_count(assignment); i++) {
        TsrAssignmentTask task = *tsr_assignment_get_task(assignment, i);

        task.title = task.instructions = task.comments = NULL;
        tsr_assignment_task_write(&task, identity);
    }

    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity->str, -1);
    g_autofree char *file = g_strconcat(sum, TSR_ANSWERS_SUFFIX, NULL);

    return g_file_new_build_filename(g_get_user_state_dir(), "tessera", "work", file, NULL);
}

TsrAnswers *tsr_autosave_read(GFile *file, GError **error)
{
    g_autofree char *name = tsr_file_dup_name(file);
    g_autoptr(GBytes) bytes = tsr_file_check_ordinary(file, name, NULL, error)
                                  ? tsr_file_read(file, name, NULL, error)
                                  : NULL;

    return bytes != NULL ? tsr_answers_parse(bytes, name, error) : NULL;
}

gboolean tsr_autosave_write(GFile *autosave, const TsrAnswers *answers, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(autosave));
    g_autofree char *text = tsr_answers_dup_text(answers);

    g_mkdir_with_parents(folder, 0700);
    return g_file_set_contents(g_file_peek_path(autosave), text, -1, error);
}

#include "tsr-homework.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-autosave.h"
#include "workspace/tsr-prompts.h"
#include "workspace/tsr-saving.h"

enum { DELAY_MILLISECONDS = 500 };

struct _TsrHomework {
    GObject parent_instance;
    TsrDesk *desk;
    GFile *autosave;
    guint timer;         /* runs while the autosave is behind */
    gboolean is_unkept;  /* the autosave could not be written */
    char *handed_in;     /* the text that was last handed in, or NULL */
    TsrAnswers *offered; /* while the pupil is asked about them */

    /* Properties */
    char *name;
    char *state;
    gboolean has_name;
    gboolean has_pupil;
};

G_DEFINE_FINAL_TYPE(TsrHomework, tsr_homework, G_TYPE_OBJECT)

static GList *everyone; /* all that there are */

static TsrPrompter *prompter_of(TsrHomework *self)
{
    return self->desk->workspace->prompter;
}

static const TsrAnswers *answers_of(TsrHomework *self)
{
    return tsr_task_set_get_answers(self->desk->tasks);
}

static gboolean is_handed_in(TsrHomework *self)
{
    g_autofree char *text = tsr_answers_dup_text(answers_of(self));
    return g_strcmp0(text, self->handed_in) == 0;
}

/* Keeping the work */

static void write_autosave(gpointer data)
{
    TsrHomework *self = data;
    g_autoptr(GError) error = NULL;

    self->timer = 0;
    self->is_unkept =
        self->has_pupil && !tsr_autosave_write(self->autosave, answers_of(self), &error);
    if (self->is_unkept)
        tsr_store_string(self, &self->state,
                         _("This computer cannot keep your work. Hand it in before you leave."));
}

static void on_worked(TsrHomework *self)
{
    if (!self->has_pupil)
        return;
    if (!self->is_unkept)
        tsr_store_string(self, &self->state,
                         self->handed_in != NULL
                             ? _("You have changed your work since you handed it in.")
                             : _("Your work is kept on this computer as you go."));
    if (self->timer == 0)
        self->timer = g_timeout_add_once(DELAY_MILLISECONDS, write_autosave, self);
}

gboolean tsr_homework_flush(TsrHomework *self)
{
    if (self->timer != 0 || self->is_unkept) {
        g_clear_handle_id(&self->timer, g_source_remove);
        write_autosave(self);
    }
    return !self->is_unkept || is_handed_in(self);
}

/* Sitting down */

static gboolean is_in_use(GFile *autosave)
{
    for (const GList *link = everyone; link != NULL; link = link->next)
        if (TSR_HOMEWORK(link->data)->has_pupil &&
            g_file_equal(TSR_HOMEWORK(link->data)->autosave, autosave))
            return TRUE;
    return FALSE;
}

/* Takes over the answers. Two windows would write over each other's work. */
static void seat(TsrHomework *self, TsrAnswers *answers)
{
    g_autoptr(GFile) autosave = tsr_autosave_find(self->desk->assignment, answers->pupil);

    if (is_in_use(autosave)) {
        tsr_prompter_alert(prompter_of(self), _("Could Not Open"),
                           _("That pupil’s work is open in another window."));
        tsr_answers_free(answers);
        return;
    }
    g_set_object(&self->autosave, autosave);
    g_clear_pointer(&self->handed_in, g_free);
    self->is_unkept = FALSE;
    tsr_store_string(self, &self->name, "");
    tsr_store_int(self, &self->has_name, FALSE);
    tsr_store_string(self, &self->state, _("Your work is kept on this computer as you go."));
    tsr_desk_seat(self->desk, answers);
}

static void on_own_work_answered(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrHomework) self = user_data;
    g_autoptr(TsrAnswers) offered = g_steal_pointer(&self->offered);
    TsrAnswer answer = tsr_prompter_ask_finish(result);

    if (answer == TSR_ANSWER_SAVE)
        seat(self, g_steal_pointer(&offered));
    else if (answer == TSR_ANSWER_DISCARD)
        tsr_prompter_toast(prompter_of(self), _("Add to your name, so that it is yours alone"));
}

/* Work that cannot be read is never written over. */
static void on_begin(TsrHomework *self)
{
    g_autoptr(GFile) autosave = tsr_autosave_find(self->desk->assignment, self->name);
    g_autoptr(GError) error = NULL;

    if (self->offered != NULL)
        return;
    if (!g_file_query_exists(autosave, NULL)) {
        seat(self, tsr_answers_new(self->desk->assignment, self->name));
        return;
    }
    self->offered = tsr_autosave_read(autosave, &error);
    if (self->offered == NULL || self->offered->pupil == NULL) {
        g_autofree char *text = g_strdup_printf(
            _("The work that was kept under this name is damaged. It is in %s. Add to your name to begin again."),
            g_file_peek_path(autosave));

        g_clear_pointer(&self->offered, tsr_answers_free);
        tsr_prompter_alert(prompter_of(self), _("Could Not Open"), text);
        return;
    }

    g_autofree char *body = g_strdup_printf(_("“%s” has begun this assignment on this computer."),
                                            self->offered->pupil);
    tsr_prompter_ask_async(
        prompter_of(self),
        (TsrQuery){_("Is That You?"), body, _("_Go On With My Work"), _("That Is _Not Me")},
        on_own_work_answered, g_object_ref(self));
}

/* From a file that was handed in, perhaps on another computer */

static void on_replacing_answered(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrHomework) self = user_data;
    g_autoptr(TsrAnswers) offered = g_steal_pointer(&self->offered);

    if (tsr_prompter_ask_finish(result) == TSR_ANSWER_DISCARD) {
        seat(self, g_steal_pointer(&offered));
        on_worked(self);
    }
}

static void resume_with(TsrHomework *self, TsrAnswers *answers)
{
    g_autoptr(GFile) autosave = tsr_autosave_find(self->desk->assignment, answers->pupil);
    g_autoptr(TsrAnswers) kept = tsr_autosave_read(autosave, NULL);
    g_autofree char *old = kept != NULL ? tsr_answers_dup_text(kept) : NULL;
    g_autofree char *new = tsr_answers_dup_text(answers);

    if (!g_file_query_exists(autosave, NULL) || g_strcmp0(old, new) == 0) {
        seat(self, answers);
        on_worked(self);
        return;
    }

    g_autofree char *body = g_strdup_printf(
        _("This computer has other work by “%s” on this assignment. To go on with that, type the name."),
        answers->pupil);
    self->offered = answers;
    tsr_prompter_ask_async(prompter_of(self),
                           (TsrQuery){_("Replace the Work?"), body, NULL, _("_Replace")},
                           on_replacing_answered, g_object_ref(self));
}

static void on_answers_chosen(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrHomework *self = TSR_HOMEWORK(source);
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrAnswers) answers = file != NULL ? tsr_autosave_read(file, &error) : NULL;

    if (error != NULL)
        tsr_prompter_alert(prompter_of(self), _("Could Not Open"), error->message);
    else if (answers != NULL &&
             (answers->pupil == NULL || !tsr_answers_are_for(answers, self->desk->assignment)))
        tsr_prompter_alert(prompter_of(self), _("Could Not Open"),
                           _("That file does not have a pupil’s answers to this assignment."));
    else if (answers != NULL && self->offered == NULL)
        resume_with(self, g_steal_pointer(&answers));
}

static void on_resume(TsrHomework *self)
{
    if (!self->has_pupil)
        TSR_PROMPTER_GET_CLASS(prompter_of(self))
            ->choose_file(prompter_of(self), _("Open Your Answers"),
                          tsr_document_get_file(TSR_DOCUMENT(self->desk->assignment)), NULL,
                          g_task_new(self, NULL, on_answers_chosen, NULL));
}

/* Handing in */

static gboolean is_answers_name(const char *name)
{
    return tsr_name_has_suffix(name, TSR_ANSWERS_SUFFIX);
}

static void on_name_chosen(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrHomework) self = user_data;
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);

    if (file == NULL || !self->has_pupil)
        return;

    g_autofree char *name = tsr_file_dup_name(file);
    g_autofree char *text = tsr_answers_dup_text(answers_of(self));
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;

    if (!is_answers_name(name))
        g_set_error(&error, TSR_ERROR, TSR_ERROR_BAD_INPUT, _("%s: the name must end in %s"), name,
                    TSR_ANSWERS_SUFFIX);
    if (error != NULL || !tsr_file_write(file, name, bytes, &error)) {
        tsr_prompter_alert(prompter_of(self), _("Could Not Save"), error->message);
        return;
    }
    g_free(self->handed_in);
    self->handed_in = g_steal_pointer(&text);
    tsr_take_string(self, &self->state,
                    g_strdup_printf(_("Saved as “%s”. Give that file to your teacher."), name));

    g_autofree char *toast = g_strdup_printf(_("Saved. %s"), self->desk->progress);
    tsr_prompter_toast(prompter_of(self), toast);
}

static void on_hand_in(TsrHomework *self)
{
    TsrDocument *assignment = TSR_DOCUMENT(self->desk->assignment);
    g_autofree char *pupil = tsr_suggest_stem(answers_of(self)->pupil);
    g_autofree char *ending = g_strconcat(" - ", pupil, TSR_ANSWERS_SUFFIX, NULL);
    g_autofree char *name = tsr_suggest_name(assignment, ending);

    tsr_homework_flush(self);
    tsr_prompt_save_name_async(
        prompter_of(self),
        (TsrSaveName){_("Hand In"), NULL, name, TSR_ANSWERS_SUFFIX, is_answers_name},
        on_name_chosen, g_object_ref(self));
}

/* Leaving */

static void leave(GTask *task)
{
    TsrHomework *self = g_task_get_source_object(task);

    self->is_unkept = FALSE;
    tsr_desk_seat(self->desk, NULL);
    tsr_operation_return(task, TRUE);
}

static void on_leaving_answered(GObject *prompter, GAsyncResult *result, gpointer task)
{
    TsrAnswer answer = tsr_prompter_ask_finish(result);

    if (answer == TSR_ANSWER_SAVE)
        on_hand_in(g_task_get_source_object(task));
    if (answer == TSR_ANSWER_DISCARD)
        leave(task);
    else
        tsr_operation_return(task, FALSE);
}

void tsr_homework_leave_async(TsrHomework *self, GAsyncReadyCallback done, gpointer user_data)
{
    GTask *task = g_task_new(self, NULL, done, user_data);

    if (tsr_homework_flush(self))
        leave(task);
    else
        tsr_prompter_ask_async(prompter_of(self),
                               (TsrQuery){_("Hand In Your Work?"), self->state, _("_Hand In…")},
                               on_leaving_answered, task);
}

static void on_sign_out(TsrHomework *self)
{
    tsr_homework_leave_async(self, NULL, NULL);
}

/* The object */

void tsr_homework_add_actions(TsrHomework *self, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"begin", G_CALLBACK(on_begin), .enabled = "has-name"},
        {"resume", G_CALLBACK(on_resume)},
        {"save", G_CALLBACK(on_hand_in), .enabled = "has-pupil"},
        {"sign-out", G_CALLBACK(on_sign_out), .enabled = "has-pupil"},
        {NULL},
    };

    tsr_actions_add(map, ACTIONS, self);
}

static void on_name_typed(TsrHomework *self)
{
    g_autofree char *tidy = tsr_name_dup_tidy(self->name);

    tsr_store_int(self, &self->has_name, tidy != NULL && !self->has_pupil);
}

static void follow_desk(TsrHomework *self)
{
    tsr_store_int(self, &self->has_pupil, self->desk->has_pupil);
}

static void tsr_homework_finalize(GObject *object)
{
    TsrHomework *self = TSR_HOMEWORK(object);

    everyone = g_list_remove(everyone, self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_object_unref(self->desk);
    g_clear_object(&self->autosave);
    g_free(self->handed_in);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_homework_parent_class)->finalize(object);
}

static void tsr_homework_class_init(TsrHomeworkClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrHomework, name, STRING, on_name_typed),
        TSR_READABLE(TsrHomework, state, STRING),
        TSR_READABLE(TsrHomework, has_name, BOOLEAN),
        TSR_READABLE(TsrHomework, has_pupil, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_homework_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
}

static void tsr_homework_init(TsrHomework *self)
{
    self->name = g_strdup("");
    everyone = g_list_prepend(everyone, self);
}

TsrHomework *tsr_homework_new(TsrDesk *desk)
{
    TsrHomework *self = g_object_new(TSR_TYPE_HOMEWORK, NULL);

    self->desk = g_object_ref(desk);
    g_signal_connect_object(desk, "worked", G_CALLBACK(on_worked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "notify::has-pupil", G_CALLBACK(follow_desk), self,
                            G_CONNECT_SWAPPED);
    return self;
}

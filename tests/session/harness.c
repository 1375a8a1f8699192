#include "harness.h"

#include "core/tsr-settings.h"
#include "tsr-screen.h"
#include "workspace/tsr-commands.h"
#include "workspace/tsr-exporting.h"
#include "workspace/tsr-opening.h"

#include <pango/pango.h>

enum { WIDTH = 720, HEIGHT = 560, EM = 15, FRAMES_PER_SECOND = 60, PATIENCE_SECONDS = 60 };

/* The prompter */

G_DECLARE_FINAL_TYPE(TestPrompter, test_prompter, TEST, PROMPTER, TsrPrompter)

struct _TestPrompter {
    TsrPrompter parent_instance;
    Harness *harness;
};

G_DEFINE_FINAL_TYPE(TestPrompter, test_prompter, TSR_TYPE_PROMPTER)

static void toast(TsrPrompter *self, const char *text)
{
    g_string_append_printf(TEST_PROMPTER(self)->harness->toasts, "%s\n", text);
}

static void alert(TsrPrompter *self, const char *heading, const char *message)
{
    g_string_append_printf(TEST_PROMPTER(self)->harness->alerts, "%s: %s\n", heading, message);
}

static void open_dialog(TsrPrompter *self, char *words, GTask *task)
{
    Harness *h = TEST_PROMPTER(self)->harness;

    g_assert_cmpstr(h->dialog, ==, NULL);
    h->dialog = words;
    h->answer = task;
}

static void ask(TsrPrompter *self, TsrQuery query, GTask *task)
{
    open_dialog(self, g_strjoin("\n", query.heading, query.body, query.save, NULL), task);
}

static void ask_goal(TsrPrompter *self, const char *question, const TsrGoalChoice *choices,
                     GTask *task)
{
    GString *words = g_string_new(question);

    for (int i = 0; i < TSR_N_GOAL_CHOICES; i++)
        g_string_append_printf(words, "\n%s: %s", choices[i].name, choices[i].verdict);
    open_dialog(self, g_string_free(words, FALSE), task);
}

static void choose_file(TsrPrompter *self, const char *title, GFile *near, const char *name,
                        GTask *task)
{
    open_dialog(self, g_strjoin("\n", title, name, NULL), task);
}

static void choose_folder(TsrPrompter *self, const char *title, GTask *task)
{
    open_dialog(self, g_strdup(title), task);
}

static void test_prompter_class_init(TestPrompterClass *klass)
{
    klass->parent_class.toast = toast;
    klass->parent_class.alert = alert;
    klass->parent_class.ask = ask;
    klass->parent_class.ask_goal = ask_goal;
    klass->parent_class.choose_file = choose_file;
    klass->parent_class.choose_folder = choose_folder;
}

static void test_prompter_init(TestPrompter *self)
{
}

static GTask *close_dialog(Harness *h, const char *pattern)
{
    g_autofree char *words = g_steal_pointer(&h->dialog);

    g_assert_nonnull(words);
    test_assert_matches(words, pattern);
    return g_steal_pointer(&h->answer);
}

void harness_answer(Harness *h, const char *pattern, int answer)
{
    GTask *task = close_dialog(h, pattern);

    g_task_return_int(task, answer);
    g_object_unref(task);
    harness_settle(h);
}

void harness_choose(Harness *h, const char *pattern, const char *name)
{
    GTask *task = close_dialog(h, pattern);

    g_task_return_pointer(task, name != NULL ? test_file(name) : NULL, g_object_unref);
    g_object_unref(task);
    harness_settle(h);
}

/* Jobs. The linker sends all work for other threads through here. */

void run_in_thread(GTask *task, GTaskThreadFunc func) __asm__("__wrap_g_task_run_in_thread");
void really_run_in_thread(GTask *task, GTaskThreadFunc func) __asm__("__real_g_task_run_in_thread");

static guint n_running;
static gboolean are_held;
static GQueue held;

static void on_completed(void)
{
    n_running--;
}

void run_in_thread(GTask *task, GTaskThreadFunc func)
{
    if (are_held) {
        g_object_set_data(G_OBJECT(task), "func", func);
        g_queue_push_tail(&held, g_object_ref(task));
        return;
    }
    n_running++;
    g_signal_connect(task, "notify::completed", on_completed, NULL);
    really_run_in_thread(task, func);
}

void harness_hold_jobs(gboolean hold)
{
    are_held = hold;
    while (!hold && !g_queue_is_empty(&held)) {
        g_autoptr(GTask) task = g_queue_pop_head(&held);

        run_in_thread(task, g_object_get_data(G_OBJECT(task), "func"));
    }
}

static void run_until_idle(void)
{
    while (g_main_context_iteration(NULL, n_running > 0) || n_running > 0)
        continue;
}

void harness_settle(Harness *h)
{
    run_until_idle();
    harness_figure(h, FALSE);
    harness_figure(h, TRUE);
}

static gboolean give_up(gpointer text)
{
    g_error("“%s” never came", (const char *)text);
    return G_SOURCE_REMOVE;
}

static gboolean is_job_shown(TsrJobList *jobs, const char *pattern)
{
    g_autofree char *label = NULL;
    gboolean is_shown = FALSE;

    g_object_get(jobs, "label", &label, "is-shown", &is_shown, NULL);
    return is_shown && g_pattern_match_simple(pattern, label);
}

void harness_cancel_job(Harness *h, const char *pattern)
{
    TsrJobList *jobs = tsr_prompter_get_jobs(h->workspace->prompter);
    guint patience = g_timeout_add_seconds(PATIENCE_SECONDS, give_up, (gpointer)pattern);

    harness_wait_until(h, is_job_shown(jobs, pattern));
    g_source_remove(patience);
    tsr_job_list_cancel_newest(jobs);
    harness_hold_jobs(FALSE);
    harness_settle(h);
}

/* Looking */

TsrSession *harness_session(Harness *h)
{
    return h->workspace->tabs->front;
}

TsrDocument *harness_document(Harness *h)
{
    return tsr_session_get_document(harness_session(h));
}

/* Nothing is kept of the drawing, but the sanitizers see all that it reads. */
gpointer harness_figure(Harness *h, gboolean side)
{
    TsrFigure *figure = tsr_session_get_figure(harness_session(h), side);
    TsrScreen screen = {WIDTH, HEIGHT, EM, TSR_PALETTE_LIGHT, TRUE};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);

    if (figure != NULL)
        tsr_screen_draw(&screen, tsr_screen_fit(&screen, figure), figure, NULL, cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return figure;
}

static void add_strings(GString *words, gpointer object)
{
    guint n_specs = 0;
    g_autofree GParamSpec **specs =
        g_object_class_list_properties(G_OBJECT_GET_CLASS(object), &n_specs);

    for (guint i = 0; i < n_specs; i++) {
        g_autofree char *text = NULL;

        if (specs[i]->value_type != G_TYPE_STRING || specs[i]->flags & G_PARAM_WRITABLE ||
            g_str_has_suffix(specs[i]->name, "-names"))
            continue;
        g_object_get(object, specs[i]->name, &text, NULL);
        g_string_append_printf(words, "%s\n", text);
    }
}

static void add_desk(GString *words, Harness *h)
{
    add_strings(words, h->desk);
    add_strings(words, h->desk->bench);
    add_strings(words, h->homework);
    for (guint i = 0; h->desk->tasks != NULL && i < tsr_assignment_count(h->desk->assignment);
         i++) {
        g_autofree char *row = tsr_desk_dup_row(h->desk, i);

        g_string_append_printf(words, "%s\n", row);
    }
}

char *harness_dup_words(Harness *h)
{
    const TsrStep *step = h->narrator->step;
    GString *words = g_string_new(NULL);
    g_auto(GStrv) code = g_strsplit(step->code != NULL ? step->code : "", "\n", -1);
    g_autofree char *picture = tsr_narrator_dup_picture(h->narrator, harness_figure(h, FALSE));

    add_strings(words, h->workspace);
    add_strings(words, harness_session(h));
    add_strings(words, tsr_session_get_mode(harness_session(h)));
    add_strings(words, h->workspace->tabs->timeline);
    add_strings(words, h->narrator);
    if (h->desk != NULL)
        add_desk(words, h);
    if (h->marking != NULL)
        add_strings(words, h->marking);
    for (int i = 0; code[i] != NULL; i++)
        g_string_append_printf(words, "%s%s\n", i == step->code_line ? "> " : "",
                               g_strstrip(code[i]));
    for (guint i = 0; i < step->values->len; i++)
        if (!(tsr_step_get_value(step, i)->flags & TSR_VALUE_TRACE))
            g_string_append_printf(words, "%s: %s\n", tsr_step_get_value(step, i)->name,
                                   tsr_step_get_value(step, i)->text);
    g_string_append_printf(words, "%s\n%s", picture, h->toasts->str);
    g_string_replace(words, "\u00A0", " ", 0);
    return g_string_free(words, FALSE);
}

void harness_check(Harness *h, gboolean wanted, const char *where, const char *const *texts)
{
    g_autofree char *words = harness_dup_words(h);

    for (; *texts != NULL; texts++)
        if ((strstr(words, *texts) != NULL) != wanted)
            g_error("%s: “%s” is %s:\n%s", where, *texts, wanted ? "not among" : "among", words);
}

void harness_expect_concise(Harness *h)
{
    enum { PANE_WIDTH = 36 };
    const char *headline = tsr_session_get_headline(harness_session(h));
    g_autofree char *banner = NULL;

    g_object_get(harness_session(h), "banner", &banner, NULL);

    g_autofree char *pane =
        g_strjoin("\n", headline, banner, tsr_session_get_note(harness_session(h)),
                  h->narrator->step->why, NULL);
    g_auto(GStrv) sentences = g_regex_split_simple("[.!?\n]\\s*", pane, 0, 0);

    g_assert_cmpint(g_utf8_strlen(headline, -1), <=, PANE_WIDTH);
    for (GStrv sentence = sentences; *sentence != NULL; sentence++)
        if (**sentence != '\0' && g_strv_contains((const char *const *)sentence + 1, *sentence))
            g_error("“%s” is said twice:\n%s", *sentence, pane);
}

void harness_expect_output(Harness *h, const char *pattern)
{
    g_autofree char *markup = NULL;
    g_autofree char *output = NULL;

    g_object_get(harness_find_owner(h, "output"), "output", &markup, NULL);
    g_assert_true(pango_parse_markup(markup, -1, 0, NULL, &output, NULL, NULL));
    test_assert_matches(output, pattern);
}

static gboolean is_among_words(Harness *h, const char *text)
{
    g_autofree char *words = harness_dup_words(h);

    return strstr(words, text) != NULL;
}

void harness_wait_for(Harness *h, const char *text)
{
    guint patience = g_timeout_add_seconds(PATIENCE_SECONDS, give_up, (gpointer)text);

    harness_wait_until(h, is_among_words(h, text));
    g_source_remove(patience);
}

gpointer harness_find_owner(Harness *h, const char *property)
{
    TsrSession *session = harness_session(h);

    if (g_object_class_find_property(G_OBJECT_GET_CLASS(session), property) != NULL)
        return session;
    return tsr_session_get_mode(session);
}

int harness_get_int(Harness *h, const char *property)
{
    int value = 0;

    g_object_get(harness_find_owner(h, property), property, &value, NULL);
    return value;
}

/* Acting */

static GActionGroup *find_group(Harness *h, const char *action)
{
    if (g_str_has_prefix(action, "win."))
        return G_ACTION_GROUP(h->window);
    if (g_str_has_prefix(action, "timeline."))
        return G_ACTION_GROUP(h->timeline);
    g_assert_true(g_str_has_prefix(action, tsr_session_get_activity(harness_session(h))->id));
    return tsr_session_get_actions(harness_session(h));
}

gboolean harness_can(Harness *h, const char *action)
{
    g_assert_true(g_action_group_has_action(find_group(h, action), strchr(action, '.') + 1));
    return g_action_group_get_action_enabled(find_group(h, action), strchr(action, '.') + 1);
}

void harness_do(Harness *h, const char *actions)
{
    g_auto(GStrv) details = g_strsplit(actions, " ", -1);

    for (GStrv detail = details; *detail != NULL; detail++) {
        g_autofree char *name = NULL;
        g_autoptr(GVariant) target = NULL;

        g_assert_true(g_action_parse_detailed_name(*detail, &name, &target, NULL));
        if (!harness_can(h, name))
            g_error("%s is disabled", name);
        g_action_group_activate_action(find_group(h, name), strchr(name, '.') + 1, target);
        harness_settle(h);
    }
}

void harness_open(Harness *h, const char *name, const char *text)
{
    g_autoptr(GFile) file = test_file(name);

    if (text != NULL)
        g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    tsr_open_files_async(h->workspace, &file, 1, NULL, NULL);
    harness_settle(h);
}

char *harness_read(const char *name)
{
    g_autoptr(GFile) file = test_file(name);

    return test_read(file);
}

static char *dup_evenly_spaced(const char *text)
{
    g_auto(GStrv) words = g_regex_split_simple("\\s+", text, 0, 0);

    return g_strstrip(g_strjoinv(" ", words));
}

void harness_save(Harness *h, const char *name, const char *words)
{
    harness_do(h, "win.save");

    g_autofree char *text = harness_read(name);
    g_autofree char *saved = dup_evenly_spaced(text);
    g_autofree char *expected = dup_evenly_spaced(words);
    g_assert_cmpstr(saved, ==, expected);
}

void harness_export(Harness *h, const char *name)
{
    tsr_export_async(h->workspace->prompter, tsr_exporter_find(name, NULL),
                     tsr_workspace_make_request(h->workspace), "sheet", TSR_PAPER_A4, NULL, NULL);
    harness_choose(h, "Export*", name);
}

void harness_paste(Harness *h, const char *text)
{
    tsr_paste(h->workspace, text);
    harness_settle(h);
}

gboolean harness_press(Harness *h, gunichar key, gboolean shift)
{
    gboolean is_used = tsr_session_press_key(harness_session(h), key, shift);

    harness_settle(h);
    return is_used;
}

static gunichar read_key(const char *sign)
{
    static const char *const ARROWS[TSR_N_SIDES] = {"→", "↓", "←", "↑"};

    for (guint side = 0; side < TSR_N_SIDES; side++)
        if (g_str_has_prefix(sign, ARROWS[side]))
            return TSR_KEY_RIGHT + side;
    return g_str_has_prefix(sign, "⌦") ? TSR_KEY_DELETE : g_utf8_get_char(sign);
}

void harness_type(Harness *h, const char *keys)
{
    for (; *keys != '\0'; keys = g_utf8_next_char(keys)) {
        gboolean shift = g_str_has_prefix(keys, "⇧");

        if (shift)
            keys = g_utf8_next_char(keys);
        harness_press(h, read_key(keys), shift || g_ascii_isupper(*keys));
    }
}

void harness_hold(Harness *h, TsrXY at)
{
    tsr_session_press(harness_session(h), FALSE, at, FALSE);
    harness_settle(h);
}

void harness_move(Harness *h, TsrXY to)
{
    tsr_session_drag(harness_session(h), to);
    harness_settle(h);
}

void harness_let_go(Harness *h)
{
    tsr_session_release(harness_session(h));
    harness_settle(h);
}

static void drag(Harness *h, gboolean side, TsrXY from, TsrXY to)
{
    tsr_session_press(harness_session(h), side, from, FALSE);
    tsr_session_drag(harness_session(h), to);
    harness_let_go(h);
}

void harness_drag(Harness *h, TsrXY from, TsrXY to)
{
    drag(h, FALSE, from, to);
}

void harness_drag_on_side(Harness *h, TsrXY from, TsrXY to)
{
    drag(h, TRUE, from, to);
}

void harness_click(Harness *h, TsrXY at)
{
    harness_drag(h, at, at);
}

void harness_animate(Harness *h, double seconds)
{
    for (int frame = 0; frame < seconds * FRAMES_PER_SECOND && harness_get_int(h, "is-moving");
         frame++)
        tsr_session_advance(harness_session(h), 1.0 / FRAMES_PER_SECOND, TRUE);
    harness_settle(h);
}

/* Beginning and ending */

static void on_copied(Harness *h, const char *text)
{
    g_free(h->clipboard);
    h->clipboard = g_strdup(text);
}

static TsrWorkspace *open_another(Harness *h)
{
    g_assert_null(h->other);
    h->other = harness_new();
    return h->other->workspace;
}

static TsrPrompter *begin(Harness *h)
{
    TestPrompter *prompter = g_object_new(test_prompter_get_type(), NULL);

    prompter->harness = h;
    h->toasts = g_string_new(NULL);
    h->alerts = g_string_new(NULL);
    h->window = g_simple_action_group_new();
    h->timeline = g_simple_action_group_new();
    return TSR_PROMPTER(prompter);
}

/* Takes over the workspace. */
static void adopt(Harness *h, TsrWorkspace *workspace)
{
    h->workspace = workspace;
    h->narrator = tsr_narrator_new(workspace);
    tsr_session_set_active(workspace->tabs->front, TRUE);
    tsr_timeline_add_actions(workspace->tabs->timeline, G_ACTION_MAP(h->timeline));
}

static void open_desk(Harness *parent, const TsrDeskOrder *order)
{
    Harness *h = g_new0(Harness, 1);
    g_autoptr(TsrPrompter) prompter = begin(h);

    g_assert_null(parent->other);
    parent->other = h;
    h->desk = tsr_desk_new(prompter, order);
    h->homework = tsr_homework_new(h->desk);
    adopt(h, g_object_ref(h->desk->workspace));
    tsr_desk_add_actions(h->desk, G_ACTION_MAP(h->window));
    tsr_homework_add_actions(h->homework, G_ACTION_MAP(h->window));
}

/* Its workspace is only there for the harness's sake. */
Harness *harness_open_mark_book(Harness *parent)
{
    Harness *h = g_new0(Harness, 1);
    g_autoptr(TsrPrompter) prompter = begin(h);

    g_assert_null(parent->other);
    parent->other = h;
    adopt(h, tsr_workspace_new(prompter));
    h->marking = tsr_marking_new(prompter, tsr_setter_get_assignment(parent->workspace->setter));
    tsr_marking_add_actions(h->marking, G_ACTION_MAP(h->window));
    g_signal_connect_swapped(h->marking, "desk-wanted", G_CALLBACK(open_desk), h);
    return h;
}

void harness_close_other(Harness *h)
{
    g_clear_pointer(&h->other, harness_free);
}

static void set_up(Harness *h, gconstpointer unused)
{
    g_autoptr(TsrPrompter) prompter = begin(h);

    adopt(h, tsr_workspace_new(prompter));
    tsr_commands_install(h->workspace, G_ACTION_MAP(h->window));
    g_signal_connect_swapped(h->workspace, "desk-wanted", G_CALLBACK(open_desk), h);
    g_signal_connect_swapped(h->workspace, "open-another", G_CALLBACK(open_another), h);
    for (guint i = 0; i < tsr_activity_count(); i++)
        g_signal_connect_swapped(h->workspace->tabs->sessions->pdata[i], "copied",
                                 G_CALLBACK(on_copied), h);
}

static void tear_down(Harness *h, gconstpointer unused)
{
    g_autoptr(GPtrArray) sessions = g_ptr_array_new();

    for (guint i = 0; i < tsr_activity_count(); i++)
        g_ptr_array_add(sessions, g_object_ref(h->workspace->tabs->sessions->pdata[i]));
    g_assert_cmpstr(h->dialog, ==, NULL);
    harness_close_other(h);
    if (h->desk != NULL) {
        tsr_homework_flush(h->homework);
        tsr_desk_close(h->desk);
    } else {
        tsr_workspace_close(h->workspace);
    }
    harness_hold_jobs(FALSE);
    run_until_idle();
    test_assert_finalized(&h->window);
    test_assert_finalized(&h->timeline);
    test_assert_finalized(&h->narrator);
    if (h->marking != NULL)
        test_assert_finalized(&h->marking);
    if (h->desk != NULL) {
        test_assert_finalized(&h->homework);
        test_assert_finalized(&h->desk);
    }
    test_assert_finalized(&h->workspace);
    while (sessions->len > 0)
        g_assert_finalize_object(g_ptr_array_steal_index(sessions, 0));
    g_string_free(h->toasts, TRUE);
    g_string_free(h->alerts, TRUE);
    g_free(h->clipboard);
}

Harness *harness_new(void)
{
    Harness *h = g_new0(Harness, 1);

    set_up(h, NULL);
    return h;
}

void harness_free(Harness *h)
{
    tear_down(h, NULL);
    g_free(h);
}

static void set_up_afresh(Harness *h, gconstpointer unused)
{
    g_autoptr(GSettingsSchema) schema = NULL;

    g_object_get(tsr_settings_get(), "settings-schema", &schema, NULL);

    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    for (GStrv key = keys; *key != NULL; key++)
        g_settings_reset(tsr_settings_get(), *key);
    g_test_queue_destroy((GDestroyNotify)test_remove, (char *)g_get_user_state_dir());
    set_up(h, NULL);
}

void harness_init(int *argc, char ***argv)
{
    g_autofree char *state = g_dir_make_tmp("tessera-state-XXXXXX", NULL);

    test_remove(state); /* until a test has something to keep there */
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_setenv("XDG_STATE_HOME", state, TRUE);
    g_test_init(argc, argv, NULL);
}

void harness_add(const char *path, HarnessTest *test)
{
    g_test_add(path, Harness, NULL, set_up_afresh, test, tear_down);
}

/*
 * monkey SEED ACTIONS FOLDER
 *
 * Jobs are not waited for, so their ends fall among the actions as they would for a hasty user.
 */
#include "monkey.h"

#include "desk/tsr-desk-order.h"
#include "desk/tsr-desk-window.h"
#include "dialogs/tsr-dialogs.h"
#include "widgets/tsr-renderer.h"
#include "window/tsr-application.h"
#include "workspace/tsr-opening.h"

#include <stdlib.h>

enum { PAUSE_MS = 12, MAX_WINDOWS = 3, MAX_WAITS = 1000 };

/* Of every so many actions, the last few lead into a lesson, and some in the middle to a tree. */
enum { LESSON_EVERY = 150, LESSON_PUSHES = 10, FIRST_TREE_PUSH = 60, TREE_PUSHES = 20 };

/* One leads to a pupil's desk, where the monkey stays for so long. */
enum { DESK_PUSH = 85, DESK_STAY = 40 };

/* One takes up the pen, or lays it down. */
enum { INK_PUSH = 30 };

/* Where a run goes depends on when jobs end, so it may need more actions to have been everywhere.
 */
enum { MAX_EXTRA_ROUNDS = 12 };

GRand *monkey_rand;
const char *monkey_folder;

static struct {
    guint wanted;
    guint extra_rounds;
    guint done;
    guint unwound;
    guint interrupted;
    guint presenting;
    guint inking;
    guint asking;
    guint on_trees;
    guint at_desks;
    guint windows;
    guint waited;
} count;

/* Names the windows and documents that have not been freed yet. */
static GPtrArray *living;

static void on_freed(gpointer name)
{
    g_ptr_array_remove(living, name);
}

/* Marks an object, once, with text that it then owns. */
static void watch(gpointer object, char *text)
{
    char *name = g_strdup_printf("the %s of action %u", G_OBJECT_TYPE_NAME(object), count.done);

    g_ptr_array_add(living, name);
    g_object_set_data_full(object, "living", name, on_freed);
    g_object_set_data_full(object, "first", text, g_free);
}

static void watch_documents(TsrWindow *window)
{
    for (guint i = 0; i <= tsr_activity_count(); i++) {
        TsrDocument *document = tsr_workspace_get_document(tsr_window_get_workspace(window), i);

        if (g_object_get_data(G_OBJECT(document), "first") == NULL &&
            !tsr_history_can_undo(tsr_document_get_history(document)))
            watch(document, tsr_document_to_text(document));
    }
}

/* Undoing everything gives the first document, and redoing as much gives the last. */
static void unwind(TsrDocument *document)
{
    TsrHistory *history = tsr_document_get_history(document);
    const char *first = g_object_get_data(G_OBJECT(document), "first");
    g_autofree char *last = tsr_document_to_text(document);
    guint n_moves = 0;

    if (first == NULL || !tsr_history_can_undo(history))
        return;
    g_printerr("undo everything\n");
    for (; tsr_history_can_undo(history); n_moves++)
        tsr_history_undo(history);

    g_autofree char *undone = tsr_document_to_text(document);
    g_assert_cmpstr(undone, ==, first);
    while (n_moves-- > 0)
        tsr_history_redo(history);

    g_autofree char *redone = tsr_document_to_text(document);
    g_assert_cmpstr(redone, ==, last);
    count.unwound++;
}

static void unwind_all(TsrWorkspace *workspace)
{
    for (guint i = 0; i <= tsr_activity_count(); i++)
        unwind(tsr_workspace_get_document(workspace, i));
}

static void activate(TsrWindow *window, const char *detailed_name)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    g_printerr("%s\n", detailed_name);
    g_assert_true(g_action_parse_detailed_name(detailed_name, &name, &target, NULL));
    g_assert_true(gtk_widget_activate_action_variant(GTK_WIDGET(window), name, target));
}

static void use_shortcut(TsrWindow *window)
{
    static const char *const ACTIONS[] = {
        "win.undo",          "win.undo",           "win.undo",       "win.redo",
        "win.redo",          "win.copy",           "win.paste",      "win.open",
        "win.save",          "win.reset",          "win.present",    "win.predict",
        "win.add-scene",     "win.edit-text",      "win.zoom(1)",    "win.zoom(-1)",
        "win.tab::taquin",   "win.tab::track",     "win.tab::line",  "win.tab::sphinx",
        "win.mode::program", "win.add-slide",      "win.edit-scene", "win.show-ink",
        "win.practise",      "win.show-assignment"};

    activate(window, MONKEY_PICK(ACTIONS));
}

static gboolean has_question(TsrLesson *lesson)
{
    for (guint i = 0; i < tsr_lesson_count(lesson); i++)
        if (tsr_lesson_get_scene(lesson, i)->question != NULL)
            return TRUE;
    return FALSE;
}

/* Chance alone would seldom open a lesson with questions, present it and then stay in it. */
static void give_lesson(TsrWindow *window)
{
    TsrWorkspace *workspace = tsr_window_get_workspace(window);
    TsrLesson *lesson = tsr_lesson_player_get_lesson(workspace->player);
    g_autoptr(GFile) file = g_file_new_build_filename(monkey_folder, "period.lesson", NULL);

    if (!workspace->layout->show_lesson || !has_question(lesson)) {
        g_printerr("open a lesson\n");
        tsr_open_files_async(workspace, &file, 1, NULL, NULL);
    } else if (!tsr_lesson_player_is_giving(workspace->player)) {
        activate(window, "win.present");
    } else {
        g_autofree char *action =
            g_strdup_printf("win.scene(uint32 %u)", monkey_below(tsr_lesson_count(lesson)));

        if (monkey_below(4) == 0)
            activate(window, "win.blank"); /* and the scene changes before the next frame */
        activate(window, action);
    }
}

/* The first scene of this lesson has every control that a search can have. */
static void work_on_tree(TsrWindow *window)
{
    TsrWorkspace *workspace = tsr_window_get_workspace(window);
    g_autoptr(GFile) file = g_file_new_build_filename(monkey_folder, "searches.lesson", NULL);

    if (workspace->layout->is_presenting) {
        activate(window, "win.present");
    } else if (!(tsr_session_get_mode(workspace->tabs->front)->algorithm->takes & TSR_TAKES_TREE)) {
        unwind_all(workspace); /* before a scene takes a document's place */
        g_printerr("open a search\n");
        tsr_open_files_async(workspace, &file, 1, NULL, NULL);
    } else if (monkey_below(4) == 0) {
        monkey_use_canvas(GTK_WINDOW(window));
    } else if (monkey_use_tree_control(GTK_WINDOW(window))) {
        count.on_trees++;
    }
}

static void try_assignment(TsrWindow *window)
{
    TsrWorkspace *workspace = tsr_window_get_workspace(window);
    g_autofree char *path = g_build_filename(monkey_folder, "all.assignment", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(TsrDocument) assignment = tsr_read_document(file, NULL, NULL);

    g_printerr("try an assignment\n");
    if (TSR_IS_ASSIGNMENT(assignment))
        tsr_workspace_open_desk(workspace,
                                &(TsrDeskOrder){TSR_DESK_TRIAL, TSR_ASSIGNMENT(assignment)});
}

static void act_at_desk(GtkWindow *desk)
{
    guint chance = monkey_below(DESK_STAY);

    if (++count.at_desks % DESK_STAY == 0)
        gtk_window_close(desk);
    else if (chance < DESK_STAY / 5)
        gtk_widget_activate_action(GTK_WIDGET(desk), "win.task", "u", monkey_below(12));
    else if (chance < DESK_STAY / 2)
        monkey_use_control(desk);
    else if (chance % 2 == 0)
        monkey_use_canvas(desk);
    else
        monkey_press_key(desk);
}

static void take_stock(TsrWorkspace *workspace)
{
    count.presenting += tsr_lesson_player_is_giving(workspace->player) ? 1 : 0;
    count.inking += tsr_inker_has_tool(workspace->tabs->inker) ? 1 : 0;
    count.asking += tsr_quiz_is_posed(workspace->tabs->quiz) ? 1 : 0;
}

static void interrupt(TsrWindow *window)
{
    static const char *const ACTIONS[] = {"win.undo", "win.open", "win.new", "win.tab::line",
                                          "window.close"};

    count.interrupted++;
    activate(window, MONKEY_PICK(ACTIONS));
}

static void open_two(TsrWindow *window)
{
    g_autoptr(GFile) first = monkey_pick_file();
    g_autoptr(GFile) second = monkey_pick_file();

    g_printerr("open %s and %s\n", g_file_peek_path(first), g_file_peek_path(second));
    tsr_open_files_async(tsr_window_get_workspace(window), (GFile *[]){first, second}, 2, NULL,
                         NULL);
}

/* Two boards do not fit in one window, so even a short run has a second. */
static void open_second_window(TsrWindow *window)
{
    g_autoptr(GFile) board = g_file_new_build_filename(monkey_folder, "hard.board", NULL);

    tsr_open_files_async(tsr_window_get_workspace(window), (GFile *[]){board, board}, 2, NULL,
                         NULL);
}

static void act_in_main_window(TsrWindow *window, guint n_windows)
{
    TsrPrompter *prompter = tsr_window_get_workspace(window)->prompter;
    guint chance = monkey_below(100);
    gboolean is_working = tsr_session_is_working(tsr_window_get_workspace(window)->tabs->front);

    monkey_replace_choosers(prompter);
    watch_documents(window);
    take_stock(tsr_window_get_workspace(window));
    if (count.done == 1)
        open_second_window(window);
    else if (is_working && monkey_below(4) == 0)
        interrupt(window);
    else if (n_windows > MAX_WINDOWS)
        activate(window, "window.close");
    else if (count.done % LESSON_EVERY > LESSON_EVERY - LESSON_PUSHES)
        give_lesson(window);
    else if (count.done % LESSON_EVERY >= FIRST_TREE_PUSH &&
             count.done % LESSON_EVERY < FIRST_TREE_PUSH + TREE_PUSHES)
        work_on_tree(window);
    else if (count.done % LESSON_EVERY == DESK_PUSH)
        try_assignment(window);
    else if (count.done % LESSON_EVERY == INK_PUSH)
        activate(window, "win.show-ink");
    else if (chance < 40)
        monkey_use_control(GTK_WINDOW(window));
    else if (chance < 60)
        monkey_use_canvas(GTK_WINDOW(window));
    else if (chance < 84)
        monkey_press_key(GTK_WINDOW(window));
    else if (chance < 95)
        use_shortcut(window);
    else if (chance < 96)
        open_two(window);
    else
        unwind_all(tsr_window_get_workspace(window));
}

static void act_in_dialog(GtkWindow *dialog)
{
    g_printerr("in “%s”: ", gtk_window_get_title(dialog));
    if (ADW_IS_ABOUT_WINDOW(dialog) || monkey_below(6) == 0) {
        g_printerr("close\n");
        gtk_window_close(dialog);
    } else {
        monkey_use_control(dialog);
    }
}

/* The newest window that is showing, which no dialog can be blocking. */
static GtkWindow *find_top(void)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        if (gtk_widget_get_visible(GTK_WIDGET(window)) && tsr_dialogs_find_open(window) == NULL)
            return window;
    }
    return NULL;
}

static void leave(GtkWindow *window)
{
    if (ADW_IS_MESSAGE_DIALOG(window) &&
        adw_message_dialog_has_response(ADW_MESSAGE_DIALOG(window), "discard"))
        g_signal_emit_by_name(window, "response", "discard");
    if (ADW_IS_MESSAGE_DIALOG(window))
        gtk_window_destroy(window);
    else
        gtk_window_close(window);
}

/* Cancelled jobs take a while to let go of their windows. */
static void wait_a_turn(void)
{
    if (++count.waited < MAX_WAITS)
        return;
    for (guint i = 0; i < living->len; i++)
        g_printerr("still alive: %s\n", (char *)g_ptr_array_index(living, i));
    g_printerr("waited too long\n");
    exit(EXIT_FAILURE); /* and not abort(), so that LeakSanitizer may tell what holds them */
}

static gboolean has_been_everywhere(void)
{
    return count.unwound > 0 && count.presenting > 0 && count.inking > 0 && count.on_trees > 0 &&
           count.at_desks > 0;
}

static gboolean on_turn(gpointer application)
{
    GtkWindow *top = find_top();

    if (count.done == count.wanted && !has_been_everywhere() &&
        count.extra_rounds++ < MAX_EXTRA_ROUNDS)
        count.wanted += LESSON_EVERY;
    if (count.done == count.wanted && top == NULL && living->len == 0) {
        g_application_release(application);
        return G_SOURCE_REMOVE;
    }
    if (top == NULL && count.done < count.wanted)
        g_application_activate(application);
    else if (top == NULL || !gtk_widget_get_mapped(GTK_WIDGET(top)))
        wait_a_turn();
    else if (count.done == count.wanted)
        leave(top);
    else if (++count.done && TSR_IS_WINDOW(top))
        act_in_main_window(TSR_WINDOW(top),
                           g_list_length(gtk_application_get_windows(application)));
    else if (TSR_IS_DESK_WINDOW(top))
        act_at_desk(top);
    else
        act_in_dialog(top);
    g_timeout_add(top != NULL ? PAUSE_MS : 10 * PAUSE_MS, on_turn, application);
    return G_SOURCE_REMOVE;
}

/* A hasty user does not wait for a new window's first frame. */
static gboolean on_window_made(gpointer window)
{
    if (TSR_IS_WINDOW(window))
        activate(window, "win.tab::sphinx");
    return G_SOURCE_REMOVE;
}

static void on_window_added(GtkApplication *application, GtkWindow *window)
{
    if (count.windows++ > 0)
        g_idle_add_full(G_PRIORITY_HIGH, on_window_made, g_object_ref(window), g_object_unref);
    watch(window, g_strdup(""));
}

static void on_startup(GApplication *application)
{
    g_application_hold(application);
    g_timeout_add(PAUSE_MS, on_turn, application);
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 4);
    tsr_renderer_disable_gl();

    g_autoptr(TsrApplication) application = tsr_application_new();
    g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)g_ascii_strtoull(argv[1], NULL, 10));

    living = g_ptr_array_new_with_free_func(g_free);
    monkey_rand = rand;
    count.wanted = (guint)g_ascii_strtoull(argv[2], NULL, 10);
    monkey_folder = argv[3];
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);

    int status = g_application_run(G_APPLICATION(application), 1, argv);
    g_print("%u actions in %u windows, %u of them to interrupt a job; %u histories undone\n",
            count.done, count.windows, count.interrupted, count.unwound);
    g_print("%u in a lesson being given, %u with ink in hand, %u at a teacher's question\n",
            count.presenting, count.inking, count.asking);
    g_print("%u on the controls of a tree, %u at a desk\n", count.on_trees, count.at_desks);
    return status;
}

/* Making a lesson, and giving it. */
#include "workspace-testing.h"

#include "program/tsr-debugger.h"
#include "track/tsr-track-game.h"
#include "workspace/tsr-scene-editing.h"

static const char LESSON[] =
    "name: Mixed\n"
    "scene: Search\ncaption: Which <b>node</b>?\ndocument: taquin\nalgorithm: a-star-manhattan\n"
    "step: 2\nuntil: 3\noptions: predict\n| goal: hole-last\n| 4 1 6\n| 3 2 8\n| 7 5 -\n"
    "scene: Slide\ndocument: board\nalgorithm: solution\nuntil: end\noptions: hide-answers\n"
    "| 3 2\n| S - G\n| - hz -\n"
    "scene: Run\ndocument: bas\ninput: 21\nuntil: end\n| INPUT N\n| PRINT 2 * N\n"
    "scene: Tiles\ndocument: sphinx\nalgorithm: tightest-corner\nstep: 1\nuntil: 9\n"
    "options: skip\n| path: 4 60 4 60 4 60\n";

typedef enum { NEXT, BACK, NEXT_SCENE, PREVIOUS_SCENE } Button;

static void click(Harness *h, Button button)
{
    g_assert_true(tsr_lesson_player_click(h->workspace->player,
                                          button == NEXT || button == NEXT_SCENE,
                                          button == NEXT_SCENE || button == PREVIOUS_SCENE));
    harness_settle(h);
    g_assert_cmpstr(h->dialog, ==, NULL);
}

static void test_a_clicker_goes_through_every_tab(Harness *h, gconstpointer unused)
{
    static const struct {
        Button button;
        int scene;
        const char *words;
    } CLICKS[] = {
        {NEXT, 1, "The tiles that count are"},
        {NEXT, 1, "Which of the waiting nodes"},
        {NEXT, 1, "no waiting node has a smaller f"},
        {NEXT, 1, "take the one with least g + h"},
        {NEXT, 2, "Which move comes next?"},
        {NEXT, 2, "Slide the tile at column 2, row 2"},
        {BACK, 2, "Which move comes next?"},
        {NEXT, 2, "Slide the tile at column 2, row 2"},
        {NEXT, 2, "The route is whole"},
        {NEXT, 3, "Line 1 is next"},
        {NEXT, 3, "Line 2 is next"},
        {NEXT, 3, "42"},
        {NEXT, 4, "has the fewest choices"},
        {NEXT, 4, "Tile F fits"},
        {BACK, 4, "has the fewest choices"},
        {BACK, 3, "42"},
        {NEXT_SCENE, 4, "has the fewest choices"},
        {NEXT_SCENE, 4, "That is the end of the lesson"},
    };

    harness_open(h, "a.lesson", LESSON);
    assert_title(h, "Mixed");
    g_assert_true(h->workspace->layout->has_lesson);
    harness_do(h, "win.present");
    g_assert_false(h->workspace->layout->has_lesson);
    harness_expect(h, "Which &lt;b&gt;node&lt;/b&gt;?", "Node 2 is new. What is its h",
                   "Scene 1 of 4");
    for (gsize i = 0; i < G_N_ELEMENTS(CLICKS); i++) {
        g_autofree char *place = g_strdup_printf("Scene %d of 4", CLICKS[i].scene);

        click(h, CLICKS[i].button);
        harness_expect(h, place, CLICKS[i].words);
    }
    tsr_layout_set_presenting(h->workspace->layout, FALSE);
    g_assert_true(h->workspace->layout->has_lesson);
    g_assert_false(tsr_lesson_player_click(h->workspace->player, TRUE, FALSE));
}

/* As the dialog for a scene does. A NULL text is left as it is. */
static void fill_in_scene(Harness *h, gboolean replaces, const char *title, const char *caption)
{
    g_autoptr(TsrScene) begun = tsr_scene_form_begin(h->workspace, replaces).scene;
    g_autoptr(TsrScene) scene = tsr_scene_copy(begun);

    if (title != NULL)
        tsr_prose_set(&scene->title, title);
    if (caption != NULL)
        tsr_prose_set(&scene->caption, caption);
    tsr_scene_form_apply(h->workspace, scene, replaces);
    harness_settle(h);
    assert_title(h, "• Untitled");
}

static void assert_scenes(Harness *h, const char *expected)
{
    GListModel *scenes = tsr_lesson_player_get_scenes(h->workspace->player);
    g_autoptr(GString) titles = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(scenes); i++) {
        g_autoptr(TsrScene) scene = g_list_model_get_item(scenes, i);
        g_string_append_printf(titles, "%s%s", i > 0 ? " " : "", scene->title);
    }
    g_assert_cmpstr(titles->str, ==, expected);
}

static void test_a_lesson_is_made_edited_and_saved(Harness *h, gconstpointer unused)
{
    harness_type(h, "x6");
    fill_in_scene(h, FALSE, "One", NULL);
    harness_do(h, "win.tab::line timeline.forward timeline.forward");
    fill_in_scene(h, FALSE, "Two", NULL);
    harness_do(h, "win.tab::track");
    fill_in_scene(h, FALSE, "Three", NULL);
    assert_scenes(h, "One Two Three");
    harness_do(h, "win.scene-up");
    assert_scenes(h, "One Three Two");
    harness_do(h, "win.delete-scene");
    assert_scenes(h, "One Two");
    fill_in_scene(h, TRUE, NULL, "a # b");
    tsr_lesson_player_go_to(h->workspace->player, 0);
    harness_settle(h);
    harness_expect(h, "1 move", "Scene 1 of 2");

    ask_to_close(h);
    harness_answer(h, "Save Changes?\nThe lesson “Untitled” has changes*", TSR_ANSWER_CANCEL);
    harness_do(h, "win.save");
    harness_choose(h, "Save As\nUntitled.lesson", "mine.lesson");
    assert_lines("mine.lesson", "scene|caption|step|\\| moves", "One|1|6|Two|a # b|2|");
}

static void
test_unsaved_work_is_asked_about_before_the_lesson_and_never_during_it(Harness *h,
                                                                       gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx");

    g_autofree char *text = tsr_document_to_text(harness_document(h));
    g_autofree char *edited = g_strconcat(text, "# mine", NULL);

    apply_text(h, harness_document(h), edited);
    assert_title(h, "• The Triangle");
    harness_open(h, "a.lesson", LESSON);
    assert_title(h, "Mixed");
    harness_do(h, "win.present");
    g_assert_false(h->workspace->layout->is_presenting);
    harness_answer(h, "Save Changes?\n“The Triangle”*", TSR_ANSWER_DISCARD);
    g_assert_true(h->workspace->layout->is_presenting);

    click(h, NEXT_SCENE);
    click(h, NEXT_SCENE);
    tsr_debugger_type(TSR_DEBUGGER(tsr_session_get_mode(harness_session(h))),
                      "xINPUT N\nPRINT 2 * N\n");
    click(h, PREVIOUS_SCENE);
    click(h, NEXT_SCENE);
    harness_do(h, "win.reset");
    click(h, NEXT);
    click(h, NEXT);
    harness_expect(h, "Scene 3 of 4", "42");
    click(h, NEXT_SCENE);
    harness_expect(h, "Scene 4 of 4");
}

static void test_each_tab_is_asked_about_once(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- - hz\n");
    harness_set(h, "way", TSR_PLAY_PUZZLE);
    harness_drag(h, (TsrXY){2.5, 1.5}, (TsrXY){0.5, 1.5});
    harness_do(h, "win.new-lesson");

    TsrSceneForm form = tsr_scene_form_begin(h->workspace, FALSE);
    tsr_scene_form_apply(h->workspace, form.scene, FALSE);
    g_object_unref(form.scene);
    harness_do(h, "track.mode::solve win.present");
    if (h->dialog != NULL)
        harness_answer(h, "Save Changes?*", TSR_ANSWER_DISCARD);
    g_assert_cmpstr(h->dialog, ==, NULL);
    g_assert_true(h->workspace->layout->is_presenting);
}

static void test_a_search_tree_has_its_scenes_zoom(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.lesson",
                 "scene: Search\ndocument: taquin\nalgorithm: a-star-manhattan\nstep: 2\nzoom: 2\n"
                 "| goal: hole-last\n| 4 1 6\n| 3 2 8\n| 7 5 -\n");
    g_assert_cmpfloat(((TsrFigure *)harness_figure(h, FALSE))->viewport.zoom, ==, 2);
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/lesson-player/a-clicker-goes-through-every-tab",
                test_a_clicker_goes_through_every_tab);
    harness_add("/lesson-player/a-lesson-is-made-edited-and-saved",
                test_a_lesson_is_made_edited_and_saved);
    harness_add("/lesson-player/unsaved-work-is-asked-about-before-the-lesson-and-never-during-it",
                test_unsaved_work_is_asked_about_before_the_lesson_and_never_during_it);
    harness_add("/lesson-player/each-tab-is-asked-about-once", test_each_tab_is_asked_about_once);
    harness_add("/lesson-player/a-search-tree-has-its-scenes-zoom",
                test_a_search_tree_has_its_scenes_zoom);
    return g_test_run();
}

/* Ink over a picture: drawing, erasing, undoing, and keeping it with a scene. */
#include "workspace-testing.h"

#include "workspace/tsr-scene-editing.h"

#define PEN_RED 0xC8202C
#define BOARD "document: board\n| 3 2\n| S - G\n| - hz -\n"

static TsrInker *inker_of(Harness *h)
{
    return h->workspace->tabs->inker;
}

static void draw(Harness *h, TsrXY from, TsrXY to)
{
    harness_figure(h, FALSE);
    tsr_inker_press(inker_of(h), from);
    tsr_inker_drag(inker_of(h), to);
    tsr_inker_release(inker_of(h));
}

static void assert_strokes(Harness *h, guint count)
{
    g_assert_cmpuint(tsr_ink_count_strokes(tsr_inker_get_ink(inker_of(h))), ==, count);
}

static void test_strokes_are_drawn_erased_cleared_and_undone(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::track win.show-ink");
    g_assert_false(harness_can(h, "win.clear-ink"));
    draw(h, (TsrXY){1, 1}, (TsrXY){5, 1});
    harness_do(h, "win.ink-tool::highlighter");
    draw(h, (TsrXY){1, 3}, (TsrXY){5, 3});
    assert_strokes(h, 2);

    /* It crosses the first far from any of its points, and in one jump. */
    harness_do(h, "win.ink-tool::eraser");
    draw(h, (TsrXY){3, 0}, (TsrXY){3, 2});
    assert_strokes(h, 1);
    g_assert_true(((TsrInkStroke *)tsr_inker_get_ink(inker_of(h))->pdata[0])->is_highlight);
    harness_do(h, "win.clear-ink");
    assert_strokes(h, 0);
    harness_do(h, "win.undo win.undo");
    assert_strokes(h, 2);
    g_assert_false(h->workspace->has_unsaved_work);

    harness_do(h, "win.show-ink");
    g_assert_false(tsr_inker_has_tool(inker_of(h)));
}

static void test_ink_stays_on_its_cell_through_zoom(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::track win.show-ink");
    draw(h, (TsrXY){2.5, 1.5}, (TsrXY){2.5, 1.5});
    harness_do(h, "win.zoom(1) win.zoom(1)");

    TsrFigure *figure = harness_figure(h, FALSE);
    const TsrInkStroke *dot = tsr_inker_get_ink(inker_of(h))->pdata[0];
    TsrXY shown = tsr_figure_from_ink(figure, dot->points[0]);
    TsrXY cell = tsr_rect_centre(tsr_viewport_get_square(&figure->viewport, 2, 1));

    g_assert_cmpfloat_with_epsilon(shown.x, cell.x, 1e-6);
    g_assert_cmpfloat_with_epsilon(shown.y, cell.y, 1e-6);
}

static void test_each_picture_has_its_own(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::taquin/four-moves.taquin win.show-ink");
    draw(h, (TsrXY){150, 100}, (TsrXY){170, 100});
    harness_do(h, "win.mode::search");
    assert_strokes(h, 0);
    harness_do(h, "win.mode::solve");
    assert_strokes(h, 1);
    harness_do(h, "win.tab::line");
    assert_strokes(h, 0);
    harness_do(h, "win.example::taquin/eight.taquin");
    assert_strokes(h, 0);
}

static void test_loose_ink_lasts_for_the_presentation_and_kept_ink_is_saved(Harness *h,
                                                                            gconstpointer unused)
{
    harness_open(h, "a.lesson", "scene: One\n" BOARD "scene: Two\nalgorithm: solution\n" BOARD);
    harness_do(h, "win.present win.ink-tool::pen");
    g_assert_false(harness_can(h, "win.keep-ink"));
    draw(h, (TsrXY){1, 1}, (TsrXY){2, 1});
    harness_do(h, "win.click(1)");
    assert_strokes(h, 0);
    draw(h, (TsrXY){0.5, 1.5}, (TsrXY){2, 0.25});
    harness_do(h, "win.keep-ink win.click(-1)");
    assert_strokes(h, 1);
    harness_do(h, "win.click(1)");
    assert_strokes(h, 1);
    g_assert_false(harness_can(h, "win.keep-ink"));
    harness_do(h, "win.exit-presenting win.save");
    assert_lines("a.lesson", "scene|ink", "One|Two|pen 0.5 1.5 2 0.25|");

    tsr_lesson_player_go_to(h->workspace->player, 0);
    assert_strokes(h, 0);
    tsr_lesson_player_go_to(h->workspace->player, 1);
    harness_settle(h);
    assert_strokes(h, 1);
}

static void test_kept_ink_is_printed(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.lesson", "scene: One\n" BOARD "ink: pen 0.5 1.5 2 1.5\n");

    g_auto(TsrSheetRequest) request = tsr_workspace_make_request(h->workspace);
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&request, NULL, NULL);
    guint n_strokes = 0;

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = sheet->blocks->pdata[i];

        if (block->kind == TSR_BLOCK_FIGURE)
            n_strokes += tsr_ink_count_strokes(((TsrPicture *)block->items->pdata[0])->figure->ink);
    }
    g_assert_cmpuint(n_strokes, ==, 1);

    g_assert_false(shows_colour(h, PEN_RED));
    tsr_session_get_figure(harness_session(h), FALSE)->ink = tsr_inker_get_ink(inker_of(h));
    g_assert_true(shows_colour(h, PEN_RED));
}

static void test_editing_a_scene_or_undoing_that_loses_neither_ink_nor_place(Harness *h,
                                                                             gconstpointer unused)
{
    harness_open(h, "a.lesson", "scene: One\n" BOARD "scene: Two\n" BOARD);
    tsr_lesson_player_go_to(h->workspace->player, 1);
    harness_do(h, "win.show-ink");
    draw(h, (TsrXY){1, 1}, (TsrXY){2, 1});

    g_autoptr(TsrScene) begun = tsr_scene_form_begin(h->workspace, TRUE).scene;
    g_autoptr(TsrScene) scene = tsr_scene_copy(begun);

    tsr_prose_set(&scene->caption, "Look");
    tsr_scene_form_apply(h->workspace, scene, TRUE);
    assert_strokes(h, 1);
    harness_do(h, "win.mode::solve");
    g_assert_false(harness_can(h, "win.keep-ink"));
    harness_do(h, "win.mode::play win.keep-ink win.undo-lesson");
    harness_expect(h, "Scene 2 of 2", "Look");
    assert_strokes(h, 0);
}

static void test_undo_takes_back_what_was_done_last(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.show-ink");
    draw(h, (TsrXY){150, 100}, (TsrXY){170, 100});
    harness_do(h, "win.ink-tool::pointer");
    harness_type(h, "←");
    harness_do(h, "win.clear-ink win.undo");
    assert_strokes(h, 1);
    harness_expect(h, "1 move\n");
    harness_type(h, "←");
    harness_do(h, "win.undo");
    assert_strokes(h, 1);
    harness_expect(h, "1 move\n");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/ink/strokes-are-drawn-erased-cleared-and-undone",
                test_strokes_are_drawn_erased_cleared_and_undone);
    harness_add("/ink/ink-stays-on-its-cell-through-zoom", test_ink_stays_on_its_cell_through_zoom);
    harness_add("/ink/each-picture-has-its-own", test_each_picture_has_its_own);
    harness_add("/ink/loose-ink-lasts-for-the-presentation-and-kept-ink-is-saved",
                test_loose_ink_lasts_for_the_presentation_and_kept_ink_is_saved);
    harness_add("/ink/kept-ink-is-printed", test_kept_ink_is_printed);
    harness_add("/ink/editing-a-scene-or-undoing-that-loses-neither-ink-nor-place",
                test_editing_a_scene_or_undoing_that_loses_neither_ink_nor_place);
    harness_add("/ink/undo-takes-back-what-was-done-last", test_undo_takes_back_what_was_done_last);
    return g_test_run();
}

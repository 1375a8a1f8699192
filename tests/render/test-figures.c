#include "screen-testing.h"

#include "taquin/tsr-taquin-figure.h"
#include "track/tsr-piece-art.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-figure.h"
#include "tsr-screen.h"

#include <math.h>

static TsrIndexedCanvas *render(TsrFigure *figure)
{
    TsrIndexedCanvas *buffer = tsr_indexed_canvas_new();

    tsr_screen_fit(&(TsrScreen){960, 600, 15}, figure);
    tsr_screen_fill_buffer(figure, buffer);
    return buffer;
}

static int count_ball_pixels(TsrTrackFigure *figure)
{
    return count_on_screen(&figure->base, TSR_COLOUR_BALL) +
           count_on_screen(&figure->base, TSR_COLOUR_LIT_TILE);
}

static void test_a_tile_slides_in_whole_pixels(void)
{
    TsrTaquin board = tsr_taquin_classic();

    tsr_taquin_slide(&board, 1);
    TsrTaquinFigure figure = tsr_taquin_figure(&board);
    tsr_taquin_figure_set_classic(&figure, TRUE);
    figure.moved = 0;
    figure.lag = 0.5;

    g_autoptr(TsrIndexedCanvas) buffer = render(&figure.base);
    for (int x = 97; x < 160; x++)
        g_assert_cmpint(buffer->pixels[38][x], ==, x >= 113 && x < 143 ? 13 : 0);
}

static void test_pixels_are_hard_and_alike_at_any_size(void)
{
    static const int SIZES[][2] = {{701, 613}, {1433, 921}, {333, 1000}};
    TsrTaquin board = tsr_taquin_classic();
    TsrTaquinFigure figure = tsr_taquin_figure(&board);
    g_autoptr(TsrIndexedCanvas) buffer = tsr_indexed_canvas_new();

    tsr_taquin_figure_set_classic(&figure, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        TsrScreen screen = {SIZES[i][0], SIZES[i][1], 15, TSR_PALETTE_DARK};
        TsrMagnifier magnifier = tsr_screen_fit(&screen, &figure.base);
        cairo_surface_t *image =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, screen.width, screen.height);
        cairo_t *cr = cairo_create(image);

        tsr_screen_draw(&screen, magnifier, &figure.base, buffer, cr);
        cairo_surface_flush(image);
        g_assert_cmpint(magnifier.scale, ==, MIN(screen.width, screen.height) / 136);

        const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
        for (int y = 35 * magnifier.scale; y < 165 * magnifier.scale; y++)
            for (int x = 95 * magnifier.scale; x < 225 * magnifier.scale; x++)
                g_assert_cmphex(
                    pixels[(y + (int)magnifier.origin.y) * screen.width + x +
                           (int)magnifier.origin.x] &
                        0xFFFFFF,
                    ==,
                    tsr_palette_get_rgb(TSR_PALETTE_DARK,
                                        buffer->pixels[y / magnifier.scale][x / magnifier.scale]));
        cairo_destroy(cr);
        cairo_surface_destroy(image);
    }
}

static void test_the_ball_runs_evenly_from_side_to_side(void)
{
    for (int way = 0; way < TSR_N_SIDES * TSR_N_SIDES; way++) {
        TsrVisit visit = {{0, 0}, (TsrSide)(way / TSR_N_SIDES), (TsrSide)(way % TSR_N_SIDES)};
        TsrXY heading;
        TsrXY at = {0.5 + tsr_side_dx(visit.from) / 2.0, 0.5 + tsr_side_dy(visit.from) / 2.0};

        if (visit.from == visit.to)
            continue;
        for (int i = 1; i <= 100; i++) {
            TsrXY next = tsr_piece_art_locate(visit, i / 100.0, &heading);
            g_assert_cmpfloat_with_epsilon(hypot(next.x - at.x, next.y - at.y),
                                           tsr_visit_get_length(visit) / 100, 1e-6);
            at = next;
        }
        g_assert_cmpfloat_with_epsilon(at.x, 0.5 + tsr_side_dx(visit.to) / 2.0, 1e-9);
        g_assert_cmpfloat_with_epsilon(at.y, 0.5 + tsr_side_dy(visit.to) / 2.0, 1e-9);
    }
}

static void test_a_hidden_tile_hides_the_ball(void)
{
    g_autoptr(TsrTrackDocument) document = test_parse("a.board", "1 1\nhz?\n");
    TsrTrackFigure figure = tsr_track_figure(tsr_track_document_get_board(document));

    figure.has_ball = tsr_visit_first(figure.board, 0, &figure.visit);
    figure.progress = 0.25;
    figure.highlight = TRUE;
    g_assert_cmpint(count_ball_pixels(&figure), ==, 0);
    figure.uncovered = TRUE;
    g_assert_cmpint(count_ball_pixels(&figure), >, 50);
}

static void test_the_view_follows_the_ball_on_a_large_board(void)
{
    g_autoptr(TsrBoard) board = tsr_board_new(TSR_BOARD_MAX_SIDE, TSR_BOARD_MAX_SIDE);
    TsrTrackFigure figure = tsr_track_figure(board);

    tsr_board_set(board, (TsrCell){120, 100}, (TsrPiece){TSR_PIECE_START});
    figure.has_ball = tsr_visit_first(board, 0, &figure.visit);

    int on_the_map = count_ball_pixels(&figure);
    tsr_viewport_reveal(&figure.base.viewport, (TsrXY){120, 100});
    g_assert_cmpint(count_ball_pixels(&figure) / 2, >, on_the_map);
    tsr_viewport_pan(&figure.base.viewport, (TsrXY){-1000, 0});
    g_assert_cmpint(count_ball_pixels(&figure), ==, on_the_map);
}

static void test_the_largest_board_can_be_seen_whole(void)
{
    g_autoptr(TsrBoard) board = tsr_board_new(TSR_BOARD_MAX_SIDE, TSR_BOARD_MAX_SIDE);
    TsrTrackFigure figure = tsr_track_figure(board);

    figure.base.viewport.zoom = TSR_MIN_ZOOM;
    tsr_screen_fit(&(TsrScreen){580, 540, 15}, &figure.base);

    TsrRange range = tsr_viewport_get_range(&figure.base.viewport, board->columns, board->rows);
    g_assert_cmpint(range.right - range.left, ==, board->columns);
    g_assert_cmpint(range.bottom - range.top, ==, board->rows);
}

static void test_the_die_moves_as_the_ball_passes(void)
{
    g_autoptr(TsrIndexedCanvas) still = tsr_indexed_canvas_new();
    g_autoptr(TsrIndexedCanvas) moving = tsr_indexed_canvas_new();
    TsrVisit visit = {.from = TSR_SIDE_LEFT, .to = TSR_SIDE_UP};
    TsrRect square = {0, 0, 48, 48};

    tsr_piece_art_paint(&still->base, (TsrPiece){TSR_PIECE_RANDOM}, square, (TsrPieceLook){1});
    tsr_piece_art_paint(&moving->base, (TsrPiece){TSR_PIECE_RANDOM}, square,
                        (TsrPieceLook){1, .visit = &visit, .progress = 0.25});

    /* The gate on the right has shut, the way up is open, and a spot has turned away. */
    g_assert_cmpint(moving->pixels[20][43], !=, still->pixels[20][43]);
    g_assert_cmpint(moving->pixels[4][20], ==, still->pixels[4][20]);
    g_assert_cmpint(moving->pixels[30][30], !=, still->pixels[30][30]);
}

static void test_a_held_tile_hides_the_ball(void)
{
    g_autoptr(TsrBoard) board = tsr_board_new(2, 1);
    TsrTrackFigure figure = tsr_track_figure(board);

    tsr_board_set(board, (TsrCell){0, 0}, (TsrPiece){TSR_PIECE_START});
    figure.has_ball = tsr_visit_first(board, 0, &figure.visit);
    figure.progress = 1;

    int whole = count_ball_pixels(&figure);
    tsr_board_set(board, (TsrCell){1, 0}, (TsrPiece){TSR_PIECE_HORIZONTAL, .held = true});
    g_assert_cmpfloat_with_epsilon((double)count_ball_pixels(&figure) / whole, 0.5, 0.1);
}

static void test_a_lit_start_keeps_its_colour(void)
{
    g_autoptr(TsrTrackDocument) document = test_parse("a.board", "2 1\nS G\n");
    TsrTrackFigure figure = tsr_track_figure(tsr_track_document_get_board(document));
    int unlit = count_on_screen(&figure.base, TSR_COLOUR_START);

    figure.has_ball = tsr_visit_first(figure.board, 0, &figure.visit);
    figure.progress = 0.5;
    figure.highlight = TRUE;
    g_assert_cmpint(count_on_screen(&figure.base, TSR_COLOUR_START), >, unlit / 2);
    g_assert_cmpint(count_on_screen(&figure.base, TSR_COLOUR_LIT_TILE), >, 0);
}

static void test_curves_have_no_staircase(void)
{
    g_autoptr(TsrTrackDocument) document = test_parse("a.board", "3 2\nlr ll rn\nur ul -\n");
    TsrTrackFigure figure = tsr_track_figure(tsr_track_document_get_board(document));

    figure.has_ball = tsr_visit_first(figure.board, 0, &figure.visit);
    figure.progress = 0.3;
    g_assert_cmpint(count_ragged_pixels(&figure.base), ==, 0);
}

static void test_a_scrolled_board_numbers_what_shows(void)
{
    g_autoptr(TsrBoard) board = tsr_board_new(TSR_BOARD_MAX_SIDE, TSR_BOARD_MAX_SIDE);
    TsrTrackFigure figure = tsr_track_figure(board);

    tsr_viewport_reveal(&figure.base.viewport, (TsrXY){120, 60});
    g_autofree char *labels = list_labels(&figure.base);
    g_assert_nonnull(strstr(labels, " 120 "));
    g_assert_nonnull(strstr(labels, " 60 "));
    g_assert_null(strstr(labels, " 2 "));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenes/a-tile-slides-in-whole-pixels", test_a_tile_slides_in_whole_pixels);
    g_test_add_func("/scenes/pixels-are-hard-and-alike-at-any-size",
                    test_pixels_are_hard_and_alike_at_any_size);
    g_test_add_func("/scenes/the-ball-runs-evenly-from-side-to-side",
                    test_the_ball_runs_evenly_from_side_to_side);
    g_test_add_func("/scenes/a-hidden-tile-hides-the-ball", test_a_hidden_tile_hides_the_ball);
    g_test_add_func("/scenes/the-view-follows-the-ball-on-a-large-board",
                    test_the_view_follows_the_ball_on_a_large_board);
    g_test_add_func("/scenes/the-largest-board-can-be-seen-whole",
                    test_the_largest_board_can_be_seen_whole);
    g_test_add_func("/scenes/the-die-moves-as-the-ball-passes",
                    test_the_die_moves_as_the_ball_passes);
    g_test_add_func("/scenes/a-held-tile-hides-the-ball", test_a_held_tile_hides_the_ball);
    g_test_add_func("/scenes/a-lit-start-keeps-its-colour", test_a_lit_start_keeps_its_colour);
    g_test_add_func("/scenes/curves-have-no-staircase", test_curves_have_no_staircase);
    g_test_add_func("/scenes/a-scrolled-board-numbers-what-shows",
                    test_a_scrolled_board_numbers_what_shows);
    return g_test_run();
}

/* These read each key as it is printed, and try it on the picture of its exercise. */
#include "testing.h"

#include "line/tsr-line-figure.h"
#include "sphinx/tsr-kit-figure.h"
#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-figure.h"
#include "taquin/tsr-taquin-figure.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-figure.h"
#include "tsr-pages.h"
#include "tsr-sheets.h"

enum { COUNT = 3, PUPILS = 2, N = COUNT * PUPILS };

static TsrWorksheetOrder order_of(const char *id, guint difficulty, guint count, guint pupils)
{
    const TsrGenerator *kind = tsr_activity_get_generator(0);

    for (guint k = 1; !g_str_equal(kind->id, id); k++)
        kind = tsr_activity_get_generator(k);
    return (TsrWorksheetOrder){kind, difficulty, count, pupils, TEST_SEED};
}

/* For one pupil, whose key is worked out in full. */
static TsrSheet *print(const char *id, guint difficulty, TsrWorksheetPart part)
{
    return tsr_sheets_build(
        &(TsrSheetRequest){.part = part, .worksheet = order_of(id, difficulty, N, 1)}, NULL, NULL);
}

/* The nth block of that kind. */
static const TsrBlock *find(const TsrSheet *sheet, TsrBlockKind kind, guint n)
{
    for (guint i = 0; i < sheet->blocks->len; i++)
        if (((TsrBlock *)sheet->blocks->pdata[i])->kind == kind && n-- == 0)
            return sheet->blocks->pdata[i];
    g_assert_not_reached();
}

static gconstpointer figure_in(const TsrBlock *block, guint index)
{
    return ((TsrPicture *)block->items->pdata[index])->figure;
}

/* These two try every way, and so owe nothing to the solvers. */

static gboolean taquin_is_within(TsrTaquin board, int moves, int last_hole)
{
    for (int side = 0; side < TSR_N_SIDES && moves > 0; side++) {
        int slot = tsr_taquin_slot_beside_hole(&board, (TsrSide)side);
        TsrTaquin next = board;

        if (slot == TSR_TAQUIN_NO_SLOT || slot == last_hole)
            continue;
        tsr_taquin_slide(&next, slot);
        if (taquin_is_within(next, moves - 1, board.hole))
            return TRUE;
    }
    return tsr_taquin_count_misplaced(&board) == 0;
}

static gboolean slide(TsrBoard *board, TsrCell from, TsrSide side)
{
    if (!tsr_piece_is_movable(tsr_board_get(board, from)) ||
        !tsr_board_has_room(board, tsr_cell_beside(from, side)))
        return FALSE;
    tsr_board_set(board, tsr_cell_beside(from, side), tsr_board_get(board, from));
    tsr_board_set(board, from, (TsrPiece){TSR_PIECE_NONE});
    return TRUE;
}

static gboolean board_is_within(const TsrBoard *board, int slides)
{
    for (int i = 0; slides > 0 && i < board->columns * board->rows * TSR_N_SIDES; i++) {
        g_autoptr(TsrBoard) next = tsr_board_copy(board);

        if (slide(next, tsr_board_cell_at(board, i / TSR_N_SIDES), (TsrSide)(i % TSR_N_SIDES)) &&
            board_is_within(next, slides - 1))
            return TRUE;
    }
    return tsr_board_is_solved(board);
}

static void check_taquins(const char *id, int moves)
{
    g_autoptr(TsrSheet) exercises = print(id, (guint)moves, TSR_WORKSHEET_EXERCISES);
    g_autoptr(TsrSheet) key = print(id, (guint)moves, TSR_WORKSHEET_KEY);

    for (guint i = 0; i < N; i++) {
        TsrTaquin board =
            ((const TsrTaquinFigure *)figure_in(find(exercises, TSR_BLOCK_FIGURE, i + 1), 0))
                ->board;
        g_auto(GStrv) tiles = g_strsplit(
            find(key, TSR_BLOCK_PARAGRAPH, i)->text + strlen("Slide the tiles "), ", ", -1);

        g_assert_cmpuint(g_strv_length(tiles), ==, moves);
        g_assert_false(taquin_is_within(board, moves - 1, TSR_TAQUIN_NO_SLOT));
        for (GStrv tile = tiles; *tile != NULL; tile++) {
            int slot = tsr_taquin_find(&board, (int)g_ascii_strtoll(*tile, NULL, 10));
            TsrCell from = tsr_taquin_cell_of(&board, slot);
            TsrCell to = tsr_taquin_cell_of(&board, board.hole);

            g_assert_cmpint(ABS(from.column - to.column) + ABS(from.row - to.row), ==, 1);
            tsr_taquin_swap(&board, slot, board.hole);
        }
        g_assert_cmpint(tsr_taquin_count_misplaced(&board), ==, 0);
    }
}

static void test_taquin_keys_are_shortest(void)
{
    check_taquins("taquin", 5);
    check_taquins("taquin", 17);
    check_taquins("taquin-4x4", 13);
}

static void test_track_keys_are_shortest(void)
{
    enum { SLIDES = 5 };
    g_autoptr(TsrSheet) exercises = print("track", SLIDES, TSR_WORKSHEET_EXERCISES);
    g_autoptr(TsrSheet) key = print("track", SLIDES, TSR_WORKSHEET_KEY);

    for (guint i = 0; i < N; i++) {
        g_autoptr(TsrBoard) board = tsr_board_copy(
            ((const TsrTrackFigure *)figure_in(find(exercises, TSR_BLOCK_GALLERY, i), 0))->board);
        const GPtrArray *pictures = find(key, TSR_BLOCK_GALLERY, i)->items;

        g_assert_cmpuint(pictures->len, ==, SLIDES + 1);
        g_assert_false(board_is_within(board, SLIDES - 1));
        for (guint move = 0; move < SLIDES; move++) {
            const char *caption = strchr(((TsrPicture *)pictures->pdata[move])->caption, '(');
            TsrSide side = TSR_SIDE_RIGHT;

            while (!g_str_has_suffix(caption, tsr_side_get_name(side)))
                side++;
            g_assert_true(slide(board, (TsrCell){caption[1] - '1', caption[4] - '1'}, side));
        }
        g_assert_true(tsr_board_is_solved(board));
    }
}

static int read_cell(const TsrBlock *form, guint row, int step)
{
    const char *cell = ((GStrv)form->items->pdata[row])[step + 1];
    return g_str_has_prefix(cell, "−") ? -(int)g_ascii_strtoll(cell + strlen("−"), NULL, 10)
                                       : (int)g_ascii_strtoll(cell, NULL, 10);
}

static gboolean has_text(const TsrSheet *sheet, const char *pattern)
{
    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = sheet->blocks->pdata[i];

        if (block->text != NULL && g_pattern_match_simple(pattern, block->text))
            return TRUE;
    }
    return FALSE;
}

/* Works each table out by the rule that the sheet gives. */
static void check_lines(const char *id, int steps)
{
    g_autoptr(TsrSheet) exercises = print(id, (guint)steps, TSR_WORKSHEET_EXERCISES);
    g_autoptr(TsrSheet) key = print(id, (guint)steps, TSR_WORKSHEET_KEY);

    for (guint i = 0; i < N; i++) {
        const TsrLineFigure *grid = figure_in(find(exercises, TSR_BLOCK_FIGURE, i), 0);
        const TsrBlock *form = find(key, TSR_BLOCK_FORM, i);
        TsrPixel at = grid->segment.ends[0];
        TsrPixel reach = {grid->segment.ends[1].x - at.x, grid->segment.ends[1].y - at.y};
        int b = MIN(ABS(reach.x), ABS(reach.y));
        int d = 2 * b - steps;

        g_assert_true(grid->blank);
        g_autofree char *given = g_strdup_printf(
            "dx = %d,  dy = %d, * = %d,  %s = −%d", ABS(reach.x), ABS(reach.y), 2 * b,
            ABS(reach.x) == steps ? "2·dy − 2·dx" : "2·dx − 2·dy", 2 * steps - 2 * b);
        g_assert_true(has_text(key, given));
        g_assert_cmpint(MAX(ABS(reach.x), ABS(reach.y)), ==, steps);
        for (int step = 0; step <= steps; step++) {
            g_assert_true(tsr_pixel_equal(
                (TsrPixel){read_cell(form, 1, step), read_cell(form, 2, step)}, at));
            g_assert_cmpint(read_cell(form, 3, step), ==, d);
            at.x += d >= 0 || ABS(reach.x) == steps ? CLAMP(reach.x, -1, 1) : 0;
            at.y += d >= 0 || ABS(reach.y) == steps ? CLAMP(reach.y, -1, 1) : 0;
            d += d >= 0 ? 2 * b - 2 * steps : 2 * b;
        }
    }
}

static void test_line_keys_follow_the_rule(void)
{
    check_lines("line", 5);
    check_lines("line-any", 12);
}

static void test_sphinx_keys_fill_their_silhouettes(void)
{
    for (guint grade = TSR_GRADE_EASY; grade <= TSR_GRADE_HARD; grade++) {
        g_autoptr(TsrSheet) exercises = print("sphinx", grade, TSR_WORKSHEET_EXERCISES);
        g_autoptr(TsrSheet) key = print("sphinx", grade, TSR_WORKSHEET_KEY);

        for (guint i = 0; i < N; i++) {
            const TsrKitFigure *silhouette = figure_in(find(exercises, TSR_BLOCK_GALLERY, i), 0);
            const TsrSphinxFigure *solution = figure_in(find(key, TSR_BLOCK_GALLERY, i), 0);
            g_autoptr(TsrSolutionCount) counted =
                tsr_solution_count_take((TsrSilhouette *)silhouette->silhouette);

            g_assert_true(tsr_table_is_won(&solution->table, silhouette->silhouette));
            g_assert_cmpuint(tsr_solution_count_get_grade(counted), ==, grade);
        }
    }
}

static GPtrArray *make_documents(const TsrWorksheetOrder *order, GError **error)
{
    g_autoptr(GPtrArray) exercises = tsr_worksheet_make(order, 0, NULL, error);
    GPtrArray *documents =
        exercises != NULL ? g_ptr_array_new_with_free_func(g_object_unref) : NULL;

    for (guint i = 0; exercises != NULL && i < exercises->len; i++)
        g_ptr_array_add(documents, g_object_ref(((TsrExercise *)exercises->pdata[i])->document));
    return documents;
}

/* A taquin to solve with the moves of its key, and a board with its par. */
static TsrDocument *dup_with_key(const TsrExercise *exercise)
{
    if (exercise->par == TSR_UNKNOWN_PAR)
        return g_object_ref(exercise->document);
    if (TSR_IS_TRACK_DOCUMENT(exercise->document))
        return tsr_track_document_new(
            tsr_track_document_get_board(TSR_TRACK_DOCUMENT(exercise->document)), exercise->par);
    return exercise->skill->marker->dup_played(exercise, exercise->model);
}

/* A code on paper must give the same sheet in every release, in a class of any size. */
static void test_a_code_always_gives_the_same_sheet(void)
{
    static const char *const FROZEN[][2] = {
        {"T8-3-20260101-02", "ef57b2e3"}, {"F8-3-20260101-02", "12e0ca1c"},
        {"P3-3-20260101-02", "c18e082c"}, {"W3-3-20260101-02", "55e92e8c"},
        {"G4-3-20260101-02", "80e37ca8"}, {"A4-3-20260101-02", "80e37ca8"},
        {"B4-3-20260101-02", "12e99302"}, {"R7-3-20260101-02", "3022349e"},
        {"L8-3-20260101-02", "b0e4941f"}, {"D8-3-20260101-02", "9f2cc82f"},
        {"Q1-1-1-01", "d633fc44"},        {"Y1-1-1-01", "34bd364e"},
        {"X1-1-1-01", "6093cf14"},        {"C1-3-20260101-02", "7a338103"},
        {"S1-3-20260101-02", "2500b622"}, {"K2-3-20260101-02", "359ee15d"}};

    g_assert_null(tsr_activity_get_generator(G_N_ELEMENTS(FROZEN)));
    for (guint i = 0; i < 2 * G_N_ELEMENTS(FROZEN); i++) {
        TsrWorksheetOrder order;
        g_autoptr(GString) all = g_string_new(NULL);

        g_assert_true(tsr_worksheet_read_code(FROZEN[i / 2][0], &order));

        guint n = order.count * order.pupils;
        order.pupils += order.pupils > 1 ? i % 2 : 0;

        g_autoptr(GPtrArray) exercises = tsr_worksheet_make(&order, 0, NULL, NULL);
        for (guint place = 0; place < n; place++) {
            g_autoptr(TsrDocument) keyed = dup_with_key(exercises->pdata[place]);
            g_autofree char *text = tsr_document_to_text(keyed);
            g_string_append(all, text);
        }

        g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_MD5, all->str, -1);
        g_autofree char *start = g_strndup(checksum, strlen(FROZEN[i / 2][1]));
        g_assert_cmpstr(start, ==, FROZEN[i / 2][1]);
    }
}

/* Only 16 positions are four moves away, so 30 pupils must share them, but not in the same pairs.
 */
static void test_no_two_sheets_are_alike(void)
{
    TsrWorksheetOrder order = order_of("taquin", 4, 2, 30);
    g_autoptr(GPtrArray) documents = make_documents(&order, NULL);
    g_autoptr(GError) error = NULL;
    gpointer *all = documents->pdata;

    for (guint i = 0; i < documents->len; i += 2) {
        g_assert_false(tsr_document_equal(all[i], all[i + 1]));
        for (guint j = 0; j < i; j++)
            g_assert_false(tsr_document_equal(all[i], all[j]) &&
                           tsr_document_equal(all[i + 1], all[j ^ 1]));
    }
    order.count = 1;
    g_assert_null(make_documents(&order, &error));
    test_assert_matches(error->message, "There are too few different puzzles*");
}

/* Five steps allow four slopes, and so 24 orders of them, or just four for a single exercise. */
static void test_a_class_may_outnumber_the_orders_of_slopes(void)
{
    for (guint count = 1; count <= TSR_WORKSHEET_USUAL_COUNT; count++) {
        TsrWorksheetOrder order = order_of("line", 5, count, 100);
        g_autoptr(GPtrArray) documents = make_documents(&order, NULL);

        g_assert_nonnull(documents);
        g_assert_cmpuint(documents->len / count, ==, order.pupils);
        for (guint a = 0; a < documents->len; a += count) {
            for (guint b = 0; b < a; b += count) {
                guint shared = 0;

                for (guint i = 0; i < count * count; i++)
                    shared += (guint)tsr_document_equal(documents->pdata[a + i / count],
                                                        documents->pdata[b + i % count]);
                g_assert_cmpuint(shared, <, count);
            }
        }
    }
}

/* A search, a program or a backtracking has a page to itself. */
static void test_a_usual_sheet_is_one_page(void)
{
    for (guint k = 0; tsr_activity_get_generator(k) != NULL; k++) {
        const TsrGenerator *kind = tsr_activity_get_generator(k);
        guint count = strstr("WGAQYXK", kind->code) != NULL ? 1 : TSR_WORKSHEET_USUAL_COUNT;
        g_autoptr(TsrSheet) sheet =
            tsr_sheets_build(&(TsrSheetRequest){.part = TSR_WORKSHEET_EXERCISES,
                                                .worksheet = {kind, kind->usual, count, PUPILS}},
                             NULL, NULL);
        g_autoptr(TsrPages) a4 = tsr_pages_new(sheet, TSR_PAPER_A4);
        g_autoptr(TsrPages) letter = tsr_pages_new(sheet, TSR_PAPER_LETTER);

        g_test_message("%s", kind->id);
        g_assert_cmpuint(tsr_pages_count(a4), ==, PUPILS);
        g_assert_cmpuint(tsr_pages_count(letter), ==, tsr_pages_count(a4));
    }
}

static guint count_pages_of_table(guint n_rows)
{
    g_autoptr(TsrSheet) sheet = tsr_sheet_new("Table");

    tsr_sheet_begin_part(sheet, "Table", "");
    tsr_sheet_begin_table(sheet, (const char *[]){"Heading", NULL});
    for (guint row = 0; row < n_rows; row++)
        tsr_sheet_add_row(sheet, (const char *[]){"Cell", NULL});

    g_autoptr(TsrPages) pages = tsr_pages_new(sheet, TSR_PAPER_A4);
    return tsr_pages_count(pages);
}

/* At full size a page holds about 47 rows. */
static void test_a_few_rows_do_not_get_a_page(void)
{
    g_assert_cmpuint(count_pages_of_table(54), ==, 1);
    g_assert_cmpuint(count_pages_of_table(75), ==, 2);
}

/* The pixels that are not white within `edge` of the image's sides. */
static guint count_ink_at_edge(cairo_surface_t *image, int edge)
{
    int width = cairo_image_surface_get_width(image);
    int height = cairo_image_surface_get_height(image);
    const guint32 *pixels = (gconstpointer)cairo_image_surface_get_data(image);
    guint n = 0;

    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (MIN(x, width - 1 - x) < edge || MIN(y, height - 1 - y) < edge)
                n += pixels[y * width + x] != G_MAXUINT32;
    return n;
}

/* A print scale makes the paper seem smaller. GTK keeps 0.56 inch of A4 free, on one side. */
static void test_no_ink_lies_where_a_printer_cannot_reach(void)
{
    static const double SCALES[] = {0.5, 1, 1.4, 2.48};
    enum { EDGE = 40 };

    for (guint k = 0; tsr_activity_get_generator(k) != NULL; k++) {
        const TsrGenerator *kind = tsr_activity_get_generator(k);
        g_autoptr(TsrSheet) sheet = tsr_sheets_build(
            &(TsrSheetRequest){
                .worksheet = {kind, kind->usual, tsr_generator_has_one_puzzle(kind) ? 1 : 2, 1}},
            NULL, NULL);

        for (guint i = 0; i < 2 * G_N_ELEMENTS(SCALES); i++) {
            double scale = SCALES[i / 2];
            double sides[] = {TSR_PAPER_A4.width / scale, TSR_PAPER_A4.height / scale};
            g_autoptr(TsrPages) pages = tsr_pages_new(
                sheet, (TsrPaper){sides[i % 2], sides[1 - i % 2], (EDGE + 1) / scale});

            for (guint page = 0; page < tsr_pages_count(pages); page++) {
                cairo_surface_t *image = tsr_pages_draw_image(pages, page, scale);

                g_test_message("%s, paper %u, page %u", kind->id, i, page);
                cairo_surface_flush(image);
                g_assert_cmpuint(count_ink_at_edge(image, EDGE), ==, 0);
                cairo_surface_destroy(image);
            }
        }
    }
}

static void test_a_class_key_is_short(void)
{
    for (guint k = 0; tsr_activity_get_generator(k) != NULL; k++) {
        const TsrGenerator *kind = tsr_activity_get_generator(k);

        if (tsr_generator_has_one_puzzle(kind) || *kind->code == 'K' /* which is slow to make */)
            continue;

        g_autoptr(TsrSheet) sheet = tsr_sheets_build(
            &(TsrSheetRequest){.part = TSR_WORKSHEET_KEY,
                               .worksheet = {kind, kind->usual, TSR_WORKSHEET_USUAL_COUNT, 30}},
            NULL, NULL);
        g_autoptr(TsrPages) pages = tsr_pages_new(sheet, TSR_PAPER_LETTER);

        g_test_message("%s", kind->id);
        g_assert_cmpuint(tsr_pages_count(pages), <=, 2);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/worksheets/taquin-keys-are-shortest", test_taquin_keys_are_shortest);
    g_test_add_func("/worksheets/track-keys-are-shortest", test_track_keys_are_shortest);
    g_test_add_func("/worksheets/line-keys-follow-the-rule", test_line_keys_follow_the_rule);
    g_test_add_func("/worksheets/sphinx-keys-fill-their-silhouettes",
                    test_sphinx_keys_fill_their_silhouettes);
    g_test_add_func("/worksheets/a-code-always-gives-the-same-sheet",
                    test_a_code_always_gives_the_same_sheet);
    g_test_add_func("/worksheets/no-two-sheets-are-alike", test_no_two_sheets_are_alike);
    g_test_add_func("/worksheets/a-usual-sheet-is-one-page", test_a_usual_sheet_is_one_page);
    g_test_add_func("/worksheets/a-class-may-outnumber-the-orders-of-slopes",
                    test_a_class_may_outnumber_the_orders_of_slopes);
    g_test_add_func("/worksheets/no-ink-lies-where-a-printer-cannot-reach",
                    test_no_ink_lies_where_a_printer_cannot_reach);
    g_test_add_func("/worksheets/a-few-rows-do-not-get-a-page", test_a_few_rows_do_not_get_a_page);
    g_test_add_func("/worksheets/a-class-key-is-short", test_a_class_key_is_short);
    return g_test_run();
}

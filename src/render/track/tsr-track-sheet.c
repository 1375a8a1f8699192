#include "tsr-track-sheet.h"

#include "base/tsr-i18n.h"
#include "search/tsr-search-run.h"
#include "search/tsr-search-sheet.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-stepper.h"
#include "tsr-cut-out-figure.h"
#include "tsr-track-runs.h"

#define START_SHARE 0.3

enum {
    POINTS_PER_ROW = 84,
    RULER_POINTS = 16,
    PUZZLE_HEIGHT = 480,
    SHARED_HEIGHT = 300,
    DETAILED_SIDE = 12,
    DIAGRAM_COLUMNS = 16, /* of tiles and rulers, across the page */
    DIAGRAM_ROW_POINTS = 34,
    MAX_DIAGRAMS = 120,
    STOCK_HEIGHT = 48,
    STOCK_IN_A_COLUMN = 4,
    START_HEIGHT = 130,
    KIT_HEIGHT = 560,
    ENDLESS_CUT_OUTS = 6, /* of a tile that never runs out */
};

static void add_large(TsrSheet *sheet, const TsrTrackFigure *figure, gboolean alone)
{
    double max = alone || figure->board->rows > DETAILED_SIDE ? PUZZLE_HEIGHT : SHARED_HEIGHT;

    tsr_sheet_begin_gallery(sheet, 1,
                            MIN(figure->board->rows * POINTS_PER_ROW + RULER_POINTS, max));
    tsr_sheet_add_picture(sheet, &figure->base, NULL);
}

/* The puzzle */

static void add_stock(TsrSheet *sheet, const TsrRules *rules, int per_row)
{
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s",
                       _("You may also put these tiles in empty cells, at one move each."));
    tsr_sheet_begin_gallery(sheet, per_row, STOCK_HEIGHT);
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        TsrPieceFigure figure = tsr_piece_figure((TsrPieceKind)kind);
        g_autofree char *count = g_strdup_printf("× %d", rules->stock[kind]);

        if (rules->stock[kind] > 0)
            tsr_sheet_add_picture(sheet, &figure.base,
                                  rules->stock[kind] == TSR_STOCK_ENDLESS ? _("any number")
                                                                          : count);
    }
}

static void add_stock_table(TsrSheet *sheet, const TsrRules *rules)
{
    tsr_sheet_begin_table(sheet, (const char *[]){_("Tile"), _("In stock"), NULL});
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        g_autofree char *count = g_strdup_printf("%d", rules->stock[kind]);

        if (rules->stock[kind] > 0)
            tsr_sheet_add_row(
                sheet,
                (const char *[]){tsr_piece_kind_get_name((TsrPieceKind)kind),
                                 rules->stock[kind] == TSR_STOCK_ENDLESS ? _("any number") : count,
                                 NULL});
    }
}

static gboolean asks_for_route(const TsrBoard *board)
{
    return board->rules.play != TSR_PLAY_DEDUCE && !tsr_board_is_sandbox(board);
}

static void add_route_task(TsrSheet *sheet, const TsrBoard *board)
{
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s %s",
        board->rules.lift
            ? _("Lift tiles to any empty cells, in as few moves as you can, so that the ball can roll from the Start (S) to the Goal (G).")
            : _("Slide tiles through empty cells, in as few moves as you can, so that the ball can roll from the Start (S) to the Goal (G). Each cell that a tile slides is one move."),
        _("The ball may set out to the right or to the left. The Start, the Goal, brick Blockers and any riveted tiles stay where they are."));
    if (board->rules.play == TSR_PLAY_LIVE)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("In Live play, tiles may also be moved while the ball rolls, even from behind it to ahead of it."));
}

TsrTrackFigure tsr_track_sheet_draw_start(const TsrBoard *board)
{
    TsrTrackFigure figure = tsr_track_figure(board);

    figure.has_ball = tsr_visit_first(board, 0, &figure.visit);
    figure.progress = TSR_BALL_MIDDLE;
    figure.at_rest = TRUE;
    return figure;
}

/* Says what to do, and returns the picture that goes with that. */
static TsrTrackFigure add_task(TsrSheet *sheet, const TsrBoard *board)
{
    TsrTrackFigure figure = tsr_track_sheet_draw_start(board);
    gboolean hides = tsr_board_count_hidden(board) > 0;

    if (hides && board->rules.play == TSR_PLAY_DEDUCE) {
        figure.probes =
            tsr_sheet_keep(sheet, tsr_probe_all(board, 0), (GDestroyNotify)g_array_unref);
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Balls were sent into the tiles marked ?. Each ball has a number, which shows where it went in and where it came out. A bar across its way means that it could not get in. A question mark after its number means that it stopped inside. What is under each cover?"));
    } else if (asks_for_route(board)) {
        add_route_task(sheet, board);
    } else {
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Follow the ball along the passages. Where does it go, and could tiles be slid to keep it rolling for ever?"));
    }
    if (hides && figure.probes == NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s",
                           _("A tile marked ? hides its passage. Where could the ball come out?"));
    return figure;
}

static void add_puzzle(TsrSheet *sheet, const TsrBoard *board)
{
    TsrTrackFigure figure = add_task(sheet, board);

    add_large(sheet, &figure, TRUE);
    if (tsr_rules_have_stock(&board->rules) && sheet->for_table)
        add_stock_table(sheet, &board->rules);
    else if (tsr_rules_have_stock(&board->rules))
        add_stock(sheet, &board->rules, TSR_N_TILE_KINDS - TSR_FIRST_TILE_KIND);
}

/* The kit */

/* Takes the movable tiles off the board, and adds the stock, as far as there are cells for it. */
static GArray *take_loose_tiles(TsrBoard *board)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(TsrPiece));
    int n_empty = 0;

    for (int i = 0; i < board->columns * board->rows; i++) {
        n_empty += board->pieces[i].kind == TSR_PIECE_NONE;
        if (tsr_piece_is_movable(board->pieces[i])) {
            g_array_append_val(tiles, board->pieces[i]);
            board->pieces[i] = (TsrPiece){TSR_PIECE_NONE};
        }
    }
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        int stock = board->rules.stock[kind];

        for (int i = 0; i < MIN(stock == TSR_STOCK_ENDLESS ? ENDLESS_CUT_OUTS : stock, n_empty);
             i++)
            g_array_append_vals(tiles, &(TsrPiece){kind}, 1);
    }
    return tiles;
}

static void add_kit(TsrSheet *sheet, const TsrBoard *board)
{
    TsrBoard *fixed = tsr_sheet_keep(sheet, tsr_board_copy(board), g_free);
    const GArray *tiles =
        tsr_sheet_keep(sheet, take_loose_tiles(fixed), (GDestroyNotify)g_array_unref);
    TsrCutOutFigure kit = tsr_cut_out_figure(fixed, tiles);
    TsrTrackFigure start = add_task(sheet, board);

    if (tiles->len > 0 || start.probes != NULL)
        tsr_sheet_begin_figure(sheet, &start.base, START_SHARE, START_HEIGHT);
    if (tiles->len > 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Cut out the tiles at the bottom of the page. Lay them on the large board, as this small picture shows."));
    if (tiles->len > 0 && tsr_rules_have_stock(&board->rules))
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("The tiles that are left over are your stock. You may put them in empty cells, at one move each."));
    tsr_sheet_add_cut_outs(sheet, &kit.base, KIT_HEIGHT);
}

/* The hidden pieces */

static void add_hidden_table(TsrSheet *sheet, const TsrBoard *board)
{
    tsr_sheet_begin_table(sheet, (const char *[]){_("Column"), _("Row"), _("Tile"), NULL});
    for (int i = 0; i < board->columns * board->rows; i++) {
        g_autofree char *column = g_strdup_printf("%d", i % board->columns + 1);
        g_autofree char *row = g_strdup_printf("%d", i / board->columns + 1);

        if (board->pieces[i].hidden)
            tsr_sheet_add_row(
                sheet, (const char *[]){column, row, tsr_piece_kind_get_name(board->pieces[i].kind),
                                        NULL});
    }
}

static void add_uncovered(TsrSheet *sheet, const TsrBoard *board)
{
    TsrTrackFigure figure = tsr_track_figure(board);

    figure.uncovered = sheet->has_solution = TRUE;
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Under the covers"));
    add_large(sheet, &figure, TRUE);
    if (sheet->for_table)
        add_hidden_table(sheet, board);
}

/* The ball's route */

static void add_route(TsrSheet *sheet, const TsrBoard *board, guint32 seed, const char *which_board)
{
    g_autoptr(TsrBoard) uncovered = tsr_board_copy(board);
    TsrTrackFigure figure = tsr_track_figure(board);
    gboolean reversed = FALSE;

    for (int i = 0; i < board->columns * board->rows; i++)
        uncovered->pieces[i].hidden = false;
    figure.uncovered = TRUE;
    figure.route = tsr_sheet_keep(sheet, tsr_route_trace_best(board, seed, &reversed),
                                  (GDestroyNotify)tsr_route_free);

    g_autoptr(TsrTrackGame) game = tsr_track_game_new(uncovered, seed);
    g_autoptr(TsrTrackStepper) stepper = tsr_track_stepper_new(game);
    g_autofree char *verdict = tsr_route_dup_verdict(figure.route);
    g_autoptr(GString) text = g_string_new(which_board);

    if (reversed) {
        tsr_track_game_reverse(game);
        g_string_append_printf(text, " %s", _("The ball is reversed before it sets out."));
    }
    g_string_append_printf(text, " %s", verdict);
    if (figure.route->random)
        g_string_append_printf(text, " %s",
                               _("It passes a random exit, so another run may end differently."));

    sheet->has_solution |= tsr_route_is_sure(figure.route);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Where the ball goes"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", text->str);
    if (figure.route->end == TSR_ROUTE_NO_BALL) {
        tsr_sheet_add_result_table(sheet, verdict);
        return;
    }
    add_large(sheet, &figure, FALSE);
    tsr_sheet_add_trace(sheet, TSR_STEPPER(stepper), figure.route->visits->len - 1);
}

/* The solution */

TsrTrackFigure tsr_track_sheet_draw_diagram(TsrSheet *sheet, TsrTrackDiagram *diagram)
{
    TsrTrackFigure figure = tsr_track_figure(diagram->board);

    tsr_track_figure_show_diagram(
        &figure, tsr_sheet_keep(sheet, diagram, (GDestroyNotify)tsr_track_diagram_free));
    return figure;
}

static char *dup_caption(TsrTileMove move, guint number)
{
    if (move.type == TSR_TILE_SLID)
        /* Translators: under a small diagram: the move's number, a column and row, and a way. */
        return g_strdup_printf(_("%u. (%d, %d) %s"), number, move.from.column + 1,
                               move.from.row + 1, tsr_side_get_name(tsr_tile_move_get_side(move)));
    if (move.type == TSR_TILE_LIFTED)
        return g_strdup_printf(_("%u. (%d, %d) to (%d, %d)"), number, move.from.column + 1,
                               move.from.row + 1, move.to.column + 1, move.to.row + 1);
    return g_strdup_printf(_("%u. %s to (%d, %d)"), number, tsr_piece_kind_get_name(move.kind),
                           move.to.column + 1, move.to.row + 1);
}

void tsr_track_sheet_add_moves(TsrSheet *sheet, const TsrTrackAnswer *answer)
{
    for (guint i = 0; i < answer->moves->len; i++) {
        TsrTrackFigure figure =
            tsr_track_sheet_draw_diagram(sheet, tsr_track_diagram_of_solution(answer, i));
        g_autofree char *caption = dup_caption(tsr_track_answer_get_move(answer, i), i + 1);

        tsr_sheet_add_picture(sheet, &figure.base, caption);
    }
}

/* For a spreadsheet, and for a large board, whose small diagrams could not be read. */
static void add_move_table(TsrSheet *sheet, const TsrTrackAnswer *answer)
{
    tsr_sheet_begin_table(sheet, (const char *[]){C_("noun", "Move"), _("What to do"), NULL});
    for (guint i = 0; i < answer->moves->len; i++) {
        g_autofree char *number = g_strdup_printf("%u", i + 1);
        g_autofree char *instruction =
            tsr_tile_move_dup_instruction(tsr_track_answer_get_move(answer, i));

        tsr_sheet_add_row(sheet, (const char *[]){number, instruction, NULL});
    }
}

static void add_solution(TsrSheet *sheet, const TsrTrackAnswer *answer)
{
    g_autofree char *verdict = tsr_track_answer_dup_verdict(answer);
    const TsrBoard *board = answer->board;

    sheet->has_solution = answer->outcome == TSR_ANSWER_SOLVED;
    if (answer->outcome == TSR_ANSWER_UNFINISHED)
        sheet->unfinished = tsr_sheet_keep(sheet, g_strdup(verdict), g_free);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Solution"));
    /* Translators: %s is a sentence such as "A whole route can be laid in 5 slides". */
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH,
        _("%s This is for Puzzle play, in which the whole route is laid before the ball sets out."),
        verdict);
    if (answer->moves->len == 0)
        return;
    if (tsr_track_answer_is_open(answer))
        tsr_sheet_add_result_table(sheet, verdict);
    if (!sheet->for_table && MAX(board->columns, board->rows) <= DETAILED_SIDE &&
        answer->moves->len <= MAX_DIAGRAMS) {
        tsr_sheet_begin_gallery(sheet, CLAMP(DIAGRAM_COLUMNS / (board->columns + 1), 2, 4),
                                board->rows * DIAGRAM_ROW_POINTS + RULER_POINTS);
        tsr_track_sheet_add_moves(sheet, answer);
    } else {
        add_move_table(sheet, answer);
    }

    TsrTrackDiagram *end = tsr_track_diagram_of_solution(answer, answer->moves->len);
    TsrTrackFigure figure = tsr_track_sheet_draw_diagram(sheet, end);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s",
                       end->reversed ? _("The whole route, with the ball reversed")
                                     : _("The whole route"));
    add_large(sheet, &figure, FALSE);
}

static void add_small_start(TsrSheet *sheet, TsrDocument *document)
{
    enum { HEIGHT = 80 };
    TsrTrackFigure figure =
        tsr_track_sheet_draw_start(tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document)));

    tsr_sheet_begin_gallery(sheet, 1, HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, NULL);
}

/* The sheet of a search that has a tree. A textbook search is an exercise too. */
static gboolean fill_with_search(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                                 GError **error)
{
    TsrRun *run = tsr_sheet_keep_run(sheet, request->algorithm, request->document,
                                     (TsrRunOptions){.search = request->search}, job, error);
    gboolean is_textbook = tsr_search_run_get_search(run) != NULL;

    if (is_textbook) {
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("A move takes one tile to an empty cell. A goal is a board with a whole route from S to G."));
        add_small_start(sheet, request->document);
        tsr_search_sheet_add_exercise(sheet, run);
    } else {
        add_puzzle(sheet, tsr_track_document_get_board(TSR_TRACK_DOCUMENT(request->document)));
    }
    if (request->solution && is_textbook) {
        sheet->has_solution = TRUE;
        tsr_sheet_break_page(sheet);
        tsr_search_sheet_add_solution(sheet, run);
    } else if (request->solution && tsr_track_run_get_answer(run) != NULL) {
        tsr_sheet_break_page(sheet);
        add_solution(sheet, tsr_track_run_get_answer(run));
        tsr_search_sheet_add_tree(sheet, run);
    } else if (request->solution) {
        g_autoptr(TsrStep) refusal = tsr_run_describe(run);

        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", refusal->why);
        tsr_sheet_add_result_table(sheet, refusal->why);
    }
    return tsr_job_report(job, 1, error);
}

gboolean tsr_track_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                              GError **error)
{
    const TsrBoard *design = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(request->document));
    const char *instructions =
        tsr_track_document_get_instructions(TSR_TRACK_DOCUMENT(request->document));
    gboolean has_moves = FALSE;

    if (*instructions != '\0')
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", instructions);
    if (request->algorithm->takes & TSR_TAKES_TREE && !request->as_kit)
        return fill_with_search(sheet, request, job, error);
    if (request->as_kit && !request->for_table)
        add_kit(sheet, design);
    else
        add_puzzle(sheet, design);
    if (!request->solution)
        return TRUE;

    tsr_sheet_break_page(sheet);
    if (design->rules.play == TSR_PLAY_DEDUCE) {
        add_uncovered(sheet, design);
        return TRUE;
    }
    if (asks_for_route(design)) {
        /* A sheet about the solver waits as long as Solve does. */
        gboolean is_thorough = g_str_equal(request->algorithm->mode, "solve");
        g_autoptr(TsrTrackAnswer) answer =
            request->found != NULL
                ? tsr_track_answer_ref(request->found)
                : tsr_track_solve(design, is_thorough ? TSR_LIMITS_FULL : TSR_TRACK_LIMITS_QUICK,
                                  FALSE, job);

        if (!tsr_job_report(job, 1, error))
            return FALSE;
        add_solution(sheet, answer);
        has_moves = answer->moves->len > 0;
    }
    if (request->attempt != NULL)
        add_route(sheet, tsr_track_document_get_board(TSR_TRACK_DOCUMENT(request->attempt)),
                  request->seed, _("This is the board after the moves that were played."));
    else if (!has_moves)
        add_route(sheet, design, request->seed, _("This is the board with no tile moved."));
    return TRUE;
}

void tsr_track_sheet_add_rules(TsrSheet *sheet, TsrDocument *document)
{
    const TsrRules *rules = &tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document))->rules;
    const char *instructions = tsr_track_document_get_instructions(TSR_TRACK_DOCUMENT(document));

    if (instructions != NULL && *instructions != '\0')
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", instructions);
    if (rules->lift)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s",
                           _("Tiles may be lifted to any empty cell."));
    if (tsr_rules_have_stock(rules))
        add_stock(sheet, rules, STOCK_IN_A_COLUMN);
}

char *tsr_track_sheet_dup_heading(TsrDocument *document)
{
    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));

    /* Translators: a heading, with the numbers of columns and of rows. */
    return g_strdup_printf(_("Ball Track, %d by %d"), board->columns, board->rows);
}

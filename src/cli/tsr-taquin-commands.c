#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "document/tsr-file.h"
#include "taquin/format/tsr-keys-format.h"
#include "taquin/tsr-taquin-figure.h"
#include "taquin/tsr-taquin-stepper.h"
#include "tsr-exporter.h"
#include "tsr-goal-option.h"
#include "tsr-same-file.h"
#include "tsr-screen.h"
#include "tsr-terminal.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { END_OF_TRANSMISSION = 4 }; /* Ctrl+D */

/* Draws the board over its last drawing, in the terminal's own sixteen colours. */
static void draw_board(const TsrTaquinGame *game, gboolean again)
{
    static const int ANSI_FOR_VGA[] = {40,  44,  42,  46,  41,  45,  43,  47,
                                       100, 104, 102, 106, 101, 105, 103, 107};
    const TsrTaquin *board = &game->board;

    if (again)
        g_printerr("\033[%dA", board->rows + 1);
    for (int slot = 0; slot < board->columns * board->rows; slot++) {
        if (slot == board->hole)
            g_printerr("    ");
        else
            g_printerr("\033[30;%dm %02d \033[0m",
                       ANSI_FOR_VGA[tsr_taquin_figure_colour_of(board->tiles[slot])],
                       board->tiles[slot]);
        if ((slot + 1) % board->columns == 0)
            g_printerr("\n");
    }
    g_printerr(_("Moves: %u. Keys 8, 2, 4 and 6 slide; Space quits.\n"), game->moves);
}

/* Reads keys until the game is over or the input ends. Returns FALSE if the record filled up. */
static gboolean play(TsrTaquinDocument *document)
{
    const TsrTaquinRecord *record = tsr_taquin_document_get_record(document);
    gboolean terminal = tsr_terminal_begin_raw();
    gboolean visible = terminal && isatty(STDERR_FILENO);
    gboolean full = FALSE;

    for (gboolean again = FALSE; !full; again = TRUE) {
        if (visible)
            draw_board(&record->end, again);

        int key = record->end.state == TSR_GAME_PLAYING ? getchar() : EOF;
        if (key == EOF || (terminal && key == END_OF_TRANSMISSION))
            break;

        TsrMove *move = tsr_taquin_document_move_press(document, record->keys->len, (guint8)key);
        full = move == NULL;
        tsr_document_apply(TSR_DOCUMENT(document), move);
    }
    tsr_terminal_end_raw();
    return !full;
}

/* KEYS holds no position, so only the classic game can be recorded in it. */
static gboolean write_keys(const TsrTaquinRecord *record, GError **error)
{
    g_autoptr(GBytes) keys = tsr_keys_write(record, NULL);

    if (keys == NULL) {
        g_printerr("%s\n", _("This is not the classic game, so KEYS is not written."));
        return TRUE;
    }

    /* It is made afresh, so it does not inherit the permissions of an older one. */
    mode_t mask = umask(0);
    umask(mask);
    if (g_file_test(TSR_KEYS_FILE_NAME, G_FILE_TEST_IS_REGULAR))
        chmod(TSR_KEYS_FILE_NAME, DEFFILEMODE & ~mask);
    return tsr_cli_write(TSR_KEYS_FILE_NAME, keys, error);
}

static gboolean write_frame(const char *path, const TsrTaquin *board, GError **error)
{
    g_autoptr(TsrIndexedCanvas) buffer = tsr_indexed_canvas_new();
    g_autoptr(GBytes) bytes = NULL;
    TsrTaquinFigure figure = tsr_taquin_figure(board);

    tsr_taquin_figure_set_classic(&figure, TRUE);
    tsr_screen_fill_buffer(&figure.base, buffer);
    if (tsr_name_has_suffix(path, ".raw")) {
        bytes = g_bytes_new(buffer->pixels, sizeof buffer->pixels);
    } else {
        cairo_surface_t *image = tsr_indexed_canvas_to_image(buffer, TSR_PALETTE_DARK);
        bytes = tsr_png_from_image(image, error);
        cairo_surface_destroy(image);
    }
    return bytes != NULL && tsr_cli_write(path, bytes, error);
}

static TsrDocument *load_game(const TsrCommand *command, const char *path, const char *goal,
                              const char *frame, GError **error)
{
    if (frame != NULL && !tsr_name_has_suffix(frame, ".raw") && !tsr_name_has_suffix(frame, ".png"))
        tsr_cli_fail_usage(command, error, _("the name of the frame must end in .raw or .png"));
    else if (g_strcmp0(path, "-") == 0)
        tsr_cli_fail_usage(command, error,
                           _("the keys come from standard input, so the position cannot"));
    else if (path != NULL)
        return tsr_cli_load_with_goal(command, path, TSR_TYPE_TAQUIN_DOCUMENT, goal, error);
    else if (goal != NULL)
        tsr_cli_fail_usage(command, error,
                           _("the classic game has its own goal; --goal needs a FILE"));
    else
        return tsr_activity_new_document(TSR_TYPE_TAQUIN_DOCUMENT);
    return NULL;
}

/* A recording may be the very KEYS file that is written, since the new one begins with its keys. */
static gboolean check_outputs(TsrDocument *document, const char *path, const char *frame,
                              GError **error)
{
    if (frame != NULL && !tsr_cli_check_not_input(frame, "-", error))
        return FALSE;
    if (path == NULL)
        return TRUE;
    return (frame == NULL || tsr_cli_check_not_input(frame, path, error)) &&
           (tsr_document_get_file_is_raw(document) ||
            tsr_cli_check_not_input(TSR_KEYS_FILE_NAME, path, error));
}

TsrExit tsr_command_taquin_play(const TsrCommand *command, char **arguments)
{
    g_autofree char *frame = NULL;
    g_autofree char *goal = NULL;
    gboolean trace = FALSE;
    const GOptionEntry entries[] = {
        {"frame", 0, 0, G_OPTION_ARG_FILENAME, &frame,
         N_("Write the last screen as 64,000 colour numbers (.raw) or as a picture (.png)"),
         N_("OUT")},
        tsr_cli_goal_option(&goal),
        tsr_cli_trace_option(&trace),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 0, 1, &error);
    g_autoptr(TsrDocument) document =
        operands != NULL ? load_game(command, operands[0], goal, frame, &error) : NULL;

    if (document == NULL || !check_outputs(document, operands[0], frame, &error))
        return tsr_cli_report(error);

    const TsrTaquinRecord *record = tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document));
    gboolean finished = play(TSR_TAQUIN_DOCUMENT(document));

    if (!write_keys(record, &error) ||
        (frame != NULL && !write_frame(frame, &record->end.board, &error)))
        return tsr_cli_report(error);
    if (!finished) {
        g_printerr(_("tessera-cli: gave up at the limit of %d keys\n"), TSR_TAQUIN_MAX_KEYS);
        return TSR_EXIT_LIMIT;
    }
    if (trace) {
        g_autoptr(TsrTaquinStepper) stepper = tsr_taquin_stepper_new(TSR_TAQUIN_DOCUMENT(document));
        tsr_cli_trace(TSR_STEPPER(stepper), G_MAXUINT);
    }

    g_autofree char *closing = tsr_taquin_game_dup_closing_line(&record->end, FALSE);
    printf("%s\r\n", closing);
    return TSR_EXIT_DONE;
}

#include "tsr-rules-format.h"

#include "base/tsr-i18n.h"
#include "tsr-board-format.h"

#define ENDLESS "*"

static const char *const RULE_TOKENS[] = {"slide", "lift", NULL};

static const char *const KEYS[] = {"rule", "stock", "play", "par", NULL};
enum { KEY_RULE, KEY_STOCK, KEY_PLAY, KEY_PAR, N_KEYS };

/* What the lines have said so far, and which line said it. */
typedef struct {
    TsrRules rules;
    int par;
    gboolean is_as_saved; /* the grid is laid out as Tessera writes it */
    const TsrLine *key_lines[N_KEYS];
    const TsrLine *stock_lines[TSR_N_TILE_KINDS];
} Settings;

/*
 * Version 0.1 passed over a line with a remark, and saved it below the line that counted. So after
 * a line with no remark, one with a remark may be left over, and must not change anything.
 */
static gboolean may_be_left_over(const Settings *settings, const TsrLine *line,
                                 const TsrLine *earlier)
{
    return settings->is_as_saved && earlier != NULL && line->has_remark && !earlier->has_remark;
}

static gboolean fail_repeat(const TsrReader *reader, const TsrLine *line, const TsrLine *earlier,
                            GError **error)
{
    return tsr_reader_fail(reader, line, error, _("this “%s:” contradicts the one on line %u"),
                           line->key, earlier->number);
}

/* Each line adds to the stock. */
static gboolean read_stock(TsrReader *reader, const TsrLine *line, Settings *settings,
                           GError **error)
{
    gboolean sound = line->n_words > 0 && line->n_words % 2 == 0;

    for (GStrv word = line->words; sound && *word != NULL; word += 2) {
        TsrPieceKind kind = TSR_PIECE_NONE;
        int count = TSR_STOCK_ENDLESS;

        sound =
            tsr_piece_kind_from_token(word[0], strlen(word[0]), &kind) &&
            tsr_piece_is_movable((TsrPiece){kind}) &&
            (g_str_equal(word[1], ENDLESS) || tsr_word_to_int(word[1], 0, TSR_STOCK_MAX, &count));
        if (!sound)
            break;
        if (may_be_left_over(settings, line, settings->stock_lines[kind])) {
            tsr_reader_disable_comment(reader, line);
            return fail_repeat(reader, line, settings->stock_lines[kind], error);
        }

        int *stock = &settings->rules.stock[kind];
        *stock = MIN(*stock + count, TSR_STOCK_ENDLESS);
        settings->stock_lines[kind] = line;
        sound = *stock <= TSR_STOCK_MAX || *stock == TSR_STOCK_ENDLESS;
    }
    return sound ||
           tsr_reader_fail(
               reader, line, error,
               _("“stock:” needs tiles, each with a count up to %d or *, as in “hz 2, cr *”"),
               TSR_STOCK_MAX);
}

static gboolean read_value(TsrReader *reader, const TsrLine *line, Settings *settings,
                           GError **error)
{
    int play = 0;

    switch (tsr_words_find(KEYS, line->key)) {
    case KEY_RULE:
        return tsr_reader_choose(reader, line, RULE_TOKENS, &settings->rules.lift, error);
    case KEY_STOCK:
        return read_stock(reader, line, settings, error);
    case KEY_PAR:
        return (line->n_words == 1 &&
                tsr_word_to_int(line->words[0], 0, G_MAXINT, &settings->par)) ||
               tsr_reader_fail(reader, line, error, _("“par:” needs a number of moves"));
    default:
        if (!tsr_reader_choose(reader, line, TSR_PLAY_TOKENS, &play, error))
            return FALSE;
        settings->rules.play = (TsrPlay)play;
        return TRUE;
    }
}

static void warn(TsrReader *reader, const TsrLine *line, const GError *problem)
{
    /* Translators: %s says what is wrong with a line. */
    tsr_reader_warn(reader, line, _("this line is taken as a comment: %s"),
                    tsr_error_get_problem(problem, &(guint){0}));
}

static gboolean read_line(TsrReader *reader, const TsrLine *line, Settings *settings,
                          GError **error)
{
    int key = tsr_words_find(KEYS, line->key);
    const char *meant =
        tsr_words_suggest((const char *const[]){"rule", "stock", "play", NULL}, line->key);
    g_autoptr(GError) problem = NULL;
    Settings read = *settings;

    if (key < 0 && meant != NULL)
        tsr_reader_fail(reader, line, &problem, _("unknown key “%s:”; did you mean “%s:”?"),
                        line->key, meant);
    if (key >= 0 && read_value(reader, line, &read, &problem)) {
        const TsrLine *earlier = settings->key_lines[key];
        gboolean contradicts = earlier != NULL && (read.rules.lift != settings->rules.lift ||
                                                   read.rules.play != settings->rules.play ||
                                                   read.par != settings->par);

        if (contradicts && !may_be_left_over(settings, line, earlier))
            return fail_repeat(reader, line, earlier, error);
        if (contradicts) {
            fail_repeat(reader, line, earlier, &problem);
            tsr_reader_disable_comment(reader, line);
        } else {
            *settings = read;
            settings->key_lines[key] = line;
            tsr_reader_take_comment(reader, line);
        }
    }
    if (problem != NULL)
        warn(reader, line, problem);
    return TRUE;
}

static gboolean is_as_saved(const TsrReader *reader, const TsrBoard *board)
{
    g_autoptr(GString) read = g_string_new(NULL);
    g_autoptr(GString) written = g_string_new(NULL);

    for (guint i = 0; i < reader->lines->len; i++)
        g_string_append_printf(read, "%s\n", tsr_reader_get_line(reader, i)->layout);
    tsr_board_format_write(board, written);
    return g_string_equal(read, written);
}

gboolean tsr_rules_format_read(TsrReader *reader, TsrBoard *board, int *par, GError **error)
{
    Settings settings = {board->rules, TSR_NO_PAR, is_as_saved(reader, board)};

    for (guint i = 0; i < reader->comments->len; i++) {
        const TsrLine *line = g_ptr_array_index(reader->comments, i);

        if (line->key != NULL && !read_line(reader, line, &settings, error))
            return FALSE;
    }
    board->rules = settings.rules;
    *par = settings.par;
    return TRUE;
}

void tsr_rules_format_write(const TsrRules *rules, int par, GString *text)
{
    const char *before = "# stock: ";

    if (rules->play != TSR_PLAY_LIVE)
        g_string_append_printf(text, "# play: %s\n", TSR_PLAY_TOKENS[rules->play]);
    if (rules->lift)
        g_string_append_printf(text, "# rule: %s\n", RULE_TOKENS[rules->lift]);
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        if (rules->stock[kind] == 0)
            continue;
        g_string_append_printf(text, "%s%s ", before, tsr_piece_kind_get_token((TsrPieceKind)kind));
        if (rules->stock[kind] == TSR_STOCK_ENDLESS)
            g_string_append(text, ENDLESS);
        else
            g_string_append_printf(text, "%d", rules->stock[kind]);
        before = ", ";
    }
    if (tsr_rules_have_stock(rules))
        g_string_append_c(text, '\n');
    if (par != TSR_NO_PAR)
        g_string_append_printf(text, "# par: %d\n", par);
}

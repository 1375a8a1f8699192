#include "tsr-rules-format.h"

#include "tsr-i18n.h"

#define ENDLESS "*"

static const char *const RULE_TOKENS[] = {"slide", "lift", NULL};

static gboolean read_stock(const TsrLine *line, TsrRules *rules)
{
    TsrRules read = {rules->play, rules->lift};

    if (line->n_words == 0 || line->n_words % 2 != 0)
        return FALSE;
    for (GStrv word = line->words; *word != NULL; word += 2) {
        TsrPieceKind kind = TSR_PIECE_NONE;
        int count = TSR_STOCK_ENDLESS;

        if (!tsr_piece_kind_from_token(word[0], strlen(word[0]), &kind) ||
            !tsr_piece_is_movable((TsrPiece){kind}) || read.stock[kind] > 0 ||
            (!g_str_equal(word[1], ENDLESS) &&
             !tsr_word_to_int(word[1], 0, TSR_STOCK_MOST, &count)))
            return FALSE;
        read.stock[kind] = count;
    }
    *rules = read;
    return TRUE;
}

/* FALSE if the line is not understood, and then `error` is set if it has one of the keys. */
static gboolean read_line(const TsrReader *reader, const TsrLine *line, TsrRules *rules, int *par,
                          GError **error)
{
    static const char *const KEYS[] = {"rule", "stock", "play", NULL};
    int play = (int)rules->play;

    if (g_str_equal(line->key, "rule"))
        return tsr_reader_choose(reader, line, RULE_TOKENS, &rules->lift, error);
    if (g_str_equal(line->key, "stock"))
        return read_stock(line, rules) ||
               tsr_reader_fail(
                   reader, line, error,
                   _("“stock:” needs each tile once, with a count up to %d or *, as in “hz 2, cr *”"),
                   TSR_STOCK_MOST);
    if (g_str_equal(line->key, "par"))
        return (line->n_words == 1 && tsr_word_to_int(line->words[0], 0, G_MAXINT, par)) ||
               tsr_reader_fail(reader, line, error, _("“par:” needs a number of moves"));
    if (tsr_words_find(KEYS, line->key) < 0 && tsr_words_suggest(KEYS, line->key) != NULL)
        return tsr_reader_fail(reader, line, error, _("unknown key “%s:”; did you mean “%s:”?"),
                               line->key, tsr_words_suggest(KEYS, line->key));
    if (!g_str_equal(line->key, "play") ||
        !tsr_reader_choose(reader, line, TSR_PLAY_TOKENS, &play, error))
        return FALSE;
    rules->play = (TsrPlay)play;
    return TRUE;
}

void tsr_rules_format_read(TsrReader *reader, TsrRules *rules, int *par)
{
    *par = TSR_NO_PAR;
    for (guint i = 0; i < reader->keyed_comments->len; i++) {
        const TsrLine *line = g_ptr_array_index(reader->keyed_comments, i);
        g_autoptr(GError) error = NULL;

        if (read_line(reader, line, rules, par, &error))
            tsr_reader_take_comment(reader, line);
        else if (error != NULL)
            /* Translators: %s says what is wrong with a line. */
            tsr_reader_doubt(reader, line, _("this line is taken as a comment: %s"),
                             tsr_error_get_problem(error, &(guint){0}));
    }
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

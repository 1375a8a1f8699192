#include "tsr-cell-rows.h"

#include "taquin/tsr-taquin.h"
#include "text/tsr-text.h"

enum { MAX_LINE_BYTES = 1200, QUOTED_LENGTH = 20 };

/* What may come between a name and its value, as in `"goal":` or `goal[3][3] =`. */
#define ASSIGNMENT "[\"']?(?:\\[\\d*\\])*\\s*[:=]"
#define TYPE "(?:int|(?:std::)?vector<[\\w:<> ]*>)(?:\\[\\])*"
#define OPENING "\\b(?:(?:the|let|var|const|" TYPE ") ){0,2}"

/* A word such as "Final" may be a title, so it is a label only with a noun or a colon after it. */
#define NOUN "[ _-]?(?:state|board|position|configuration|grid|node|puzzle|matrix)"
#define LABEL(sure, unsure)                                                                        \
    OPENING "(?:(?:" sure "|" unsure ")" NOUN "|" sure "|(?:" unsure ")(?=" ASSIGNMENT "))"        \
            "\\b(?: is\\b)?(?:" ASSIGNMENT ")?"
#define START_LABEL                                                                                \
    LABEL("start|initial|from|départ|inicio", "starting|init|begin|source|current|anfang")
#define GOAL_LABEL                                                                                 \
    LABEL("goal|target|to|ziel|objetivo", "final|end|finish|solved|solution|desired|but|meta")
#define OTHER_LABEL OPENING "[[:alpha:]]\\w{0,30}" ASSIGNMENT

/* The groups are in the order of TsrLabel. */
#define LABELS "(" START_LABEL ")|(" GOAL_LABEL "|->|=>|→)|(" OTHER_LABEL ")"

/* What only decorates a position: opening brackets, bars, box drawing, and words of a program. */
#define DECORATION                                                                                 \
    "[[({|'‘’\\x{2500}-\\x{257F}]|\\b[[:alpha:].]{3,12}(?=\\()|\\bnew int\\b|(?<=[])])\\.$"
#define QUOTED_BLANK "(?<=[,[(])\\s?(['\"]) ?\\1"

static const GRegex *compile_once(GRegex **regex, const char *pattern)
{
    if (g_once_init_enter(regex))
        g_once_init_leave(regex,
                          g_regex_new(pattern, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL));
    return *regex;
}

static char *dup_replaced(const GRegex *regex, const char *text, const char *replacement)
{
    return g_regex_replace_literal(regex, text, -1, 0, replacement, G_REGEX_MATCH_DEFAULT, NULL);
}

static void row_clear(gpointer data)
{
    TsrCellRow *row = data;

    g_free(row->text);
    g_strfreev(row->cells);
}

GArray *tsr_cell_rows_new(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(TsrCellRow));

    g_array_set_clear_func(rows, row_clear);
    return rows;
}

int tsr_cell_get_tile(const char *cell)
{
    static const char *const HOLES[] = {"none", "null", "nil", "blank", "empty",
                                        "hole", "-1",   "xx",  NULL};
    int tile = 0;

    if (tsr_word_to_int(cell, 0, G_MAXINT, &tile))
        return tile;
    if (g_utf8_strlen(cell, -1) == 1 || cell[strspn(cell, "-_*.")] == '\0' ||
        tsr_words_find(HOLES, cell) >= 0)
        return 0;
    return TSR_CELL_NOT_A_TILE;
}

/* Returns where to cut a list that begins with its size or holds two positions, and else 0. */
static guint find_break(GStrv cells, guint n_cells)
{
    for (guint side = 3; side <= TSR_TAQUIN_MAX_SIDE; side++) {
        if (n_cells == 1 + side * side && tsr_cell_get_tile(cells[0]) == (int)side)
            return 1;
        if (n_cells == 2 * side * side)
            return side * side;
    }
    return 0;
}

/* Takes over `cells`. */
static void add_row(GArray *rows, const TsrLine *line, const char *text, GStrv cells)
{
    TsrCellRow row = {line, TSR_LABEL_NONE, g_strdup(text), cells, g_strv_length(cells)};
    guint n_first = find_break(cells, row.n_cells);
    GStrv rest = n_first > 0 ? g_strdupv(cells + n_first) : NULL;

    while (rest != NULL && row.n_cells > n_first)
        g_clear_pointer(&cells[--row.n_cells], g_free);
    if (row.n_cells > 0)
        g_array_append_val(rows, row);
    else
        row_clear(&row);
    if (rest != NULL)
        add_row(rows, line, text, rest);
}

/* Makes a cell of each character. In a word of sixteen, they are hex digits. */
static GStrv spell_out(const char *word)
{
    enum { HEX_DIGITS = 16 };
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    gboolean is_hex = g_utf8_strlen(word, -1) == HEX_DIGITS;

    for (const char *at = word; *at != '\0'; at = g_utf8_next_char(at)) {
        g_autofree char *cell = is_hex && g_ascii_isxdigit(*at)
                                    ? g_strdup_printf("%d", g_ascii_xdigit_value(*at))
                                    : g_utf8_substring(at, 0, 1);
        g_strv_builder_add(cells, cell);
    }
    return g_strv_builder_end(cells);
}

/* Whether the words are strings of digits, all of one length, with a character for each tile. */
static gboolean are_digit_strings(GStrv words, guint n_pieces)
{
    glong length = words[0] != NULL ? g_utf8_strlen(words[0], -1) : 0;
    guint n_words = g_strv_length(words);

    /* Two digits are one tile, unless slashes part every such word from the next. */
    if (length < 2 || length > TSR_TAQUIN_MAX_SLOTS ||
        (length == 2 && (n_pieces != n_words || n_words == 1)))
        return FALSE;
    for (guint i = 0; i < n_words; i++)
        if (g_utf8_strlen(words[i], -1) != length || strpbrk(words[i], G_CSET_DIGITS) == NULL ||
            g_str_has_suffix(words[i], ".0"))
            return FALSE;
    return TRUE;
}

/* Such as "+---+---+". */
static gboolean is_rule(const char *text)
{
    return text[strspn(text, "+-=: \t")] == '\0' &&
           (strstr(text, "---") != NULL || strstr(text, "===") != NULL);
}

/* `typed` is a part of the line that has no label in it. */
static void add_rows(GArray *rows, const TsrLine *line, const char *typed)
{
    static GRegex *decoration;
    static GRegex *quoted_blank;
    gboolean in_brackets = strpbrk(typed, "[({") != NULL;
    g_autofree char *filled =
        in_brackets ? dup_replaced(compile_once(&quoted_blank, QUOTED_BLANK), typed, "-")
                    : g_strdup(typed);
    g_autofree char *text = dup_replaced(compile_once(&decoration, DECORATION), filled, " ");
    g_auto(GStrv) pieces =
        g_strsplit_set(text, in_brackets ? "/])};" : "/])}", TSR_TAQUIN_MAX_SLOTS * 4);
    g_autofree char *joined = g_strjoinv(" ", pieces);
    g_auto(GStrv) words = tsr_words_split(joined);

    if (is_rule(text))
        return;
    if (are_digit_strings(words, strchr(text, '/') != NULL ? g_strv_length(pieces) : 0))
        for (guint i = 0; words[i] != NULL; i++)
            add_row(rows, line, words[i], spell_out(words[i]));
    else
        for (guint i = 0; pieces[i] != NULL; i++)
            add_row(rows, line, pieces[i], tsr_words_split(pieces[i]));
}

void tsr_cell_rows_add_line(GArray *rows, const TsrLine *line)
{
    static GRegex *labels;
    g_autoptr(GMatchInfo) match = NULL;
    int done = 0;

    /* No position is so long, and matching would take a time that grows with its square. */
    if (strlen(line->layout) > MAX_LINE_BYTES) {
        g_autofree char *brief = tsr_text_dup_short(line->text, strlen(line->text), QUOTED_LENGTH);

        add_row(rows, line, brief, g_strdupv((char *[]){brief, NULL}));
        return;
    }
    g_regex_match(compile_once(&labels, LABELS), line->layout, G_REGEX_MATCH_DEFAULT, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        /* Only the last group that is counted has matched. */
        TsrCellRow label = {line, (TsrLabel)(g_match_info_get_match_count(match) - 1),
                            g_strstrip(g_match_info_fetch(match, 0))};
        int start = 0;
        int end = 0;

        g_match_info_fetch_pos(match, 0, &start, &end);
        g_autofree char *before = g_strndup(line->layout + done, (gsize)(start - done));
        add_rows(rows, line, before);
        g_array_append_val(rows, label);
        done = end;
    }
    add_rows(rows, line, line->layout + done);
}

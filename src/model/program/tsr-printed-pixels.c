/*
 * There are a few usual ways to print a pixel. The output is read in each, and the reading that
 * follows the line furthest counts. No reading looks at the line to decide what is a pixel, so a
 * wrong, missing or extra pixel stays one. The only numbers that are left out for their values are
 * the line's own ends, all four together, where a program repeats its input.
 *
 * Decimal readings are patterns over the output's shape, which has a letter for each token:
 *
 *   n     a number; or b if it begins a bracket, and e if it ends one
 *   x y   those words
 *   w     any other word
 *   :     a colon, or another sign that ends a label or a prompt
 *
 * Line ends are kept, and other signs dropped. "Step 2: (1, 0)" has the shape "wn:be".
 */
#include "tsr-printed-pixels.h"

#include <math.h>

#define N "[nbe]"
#define PAIRS_TO_THE_END "(" N ")(" N ")(?=(?:" N N ")*+$)"
#define BYTE "[[:xdigit:]]{2}"

/* Beyond these, the output is of no line. */
enum { MAX_TOKENS = 16384, MAX_PIXELS = 1024, MAX_COORDINATE = 999999999 };

enum { N_ENDS_NUMBERS = 4, HEX = 16 };

static const struct {
    const char *pattern;
    gboolean is_hex; /* so it is matched to the text itself */
} READINGS[] = {
    {"x:?(" N ")y:?(" N ")"},                                                   /* x=3, y=1 */
    {"(b)(e)"},                                                                 /* (3, 1) */
    {"(?:\\b(?:0x)?|\\G)(" BYTE ")(" BYTE ")(?=(?:" BYTE BYTE ")*+\\b)", TRUE}, /* 0301 */
    {PAIRS_TO_THE_END},                                                         /* Pixel 4: 3 1 */
    {"(?:^|:|\\G)" PAIRS_TO_THE_END}, /* the same, but not "Version 2 2026" */
    {"(" N ")[^nbe]*+(" N ")"},       /* plot 3 1 plot 4 2 */
    {"^(?:.*:)?[wxy]*(n)(n)"},        /* 3 1 -5 */
    {"^(?:.*:)?n(n)(n)"},             /* 4 3 1 -5 */
    {"(n)(n)$"},                      /* 4 -5 3 1 */
    {"\\b0x([[:xdigit:]]{1,2})\\W+0x([[:xdigit:]]{1,2})\\b", TRUE}, /* 0x3 0x1 */
    {"\\b(" BYTE ")\\W+(" BYTE ")\\b", TRUE},                       /* 03 01 */
};

typedef struct {
    double value;
    gsize end; /* in the output */
} Token;

typedef struct {
    GString *shape;
    GArray *tokens; /* one for each letter of the shape */
} Tokens;

typedef struct {
    GArray *dots;
    GArray *ends;
    TsrJudgement judgement;
} Reading;

/* Number 0 finds tokens, and the rest are the readings. */
static const GRegex *get_regex(gsize index)
{
    static GRegex *regexes[1 + G_N_ELEMENTS(READINGS)];
    const char *token =
        "\\e\\[[\\d;]*[[:alpha:]]|(?<!\\w)-?\\d++(?:\\.\\d++)?+(?!\\w)|\\w+|[][(){}<>:?\\n]";

    if (g_once_init_enter(&regexes[index]))
        g_once_init_leave(&regexes[index],
                          g_regex_new(index == 0 ? token : READINGS[index - 1].pattern,
                                      G_REGEX_RAW | G_REGEX_MULTILINE, G_REGEX_MATCH_NEWLINE_LF,
                                      NULL));
    return regexes[index];
}

/* The shape */

/* Returns its letter, or for a bracket "(" or ")". */
static char classify(const char *token, int length)
{
    gboolean is_number = token[0] == '-' || strspn(token, "0123456789.") >= (gsize)length;

    if (is_number)
        return 'n';
    if (length == 1 && strchr("xXyY", *token) != NULL)
        return g_ascii_tolower(*token);
    if (g_ascii_isalnum(*token) || *token == '_')
        return 'w';
    if (strchr("([{<", *token) != NULL)
        return '(';
    if (strchr(")]}", *token) != NULL)
        return ')';
    return *token == '\n' ? '\n' : ':';
}

/* A code that colours text on a terminal becomes spaces, so that offsets stay as they are. */
static void split(GString *text, Tokens *tokens)
{
    g_autoptr(GMatchInfo) match = NULL;
    char previous = '\n';
    int n_named = 0; /* numbers that are still to come on this line as the values of dx and dy */
    int start = 0;
    int end = 0;

    g_regex_match_full(get_regex(0), text->str, (gssize)text->len, 0, G_REGEX_MATCH_DEFAULT, &match,
                       NULL);
    for (; g_match_info_matches(match) && tokens->shape->len < MAX_TOKENS;
         g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &start, &end);
        if (text->str[start] == '\033') {
            memset(text->str + start, ' ', (gsize)(end - start));
            continue;
        }

        char letter = classify(text->str + start, end - start);

        if (letter == '\n') {
            n_named = 0;
        } else if (end - start == 2 && strchr("dD", text->str[start]) &&
                   strchr("xXyY", text->str[start + 1])) {
            n_named++;
        } else if (letter == 'n' && n_named > 0) {
            n_named--;
            letter = 'w';
        }

        Token token = {letter == 'n' ? g_ascii_strtod(text->str + start, NULL) : NAN, (gsize)end};

        if (letter == ')' && previous == 'n') {
            tokens->shape->str[tokens->shape->len - 1] = 'e';
            g_array_index(tokens->tokens, Token, tokens->shape->len - 1).end = token.end;
        } else if (letter != '(' && letter != ')') {
            g_string_append_c(tokens->shape, letter == 'n' && previous == '(' ? 'b' : letter);
            g_array_append_val(tokens->tokens, token);
        }
        previous = letter;
    }
}

/* Returns the shape with the first or the last echo of the input as words, or NULL if there is
 * none. */
static char *dup_without_echo(const Tokens *tokens, const TsrSegment *segment, gboolean is_last)
{
    const int ends[] = {segment->ends[0].x, segment->ends[0].y, segment->ends[1].x,
                        segment->ends[1].y};
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < tokens->shape->len; i++)
        if (!isnan(g_array_index(tokens->tokens, Token, i).value))
            g_array_append_val(numbers, i);
    for (guint k = 0; k + N_ENDS_NUMBERS <= numbers->len; k++) {
        const guint *at =
            &g_array_index(numbers, guint, is_last ? numbers->len - N_ENDS_NUMBERS - k : k);
        int n_same = 0;

        while (n_same < N_ENDS_NUMBERS &&
               g_array_index(tokens->tokens, Token, at[n_same]).value == ends[n_same])
            n_same++;
        if (n_same < N_ENDS_NUMBERS)
            continue;

        char *shape = g_strdup(tokens->shape->str);
        for (int i = 0; i < N_ENDS_NUMBERS; i++)
            shape[at[i]] = 'w';
        return shape;
    }
    return NULL;
}

/* Readings */

/* With no `tokens`, the match is in the text, and is hex. */
static Token fetch_token(const GMatchInfo *match, int group, const Tokens *tokens)
{
    int start = 0;
    int end = 0;

    g_match_info_fetch_pos(match, group, &start, &end);
    if (tokens != NULL)
        return g_array_index(tokens->tokens, Token, start);

    g_autofree char *digits = g_match_info_fetch(match, group);
    return (Token){(double)g_ascii_strtoll(digits, NULL, HEX), (gsize)end};
}

static int to_coordinate(double value)
{
    return (int)CLAMP(value, -MAX_COORDINATE, MAX_COORDINATE);
}

static void read_pixels(Reading *reading, const GRegex *regex, const char *subject,
                        const Tokens *tokens, const TsrSegment *segment)
{
    g_autoptr(GMatchInfo) match = NULL;
    gboolean has_fraction = FALSE;

    g_array_set_size(reading->dots, 0);
    g_array_set_size(reading->ends, 0);
    g_regex_match(regex, subject, G_REGEX_MATCH_DEFAULT, &match);
    for (; g_match_info_matches(match) && reading->dots->len < MAX_PIXELS;
         g_match_info_next(match, NULL)) {
        Token x = fetch_token(match, 1, tokens);
        Token y = fetch_token(match, 2, tokens);

        has_fraction = x.value != trunc(x.value) || y.value != trunc(y.value);
        if (has_fraction)
            break;
        tsr_dots_add(reading->dots, (TsrPixel){to_coordinate(x.value), to_coordinate(y.value)}, 1);
        g_array_append_val(reading->ends, y.end);
    }
    reading->judgement = tsr_judge_dots(segment, reading->dots);
    reading->judgement.is_decimal = tokens != NULL;
    if (has_fraction && reading->judgement.n_right == reading->dots->len)
        reading->judgement.kind = TSR_OUTPUT_FRACTION;
}

/* Of readings that are as good, the first counts. */
static guint rate(const Reading *reading)
{
    if (reading->judgement.kind == TSR_OUTPUT_RIGHT)
        return G_MAXUINT;
    return reading->judgement.n_right +
           (reading->dots->len > 0 || reading->judgement.kind == TSR_OUTPUT_FRACTION ? 1 : 0);
}

static void copy_array(GArray *to, const GArray *from)
{
    g_array_append_vals(g_array_set_size(to, 0), from->data, from->len);
}

TsrJudgement tsr_printed_pixels_read(const TsrSegment *segment, const GString *output, GArray *dots,
                                     GArray *ends)
{
    g_autoptr(GString) text = g_string_new_len(output->str, (gssize)output->len);
    g_autoptr(GString) shape = g_string_new(NULL);
    g_autoptr(GArray) token_array = g_array_new(FALSE, FALSE, sizeof(Token));
    g_autoptr(GArray) other_dots = g_array_new(FALSE, FALSE, sizeof(TsrDot));
    g_autoptr(GArray) other_ends = g_array_new(FALSE, FALSE, sizeof(gsize));
    Tokens tokens = {shape, token_array};
    Reading best = {dots, ends, tsr_judge_dots(segment, other_dots)};
    Reading other = {other_dots, other_ends};

    split(text, &tokens);
    best.judgement.is_decimal = TRUE;

    g_autofree char *without_first = dup_without_echo(&tokens, segment, FALSE);
    g_autofree char *without_last = dup_without_echo(&tokens, segment, TRUE);
    const char *shapes[] = {shape->str, without_first, without_last};

    /* Both ends together can be true pixels only in the shortest lines. */
    gsize first = without_first != NULL && tsr_segment_count_steps(segment) > 1 ? 1 : 0;

    for (gsize s = first; s < G_N_ELEMENTS(shapes) && shapes[s] != NULL; s++)
        for (gsize i = 0; i < G_N_ELEMENTS(READINGS) && rate(&best) < G_MAXUINT; i++) {
            gboolean is_hex = READINGS[i].is_hex;

            read_pixels(&other, get_regex(i + 1), is_hex ? text->str : shapes[s],
                        is_hex ? NULL : &tokens, segment);
            if (rate(&other) > rate(&best)) {
                copy_array(dots, other_dots);
                copy_array(ends, other_ends);
                best.judgement = other.judgement;
            }
        }
    return best.judgement;
}

/* Cutting a line of BASIC into tokens, and the small steps from which the parser is made. */
#include "tsr-basic-parser.h"

#include "base/tsr-i18n.h"
#include "text/tsr-text.h"

/* Two quotation marks in a row stand for one. */
static TsrToken read_string(const char *start)
{
    const char *end = start;

    do {
        end += 1 + strcspn(end + 1, "\"\n");
        if (*end != '"')
            return (TsrToken){TOKEN_BAD, start, end};
    } while (*++end == '"');
    return (TsrToken){TOKEN_STRING, start, end};
}

TsrToken tsr_token_read(const char *at)
{
    at += strspn(at, " \t");

    if (*at == '\0' || *at == '\n')
        return (TsrToken){TOKEN_END, at, at};
    if (*at == '"')
        return read_string(at);
    if (tsr_basic_measure_number(at) > 0)
        return (TsrToken){TOKEN_NUMBER, at, at + tsr_basic_measure_number(at)};
    if (g_ascii_isalpha(*at)) {
        const char *end = at;

        while (g_ascii_isalnum(*end))
            end++;
        return (TsrToken){TOKEN_WORD, at, *end == '$' ? end + 1 : end};
    }
    if (strchr("+-*/^=<>(),;:", *at) == NULL)
        return (TsrToken){TOKEN_BAD, at, g_utf8_next_char(at)};

    gboolean is_double =
        (*at == '<' && at[1] == '>') || ((*at == '<' || *at == '>') && at[1] == '=');
    return (TsrToken){TOKEN_SYMBOL, at, at + (is_double ? 2 : 1)};
}

gboolean tsr_token_is(TsrToken token, const char *text)
{
    gsize length = (gsize)(token.end - token.start);
    return strlen(text) == length && g_ascii_strncasecmp(token.start, text, length) == 0;
}

char *tsr_token_dup_upper(TsrToken token)
{
    return g_ascii_strup(token.start, token.end - token.start);
}

TsrBasicValue tsr_token_to_value(TsrToken token)
{
    gboolean quoted = token.kind == TOKEN_STRING;
    g_autoptr(GString) text = g_string_new(NULL);

    int quote = quoted ? 1 : 0;
    for (const char *at = token.start + quote; at < token.end - quote; at += *at == '"' ? 2 : 1)
        g_string_append_c(text, *at);
    if (quoted)
        return tsr_basic_text(text->str, text->len);
    return tsr_basic_value_to_number(
        &(TsrBasicValue){TSR_BASIC_TEXT, (guint)text->len, .text = text->str});
}

void tsr_parser_advance(TsrParser *self)
{
    self->previous_end = self->token.end;
    self->token = tsr_token_read(self->token.end);
}

gboolean tsr_parser_accept(TsrParser *self, const char *text)
{
    if (!tsr_token_is(self->token, text))
        return FALSE;
    tsr_parser_advance(self);
    return TRUE;
}

gboolean tsr_parser_expect(TsrParser *self, const char *text)
{
    if (tsr_parser_accept(self, text))
        return TRUE;

    g_autofree char *quoted = g_strdup_printf(_("“%s”"), text);
    return tsr_parser_fail(self, quoted);
}

gboolean tsr_parser_fail(TsrParser *self, const char *wanted)
{
    TsrToken token = self->token;
    int length = (int)(token.end - token.start);

    if (token.kind == TOKEN_BAD && tsr_text_has_curly_quote(token.start, (gsize)length))
        return tsr_parser_complain(
            self, _("there is a word processor’s curly quotation mark here; type a straight one"));
    if (token.kind == TOKEN_BAD && *token.start == '"')
        return tsr_parser_complain(self, _("this string is not closed"));
    if (token.kind == TOKEN_BAD)
        return tsr_parser_complain(
            self, _("“%.*s” means nothing in this BASIC; a comment begins with REM"), length,
            token.start);
    if (token.kind == TOKEN_END)
        /* Translators: %s is such as "a value". */
        return tsr_parser_complain(self, _("expected %s, but the line ends"), wanted);
    return tsr_parser_complain(self, _("expected %s, but found “%.*s”"), wanted, length,
                               token.start);
}

gboolean tsr_parser_take_name(TsrParser *self, guint *name)
{
    if (self->token.kind != TOKEN_WORD)
        return tsr_parser_fail(self, _("a name"));

    g_autofree char *word = tsr_token_dup_upper(self->token);
    gpointer number = NULL;

    if (!g_hash_table_lookup_extended(self->numbers, word, NULL, &number)) {
        number = GUINT_TO_POINTER(self->program->names->len);
        g_hash_table_insert(self->numbers, word, number);
        g_ptr_array_add(self->program->names, g_steal_pointer(&word));
    }
    *name = GPOINTER_TO_UINT(number);
    tsr_parser_advance(self);
    return TRUE;
}

gboolean tsr_parser_emit(TsrParser *self, TsrBasicCode code, guint argument, guint count)
{
    TsrBasicOp op = {(guint16)code, (guint16)count, argument, self->place};

    g_array_append_val(self->ops, op);
    return TRUE;
}

gboolean tsr_parser_emit_push(TsrParser *self, TsrBasicValue value)
{
    g_array_append_val(self->program->constants, value);
    return tsr_parser_emit(self, DO_PUSH, self->program->constants->len - 1, 0);
}

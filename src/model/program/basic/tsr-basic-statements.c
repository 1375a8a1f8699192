/* One function for each statement. It is called just after the keyword. */
#include "tsr-basic-parser.h"

#include "base/tsr-i18n.h"

static gboolean is_at_end(const TsrParser *self)
{
    return self->token.kind == TOKEN_END || tsr_token_is(self->token, ":");
}

/* Reads a variable or an element, and gives the operation that stores to it. */
static gboolean read_target(TsrParser *self, TsrBasicOp *store)
{
    guint count = 0;

    if (!tsr_parser_take_name(self, &store->argument) ||
        (tsr_parser_accept(self, "(") && !tsr_parser_read_arguments(self, &count)))
        return FALSE;
    store->code = count > 0 ? DO_STORE_ELEMENT : DO_STORE;
    store->count = (guint16)count;
    return TRUE;
}

static gboolean emit_store(TsrParser *self, TsrBasicOp store)
{
    return tsr_parser_emit(self, store.code, store.argument, store.count);
}

static gboolean emit_print(TsrParser *self, const char *text)
{
    return tsr_parser_emit_push(self, tsr_basic_text(text, strlen(text))) &&
           tsr_parser_emit(self, DO_PRINT, 0, 0);
}

static gboolean read_let(TsrParser *self)
{
    TsrBasicOp store = {0};
    return read_target(self, &store) && tsr_parser_expect(self, "=") &&
           tsr_parser_read_expression(self) && emit_store(self, store);
}

static gboolean read_print(TsrParser *self)
{
    gboolean ends_line = TRUE;

    for (gboolean more = !is_at_end(self); more;
         more = !is_at_end(self) && !(ends_line && tsr_token_is(self->token, "ELSE"))) {
        if (!tsr_parser_read_expression(self))
            return FALSE;
        tsr_parser_emit(self, DO_PRINT, 0, 0);
        ends_line = !tsr_parser_accept(self, ";");
        if (ends_line && tsr_parser_accept(self, ","))
            emit_print(self, " ");
        else if (ends_line && !is_at_end(self) && !tsr_token_is(self->token, "ELSE"))
            return tsr_parser_fail(self, _("“;” or “,” between the items"));
    }
    return !ends_line || emit_print(self, "\n");
}

static gboolean read_input(TsrParser *self)
{
    gboolean by_lines = FALSE;
    TsrBasicOp store = {0};

    do {
        if (self->token.kind == TOKEN_STRING) {
            by_lines |= tsr_token_is(self->token, "\"\"");
            tsr_parser_emit_push(self, tsr_token_to_value(self->token));
            tsr_parser_emit(self, DO_PRINT, 0, 0);
            tsr_parser_advance(self);
        } else if (!read_target(self, &store) ||
                   !tsr_parser_emit(self, DO_INPUT, 0, (guint)by_lines) ||
                   !emit_store(self, store)) {
            return FALSE;
        }
    } while (tsr_parser_accept(self, ","));
    return TRUE;
}

/* Where the jump goes is filled in when the line has ended. */
static gboolean read_if(TsrParser *self)
{
    if (!tsr_parser_read_expression(self) || !tsr_parser_expect(self, "THEN"))
        return FALSE;
    if (self->token.kind == TOKEN_NUMBER)
        return tsr_parser_complain(self, _("write GOTO between THEN and a line number"));
    if (is_at_end(self) || tsr_token_is(self->token, "REM"))
        return tsr_parser_complain(self, _("THEN needs a statement on the same line"));
    tsr_program_mark_branch(&self->program->base, self->place, TSR_BRANCH_TEST);
    return tsr_parser_emit(self, DO_JUMP_UNLESS, 0, 0);
}

static gboolean read_destination(TsrParser *self)
{
    if (self->token.kind != TOKEN_WORD)
        return tsr_parser_read_expression(self);

    g_autofree char *label = tsr_token_dup_upper(self->token);
    tsr_parser_advance(self);
    return tsr_parser_emit_push(self, tsr_basic_text(label, strlen(label)));
}

static gboolean read_goto(TsrParser *self)
{
    return read_destination(self) && tsr_parser_emit(self, DO_GOTO, 0, 0);
}

static gboolean read_gosub(TsrParser *self)
{
    return tsr_parser_emit(self, DO_GOSUB, 0, 0) && read_goto(self);
}

static gboolean read_for(TsrParser *self)
{
    guint name = 0;

    return tsr_parser_take_name(self, &name) && tsr_parser_expect(self, "=") &&
           tsr_parser_read_expression(self) && tsr_parser_expect(self, "TO") &&
           tsr_parser_read_expression(self) &&
           (tsr_parser_accept(self, "STEP") ? tsr_parser_read_expression(self)
                                            : tsr_parser_emit_push(self, tsr_basic_integer(1))) &&
           tsr_parser_emit(self, DO_FOR, name, 0);
}

static gboolean read_next(TsrParser *self)
{
    guint name = 0;

    tsr_program_mark_branch(&self->program->base, self->place, TSR_BRANCH_COUNT);
    return tsr_parser_take_name(self, &name) && tsr_parser_emit(self, DO_NEXT, name, 0);
}

static gboolean read_dim(TsrParser *self)
{
    guint name = 0;
    guint count = 0;

    do {
        if (!tsr_parser_take_name(self, &name) || !tsr_parser_expect(self, "(") ||
            !tsr_parser_read_arguments(self, &count))
            return FALSE;
        tsr_parser_emit(self, DO_DIM, name, count);
    } while (tsr_parser_accept(self, ","));
    return TRUE;
}

static gboolean read_data(TsrParser *self)
{
    gboolean read = TRUE;

    self->ops = self->data_ops;
    do
        read = tsr_parser_read_expression(self) && tsr_parser_emit(self, DO_DATA, 0, 0);
    while (read && tsr_parser_accept(self, ","));
    self->ops = self->program->ops;
    return read;
}

static gboolean read_read(TsrParser *self)
{
    TsrBasicOp store = {0};

    do {
        if (!read_target(self, &store) || !tsr_parser_emit(self, DO_READ, 0, 0) ||
            !emit_store(self, store))
            return FALSE;
    } while (tsr_parser_accept(self, ","));
    return TRUE;
}

static gboolean read_def(TsrParser *self)
{
    char **names = NULL;
    guint name = 0;
    guint parameter = 0;
    guint jump = self->ops->len + 1;

    if (!tsr_parser_take_name(self, &name) || !tsr_parser_expect(self, "(") ||
        !tsr_parser_take_name(self, &parameter) || !tsr_parser_expect(self, ")") ||
        !tsr_parser_expect(self, "="))
        return FALSE;
    names = (char **)self->program->names->pdata;
    if (!tsr_basic_is_function_name(names[name]) || strlen(names[name]) != strlen("FNA"))
        return tsr_parser_complain(self, _("the name of a function is FN and one letter"));

    tsr_parser_emit(self, DO_DEFINE, name, 0);
    tsr_parser_emit(self, DO_JUMP, 0, 0);
    self->parameter = names[parameter];
    gboolean read = tsr_parser_read_expression(self) && tsr_parser_emit(self, DO_END_CALL, 0, 0);
    self->parameter = NULL;
    g_array_index(self->ops, TsrBasicOp, jump).argument = self->ops->len;
    return read;
}

/* A statement with no `read` function takes no operands, and just emits `code`. */
static const struct {
    const char *keyword;
    gboolean (*read)(TsrParser *self);
    TsrBasicCode code;
} STATEMENTS[] = {
    {"DATA", read_data},         {"DEF", read_def},
    {"DIM", read_dim},           {"END", NULL, DO_END},
    {"FOR", read_for},           {"GOSUB", read_gosub},
    {"GOTO", read_goto},         {"IF", read_if},
    {"INPUT", read_input},       {"LET", read_let},
    {"NEXT", read_next},         {"PRINT", read_print},
    {"READ", read_read},         {"RESTORE", NULL, DO_RESTORE},
    {"RETURN", NULL, DO_RETURN},
};

gboolean tsr_basic_is_keyword(const char *word)
{
    for (gsize i = 0; i < G_N_ELEMENTS(STATEMENTS); i++)
        if (g_ascii_strcasecmp(word, STATEMENTS[i].keyword) == 0)
            return TRUE;
    return g_ascii_strcasecmp(word, "REM") == 0;
}

static gboolean read_statement(TsrParser *self, gboolean first)
{
    TsrToken word = self->token;
    TsrToken after = tsr_token_read(word.end);

    if (word.kind != TOKEN_WORD)
        return tsr_parser_fail(self, _("a statement"));
    if (!tsr_token_is(word, "DATA") || tsr_token_is(after, "="))
        tsr_parser_emit(self, DO_STEP, 0, 0);
    else if (!first)
        return tsr_parser_complain(self, _("DATA must be first on its line"));

    for (gsize i = 0; i < G_N_ELEMENTS(STATEMENTS) && !tsr_token_is(after, "="); i++)
        if (tsr_parser_accept(self, STATEMENTS[i].keyword))
            return STATEMENTS[i].read != NULL ? STATEMENTS[i].read(self)
                                              : tsr_parser_emit(self, STATEMENTS[i].code, 0, 0);
    if (after.kind == TOKEN_BAD && after.start == word.end && *after.start == '_')
        return tsr_parser_complain(self, _("a name has only letters and digits, and no “_”"));
    if (!tsr_token_is(after, "=") && !tsr_token_is(after, "("))
        return tsr_parser_complain(self, _("“%.*s” is not a statement of this BASIC"),
                                   (int)(word.end - word.start), word.start);
    return read_let(self);
}

gboolean tsr_parser_read_statements(TsrParser *self)
{
    TsrProgram *program = &self->program->base;

    for (gboolean first = TRUE; self->token.kind != TOKEN_END && !tsr_token_is(self->token, "REM");
         first = FALSE) {
        self->place =
            tsr_program_add_place(program, self->line, self->token.start, self->token.start);
        if (!read_statement(self, first))
            return FALSE;
        g_array_index(program->places, TsrPlace, self->place).end =
            (guint)(self->previous_end - program->source);

        gboolean after_then =
            self->ops->len > 0 &&
            g_array_index(self->ops, TsrBasicOp, self->ops->len - 1).code == DO_JUMP_UNLESS;
        if (!after_then && self->token.kind != TOKEN_END && !tsr_parser_accept(self, ":"))
            return tsr_token_is(self->token, "ELSE")
                       ? tsr_parser_complain(self, _("this BASIC has no ELSE"))
                       : tsr_parser_fail(self, _("“:” or the end of the line"));
    }
    return TRUE;
}

/* A whole program: its lines, their labels, and the jumps between them. */
#include "tsr-basic-parser.h"

static const char *next_line(const char *at)
{
    at = strchr(at, '\n');
    return at != NULL ? at + 1 : NULL;
}

static char *dup_target(TsrToken token)
{
    return token.kind == TOKEN_STRING ? tsr_token_to_value(token).text : tsr_token_dup_upper(token);
}

static void list_targets(TsrParser *self)
{
    for (const char *line = self->program->base.source; line != NULL; line = next_line(line)) {
        for (TsrToken token = tsr_token_read(line);
             token.kind != TOKEN_END && !tsr_token_is(token, "REM");
             token = tsr_token_read(token.end))
            if (tsr_token_is(token, "GOTO") || tsr_token_is(token, "GOSUB"))
                g_hash_table_add(self->targets, dup_target(tsr_token_read(token.end)));
    }
}

/* A whole statement before a colon, as in "PRINT : END", is a label only if it is jumped to. */
static char *take_label(TsrParser *self)
{
    static const char *const WHOLE[] = {"END", "PRINT", "REM", "RESTORE", "RETURN", NULL};

    if (self->token.kind == TOKEN_NUMBER) {
        TsrBasicValue number = tsr_token_to_value(self->token);

        tsr_parser_advance(self);
        tsr_parser_accept(self, ":");
        tsr_basic_value_make_text(&number);
        return number.text;
    }
    if (self->token.kind != TOKEN_WORD || !tsr_token_is(tsr_token_read(self->token.end), ":"))
        return NULL;

    g_autofree char *word = tsr_token_dup_upper(self->token);
    if (g_strv_contains(WHOLE, word) && !g_hash_table_contains(self->targets, word))
        return NULL;
    tsr_parser_advance(self);
    tsr_parser_advance(self);
    return g_steal_pointer(&word);
}

static TsrBasicOp *op_at(const TsrBasicProgram *program, guint number)
{
    return &g_array_index(program->ops, TsrBasicOp, number);
}

static void read_line(TsrParser *self, const char *line)
{
    guint first = self->ops->len;

    self->token = tsr_token_read(line);
    char *label = take_label(self);
    if (label != NULL)
        g_hash_table_insert(self->program->labels, label, GUINT_TO_POINTER(first));

    tsr_parser_read_statements(self);
    for (guint i = first; i < self->ops->len; i++)
        if (op_at(self->program, i)->code == DO_JUMP_UNLESS)
            op_at(self->program, i)->argument = self->ops->len;
}

/* A destination that is a constant need not be looked up each time. */
static void shorten_jumps(TsrBasicProgram *program)
{
    for (guint i = 1; i < program->ops->len; i++) {
        TsrBasicOp *push = op_at(program, i - 1);
        gpointer target = NULL;

        if (op_at(program, i)->code != DO_GOTO || push->code != DO_PUSH)
            continue;

        TsrBasicValue *label = &g_array_index(program->constants, TsrBasicValue, push->argument);
        tsr_basic_value_make_text(label);
        if (g_hash_table_lookup_extended(program->labels, label->text, NULL, &target))
            *push = (TsrBasicOp){DO_JUMP, 0, GPOINTER_TO_UINT(target), push->place};
    }
}

/* A call returns to just after its DO_GOTO. */
static void join_calls(TsrBasicProgram *program)
{
    guint after_goto = 0;

    for (guint i = program->ops->len; i-- > 0;) {
        if (op_at(program, i)->code == DO_GOTO)
            after_goto = i + 1;
        else if (op_at(program, i)->code == DO_GOSUB)
            op_at(program, i)->argument = after_goto;
    }
}

void tsr_basic_translate(TsrProgram *base)
{
    TsrBasicProgram *program = (TsrBasicProgram *)base;
    g_autoptr(GArray) data_ops = g_array_new(FALSE, FALSE, sizeof(TsrBasicOp));
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    program->ops = g_array_new(FALSE, FALSE, sizeof(TsrBasicOp));
    program->constants = g_array_new(FALSE, FALSE, sizeof(TsrBasicValue));
    program->names = g_ptr_array_new_with_free_func(g_free);
    program->labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_array_set_clear_func(program->constants, tsr_basic_value_clear);

    TsrParser parser = {program, program->ops, data_ops, numbers, targets, .line = 1};
    list_targets(&parser);
    for (const char *line = base->source; line != NULL; line = next_line(line), parser.line++)
        read_line(&parser, line);

    parser.place = 0;
    tsr_parser_emit(&parser, DO_END, 0, 0);
    program->entry = program->ops->len;
    g_array_append_vals(program->ops, data_ops->data, data_ops->len);
    tsr_parser_emit(&parser, DO_JUMP, 0, 0);
    join_calls(program);
    shorten_jumps(program);
}

void tsr_basic_clear_program(TsrProgram *base)
{
    TsrBasicProgram *program = (TsrBasicProgram *)base;

    g_array_unref(program->ops);
    g_array_unref(program->constants);
    g_ptr_array_unref(program->names);
    g_hash_table_unref(program->labels);
}

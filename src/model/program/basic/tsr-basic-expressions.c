/* Expressions, by recursive descent: each level reads operands of the next tighter one. */
#include "tsr-basic-parser.h"

#include "base/tsr-i18n.h"

enum { LEVEL_OR, LEVEL_AND, LEVEL_COMPARISON, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_POWER, LEVEL_SIGN };

typedef struct {
    const char *text;
    int level;
    TsrBasicCode code;
    guint argument;
} Operator;

static const Operator OPERATORS[] = {
    {"OR", LEVEL_OR, DO_OR},
    {"AND", LEVEL_AND, DO_AND},
    {"=", LEVEL_COMPARISON, DO_COMPARE, TSR_IF_EQUAL},
    {"<>", LEVEL_COMPARISON, DO_COMPARE, TSR_IF_LESS | TSR_IF_GREATER},
    {"<", LEVEL_COMPARISON, DO_COMPARE, TSR_IF_LESS},
    {"<=", LEVEL_COMPARISON, DO_COMPARE, TSR_IF_LESS | TSR_IF_EQUAL},
    {">", LEVEL_COMPARISON, DO_COMPARE, TSR_IF_GREATER},
    {">=", LEVEL_COMPARISON, DO_COMPARE, TSR_IF_GREATER | TSR_IF_EQUAL},
    {"+", LEVEL_SUM, DO_ADD},
    {"-", LEVEL_SUM, DO_SUBTRACT},
    {"*", LEVEL_PRODUCT, DO_MULTIPLY},
    {"/", LEVEL_PRODUCT, DO_DIVIDE},
    {"MOD", LEVEL_PRODUCT, DO_MOD},
    {"^", LEVEL_POWER, DO_POWER},
};

gboolean tsr_basic_is_function_name(const char *name)
{
    return g_str_has_prefix(name, "FN") && g_ascii_isalpha(name[2]);
}

gboolean tsr_parser_read_arguments(TsrParser *self, guint *count)
{
    *count = 0;
    do {
        *count += 1;
        if (*count > TSR_BASIC_DIMENSIONS)
            return tsr_parser_complain(self, _("the limit is %d values between brackets"),
                                       TSR_BASIC_DIMENSIONS);
        if (!tsr_parser_read_expression(self))
            return FALSE;
    } while (tsr_parser_accept(self, ","));
    return tsr_parser_expect(self, ")");
}

static gboolean check_count(TsrParser *self, const char *name, guint count, guint wanted)
{
    return count == wanted || tsr_parser_complain(self,
                                                  ngettext("%s takes %u argument, not %u",
                                                           "%s takes %u arguments, not %u", wanted),
                                                  name, wanted, count);
}

/* No word is reserved: only a bracket after it makes one a function. */
static gboolean read_named(TsrParser *self)
{
    guint name = 0;
    guint count = 0;

    tsr_parser_take_name(self, &name);
    const char *word = g_ptr_array_index(self->program->names, name);

    if (!tsr_parser_accept(self, "("))
        return tsr_parser_emit(
            self, g_strcmp0(word, self->parameter) == 0 ? DO_LOAD_PARAMETER : DO_LOAD, name, 0);
    if (!tsr_parser_read_arguments(self, &count))
        return FALSE;
    if (tsr_basic_is_function_name(word))
        return check_count(self, word, count, 1) && tsr_parser_emit(self, DO_CALL, name, 1);
    for (guint i = 0; TSR_BASIC_BUILT_INS[i].name != NULL; i++)
        if (g_str_equal(word, TSR_BASIC_BUILT_INS[i].name))
            return check_count(self, word, count,
                               (guint)strlen(TSR_BASIC_BUILT_INS[i].parameters)) &&
                   tsr_parser_emit(self, DO_BUILT_IN, i, count);
    return tsr_parser_emit(self, DO_LOAD_ELEMENT, name, count);
}

static gboolean read_operand(TsrParser *self)
{
    TsrToken token = self->token;

    if (token.kind == TOKEN_WORD)
        return read_named(self);
    if (tsr_parser_accept(self, "("))
        return tsr_parser_read_expression(self) && tsr_parser_expect(self, ")");
    if (token.kind != TOKEN_NUMBER && token.kind != TOKEN_STRING)
        return tsr_parser_fail(self, _("a value"));
    tsr_parser_advance(self);
    return tsr_parser_emit_push(self, tsr_token_to_value(token));
}

static const Operator *accept_operator(TsrParser *self, int level)
{
    for (const Operator *found = OPERATORS; found < OPERATORS + G_N_ELEMENTS(OPERATORS); found++)
        if (found->level == level && tsr_parser_accept(self, found->text))
            return found;
    return NULL;
}

static gboolean read_nested(TsrParser *self, int level);

/* Powers group to the right, comparisons not at all, and the rest to the left. */
static gboolean read_level(TsrParser *self, int level)
{
    if (level == LEVEL_SIGN && tsr_parser_accept(self, "-"))
        return read_operand(self) && tsr_parser_emit(self, DO_NEGATE, 0, 0);
    if (level == LEVEL_SIGN)
        return read_operand(self);
    if (!read_level(self, level + 1))
        return FALSE;
    for (int n = 0;; n++) {
        const Operator *found = accept_operator(self, level);

        if (found == NULL)
            return TRUE;
        if (level == LEVEL_COMPARISON && n > 0)
            return tsr_parser_complain(self,
                                       _("comparisons cannot be chained; join them with AND"));
        if (!(level == LEVEL_POWER ? read_nested(self, level) : read_level(self, level + 1)))
            return FALSE;
        tsr_parser_emit(self, found->code, found->argument, 0);
    }
}

static gboolean read_nested(TsrParser *self, int level)
{
    if (self->nesting > TSR_BASIC_NESTING)
        return tsr_parser_complain(self, _("the limit is %d levels of nesting"), TSR_BASIC_NESTING);

    self->nesting++;
    gboolean read = read_level(self, level);
    self->nesting--;
    return read;
}

gboolean tsr_parser_read_expression(TsrParser *self)
{
    return read_nested(self, LEVEL_OR);
}

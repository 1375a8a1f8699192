/* The translator's state, and its three parts: tokens, expressions and statements. */
#pragma once

#include "tsr-basic-code.h"

typedef enum {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_SYMBOL,
    TOKEN_BAD
} TsrTokenKind;

typedef struct {
    TsrTokenKind kind;
    const char *start;
    const char *end;
} TsrToken;

typedef struct {
    TsrBasicProgram *program;
    GArray *ops; /* where operations go: the program's, or those for its DATA */
    GArray *data_ops;
    GHashTable *numbers; /* of the names */
    GHashTable *targets; /* every word that follows GOTO or GOSUB */
    TsrToken token;
    const char *previous_end;
    const char *parameter; /* within a DEF, its name; else NULL */
    guint line;
    guint place;
    guint nesting;
} TsrParser;

/* tsr-basic-tokens.c. Tokens never run past a line feed, which is TOKEN_END. */
TsrToken tsr_token_read(const char *at);
gboolean tsr_token_is(TsrToken token, const char *text);
char *tsr_token_dup_upper(TsrToken token);

/* The value of a number or a string. */
TsrBasicValue tsr_token_to_value(TsrToken token);

void tsr_parser_advance(TsrParser *self);

/* These take the token if it is `text`. The second complains if it is not. */
gboolean tsr_parser_accept(TsrParser *self, const char *text);
gboolean tsr_parser_expect(TsrParser *self, const char *text);

/* Complains that the token is not `wanted`, a translated phrase. Always returns FALSE. */
gboolean tsr_parser_fail(TsrParser *self, const char *wanted);

#define tsr_parser_complain(self, ...)                                                             \
    tsr_program_complain(&(self)->program->base, (self)->line, __VA_ARGS__)

/* Takes a word, and gives the number of its name. */
gboolean tsr_parser_take_name(TsrParser *self, guint *name);

/* Both return TRUE, so that they can end a chain of tests. The second takes over the value. */
gboolean tsr_parser_emit(TsrParser *self, TsrBasicCode code, guint argument, guint count);
gboolean tsr_parser_emit_push(TsrParser *self, TsrBasicValue value);

/* tsr-basic-expressions.c */
gboolean tsr_parser_read_expression(TsrParser *self);

/* Reads a list of expressions from just after "(" to ")", and sets `count` to their number. */
gboolean tsr_parser_read_arguments(TsrParser *self, guint *count);
gboolean tsr_basic_is_function_name(const char *name);

/* tsr-basic-statements.c. Reads the statements that are left on the line. */
gboolean tsr_parser_read_statements(TsrParser *self);

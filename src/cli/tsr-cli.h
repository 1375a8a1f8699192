/* What all commands share. Results go to standard output untranslated; all else to standard error.
 */
#pragma once

#include "document/tsr-document.h"
#include "run/tsr-stepper.h"
#include "search/tsr-budget.h"

typedef enum {
    TSR_EXIT_DONE = 0,
    TSR_EXIT_NO = 1,
    TSR_EXIT_BAD_INPUT = 2,
    TSR_EXIT_LIMIT = 3,
} TsrExit;

typedef struct TsrCommand TsrCommand;

/* `arguments` are those after the command's name, and end in NULL. */
typedef TsrExit TsrCommandFunc(const TsrCommand *command, char **arguments);

struct TsrCommand {
    const char *name;
    const char *operands; /* these two are untranslated */
    const char *summary;
    TsrCommandFunc *run;
};

TsrCommandFunc tsr_command_taquin_play;
TsrCommandFunc tsr_command_taquin_solve;
TsrCommandFunc tsr_command_taquin_shuffle;
TsrCommandFunc tsr_command_taquin_review;
TsrCommandFunc tsr_command_taquin_search;
TsrCommandFunc tsr_command_taquin_compare;
TsrCommandFunc tsr_command_track_run;
TsrCommandFunc tsr_command_track_solve;
TsrCommandFunc tsr_command_track_generate;
TsrCommandFunc tsr_command_line_draw;
TsrCommandFunc tsr_command_line_run;
TsrCommandFunc tsr_command_line_check;
TsrCommandFunc tsr_command_sphinx_solve;
TsrCommandFunc tsr_command_sphinx_count;
TsrCommandFunc tsr_command_sphinx_generate;
TsrCommandFunc tsr_command_algorithms;
TsrCommandFunc tsr_command_trace;
TsrCommandFunc tsr_command_export;
TsrCommandFunc tsr_command_print;
TsrCommandFunc tsr_command_worksheet;
TsrCommandFunc tsr_command_mark;

/* Translated. */
const char *tsr_cli_get_operands(const TsrCommand *command);

/* Reads the options, and returns from `min` to `max` operands. `entries` may be NULL. */
GStrv tsr_cli_parse(const TsrCommand *command, char **arguments, const GOptionEntry *entries,
                    guint min, guint max, GError **error);

/* All the arguments of a generator: a level from 1 to `max`, and perhaps --seed. */
gboolean tsr_cli_parse_order(const TsrCommand *command, char **arguments, guint max, guint *level,
                             guint *seed, GError **error);

/* The entries for --trace and --time-limit. */
GOptionEntry tsr_cli_trace_option(gboolean *trace);
GOptionEntry tsr_cli_time_limit_option(char **text);

/* Reads an option's or operand's `text` as a whole number. If that is NULL, `value` is kept. */
gboolean tsr_cli_read_number(const TsrCommand *command, const char *name, const char *text,
                             guint min, guint max, guint *value, GError **error);

/* The same, for one of `choices`, a list that ends in NULL. */
gboolean tsr_cli_read_choice(const TsrCommand *command, const char *name, const char *text,
                             const char *const *choices, int *choice, GError **error);

/* The same, for two options that several commands have. */
gboolean tsr_cli_read_seed(const TsrCommand *command, const char *text, guint *seed,
                           GError **error);
gboolean tsr_cli_read_time_limit(const TsrCommand *command, const char *text, TsrLimits *limits,
                                 GError **error);

/* Always returns FALSE. */
gboolean tsr_cli_fail_usage(const TsrCommand *command, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Prints the error, and returns the exit code that it calls for. */
TsrExit tsr_cli_report(const GError *error);
void tsr_cli_warn(const TsrWarnings *warnings);

/* "-" is standard input. A `type` of G_TYPE_NONE takes any kind of document. */
GBytes *tsr_cli_read(const char *path, GError **error);
TsrDocument *tsr_cli_load(const char *path, GType type, GError **error);

/* With no `path`, it goes to standard output. */
gboolean tsr_cli_write(const char *path, GBytes *bytes, GError **error);

/* Does the work, and takes over `input`. A terminal is shown the job's status meanwhile. */
gpointer tsr_cli_work(const TsrWork *work, gpointer input, GError **error);

/* Prints steps 0 to `last` on standard error. */
void tsr_cli_trace(TsrStepper *stepper, guint last);

/* Reads "A-B", "A-" or "A", from `*first` up. If `text` is NULL, the range is kept. */
gboolean tsr_cli_read_range(const TsrCommand *command, const char *option, const char *text,
                            guint *first, guint *last, GError **error);

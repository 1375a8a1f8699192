/*
 * Making a sandbox takes longer than drawing a line, so one sandbox serves many inputs. In it, a
 * harness (harness.py or harness.c) runs the program in a new process for each.
 *
 * The harness reads the inputs, each ended by a zero byte. The runs print one after another. On
 * standard error, it reports on each run in these lines, of which only the last is always there:
 *
 *   signal NUMBER                    the run was stopped by that signal
 *   program.py:LINE[: error: TEXT]   where it stopped; the first of these counts
 *   end OFFSET NUMBER                where its output ends, and the signal that killed it or 0
 *
 * The student's code could write such lines too, so nothing in them is relied on.
 */
#include "tsr-native.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"
#include "model-resources.h"
#include "text/tsr-text.h"
#include "tsr-sandbox.h"

#include <signal.h>

#define MAX_OUTPUT_KIB G_STRINGIFY(TSR_NATIVE_OUTPUT_KIB)

enum { MAX_FAULT_CHARACTERS = 200, DECIMAL = 10 };

/* Three of the processes are bubblewrap, timeout and the harness. */
static const TsrSandboxLimits RUNNING = {TSR_NATIVE_CPU_SECONDS, TSR_NATIVE_MEMORY_MIB, 5,
                                         TSR_NATIVE_SECONDS};
static const TsrSandboxLimits COMPILING = {10, 512, 9, 30};

typedef struct {
    const char *tool;
    const char *package;
    const char *source; /* the names of files in the sandbox */
    const char *executable;
    const char *harness;
    const char *const *compile; /* it prints the executable, if that is not the source */
    const char *const *run;
} Toolchain;

/* A library of numbers would otherwise start more threads than there may be. */
static const char *const PYTHON_COMMAND[] = {"env",          "OMP_NUM_THREADS=1",
                                             "python3",      "-I",
                                             "-u",           (TSR_SANDBOX_FILES "harness.py"),
                                             MAX_OUTPUT_KIB, NULL};

static const Toolchain PYTHON = {"python3",    "python3",      "program.py",  "program.py",
                                 "harness.py", PYTHON_COMMAND, PYTHON_COMMAND};

/* The dialect is fixed, so that marks do not change with the compiler's version. An index past the
 * end of an array stops the program. Its addresses are fixed, for addr2line, and its names are
 * hidden, so that they cannot stand in for those that the harness uses. */
static const Toolchain C = {
    "cc",
    "gcc",
    "program.c",
    "program",
    "harness.so",
    (const char *const[]){
        "sh", "-c",
        ("cc -std=gnu17 -fgnu89-inline -ffp-contract=off -w -Wno-error=implicit-int "
         "-Wno-error=implicit-function-declaration -Wno-error=int-conversion "
         "-Wno-error=incompatible-pointer-types -g -no-pie -fvisibility=hidden "
         "-fsanitize=bounds -fsanitize-undefined-trap-on-error " TSR_SANDBOX_FILES
         "program.c -lm -o program && cat program"),
        NULL},
    (const char *const[]){"env", ("LD_PRELOAD=" TSR_SANDBOX_FILES "harness.so"),
                          ("MAX_OUTPUT_KIB=" MAX_OUTPUT_KIB), (TSR_SANDBOX_FILES "program"), NULL},
};

static const Toolchain *toolchain_of(const TsrProgram *program)
{
    return program->language == TSR_LANGUAGE_PYTHON ? &PYTHON : &C;
}

static GBytes *load_harness(const Toolchain *toolchain)
{
    g_autofree char *path = g_strconcat("/org/tessera/Tessera/native/", toolchain->harness, NULL);
    static gsize is_registered;

    if (g_once_init_enter(&is_registered)) {
        tsr_native_register_resource();
        g_once_init_leave(&is_registered, TRUE);
    }
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static guint64 fetch_number(const GMatchInfo *match, const char *name)
{
    g_autofree char *digits = g_match_info_fetch_named(match, name);
    return digits != NULL ? g_ascii_strtoull(digits, NULL, DECIMAL) : 0;
}

static guint fetch_line(const GMatchInfo *match, const TsrProgram *program)
{
    guint n_lines = 1;

    for (const char *at = program->source; *at != '\0'; at++)
        n_lines += at[0] == '\n' && at[1] != '\0';
    return (guint)MIN(fetch_number(match, "line"), n_lines);
}

/* Compiling */

/* What the linker says has no "error:". A missing main() has no line either. */
static void read_problems(TsrProgram *program, const char *errors)
{
    g_autoptr(GRegex) problem = g_regex_new(
        "(?:program\\.(?:py|c):(?<line>\\d+):\\S* )?(?:(?:fatal )?error: |(?=undefined reference))(?<text>.+)",
        G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    g_regex_match(problem, errors, G_REGEX_MATCH_DEFAULT, &match);
    for (; g_match_info_matches(match) && program->problems->len < TSR_PROGRAM_MAX_PROBLEMS;
         g_match_info_next(match, NULL)) {
        g_autofree char *text = g_match_info_fetch_named(match, "text");
        guint line = fetch_line(match, program);

        if (line > 0 || program->problems->len == 0)
            tsr_program_complain(program, MAX(line, 1), "%s", text);
    }
    if (program->problems->len == 0)
        tsr_program_complain(program, 1, _("it cannot be compiled within %u s and %u MiB"),
                             COMPILING.cpu_seconds, COMPILING.mebibytes);
    tsr_program_sort_problems(program);
}

gboolean tsr_native_compile(TsrProgram *program, TsrJob *job, GError **error)
{
    const Toolchain *toolchain = toolchain_of(program);
    g_autoptr(GBytes) source = g_bytes_new(program->source, strlen(program->source));
    g_autoptr(GBytes) harness = load_harness(toolchain);
    const TsrSandboxFile files[] = {
        {toolchain->source, source}, {toolchain->harness, harness}, {NULL}};
    g_auto(TsrSandboxResult) result = {0};

    if (!tsr_sandbox_has_program(toolchain->tool)) {
        g_set_error(
            error, TSR_ERROR, TSR_ERROR_UNAVAILABLE,
            _("A %s program needs %s, which this computer lacks. Install the package “%s”."),
            tsr_language_get_name(program->language), toolchain->tool, toolchain->package);
        return FALSE;
    }
    if (!tsr_sandbox_run(toolchain->compile, files, NULL, COMPILING, tsr_job_get_cancellable(job),
                         &result, error))
        return FALSE;
    if (result.is_successful)
        program->executable = g_bytes_ref(toolchain == &PYTHON ? source : result.output);
    else
        read_problems(program, result.errors);
    return TRUE;
}

/* Running */

static void stop(TsrTrial *trial, TsrMachineState state, char *fault)
{
    g_free(trial->fault);
    trial->state = state;
    trial->fault = fault;
}

static char *dup_crash(guint64 signal_number)
{
    switch (signal_number) {
    case SIGFPE:
        return g_strdup(_("division by zero"));
    case SIGILL:
    case SIGTRAP:
        return g_strdup(_("an index is outside its array"));
    case SIGSEGV:
    case SIGBUS:
        return g_strdup_printf(
            _("segmentation fault: it uses memory that is not its own, or is past the limit of %d MiB"),
            TSR_NATIVE_MEMORY_MIB);
    default:
        return g_strdup(g_strsignal((int)MIN(signal_number, NSIG)));
    }
}

static void stop_by_signal(TsrTrial *trial, guint64 number)
{
    if (number == SIGXCPU || number == SIGKILL)
        stop(
            trial, TSR_MACHINE_LIMITED,
            g_strdup_printf(_("it is still running at the limit of %d s; is this an endless loop?"),
                            TSR_NATIVE_CPU_SECONDS));
    else if (number == SIGXFSZ)
        stop(trial, TSR_MACHINE_LIMITED,
             g_strdup_printf(_("the limit is %d KiB of output; is this an endless loop?"),
                             TSR_NATIVE_OUTPUT_KIB));
    else
        stop(trial, TSR_MACHINE_FAILED, dup_crash(number));
}

/* Gives the trial the output from `*start` to `end`, and moves `*start` on. */
static void take_output(TsrTrial *trial, GBytes *output, gsize *start, guint64 end)
{
    gsize size = 0;
    const char *all = g_bytes_get_data(output, &size);
    gsize length = (gsize)CLAMP(end, *start, size) - *start;

    g_string_append_len(trial->output, all + *start,
                        (gssize)MIN(length, TSR_NATIVE_OUTPUT_KIB << 10));
    *start += length;
}

static void take_record(TsrTrial *trial, const GMatchInfo *match, const TsrProgram *program)
{
    g_autofree char *text = g_match_info_fetch_named(match, "text");

    if (trial->line == 0)
        trial->line = fetch_line(match, program);
    if (trial->fault != NULL)
        return;
    if (fetch_number(match, "signal") > 0)
        stop_by_signal(trial, fetch_number(match, "signal"));
    else if (text != NULL && *text != '\0')
        stop(trial, TSR_MACHINE_FAILED,
             tsr_text_dup_short(text, strlen(text), MAX_FAULT_CHARACTERS));
}

static GPtrArray *read_trials(const TsrProgram *program, const TsrSandboxResult *result,
                              guint n_inputs)
{
    g_autoptr(GRegex) record = g_regex_new(
        "^(?:(?:signal|end (?<end>\\d+)) (?<signal>\\d+)|program\\.(?:py|c):(?<line>\\d+)(?:: error: (?<text>.+))?)",
        G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *trials = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_trial_free);
    g_autoptr(TsrTrial) trial = tsr_trial_new();
    gsize start = 0;

    g_regex_match(record, result->errors, G_REGEX_MATCH_DEFAULT, &match);
    for (; g_match_info_matches(match) && trials->len < n_inputs; g_match_info_next(match, NULL)) {
        g_autofree char *whole = g_match_info_fetch(match, 0);

        take_record(trial, match, program);
        if (g_str_has_prefix(whole, "end")) {
            take_output(trial, result->output, &start, fetch_number(match, "end"));
            g_ptr_array_add(trials, trial);
            trial = tsr_trial_new();
        }
    }
    /* A later run that was cut off has not had the whole of the time, so it is left for next time.
     */
    if (trials->len == 0) {
        take_output(trial, result->output, &start, G_MAXUINT64);
        if (trial->fault == NULL && !result->is_timed_out)
            stop(trial, TSR_MACHINE_FAILED,
                 g_strdup_printf(_("it could not be started; the limit is %d MiB of memory"),
                                 TSR_NATIVE_MEMORY_MIB));
        else if (trial->fault == NULL)
            stop(trial, TSR_MACHINE_LIMITED,
                 g_strdup_printf(_("it has not ended within the limit of %d s"),
                                 TSR_NATIVE_SECONDS));
        g_ptr_array_add(trials, g_steal_pointer(&trial));
    }
    return trials;
}

GPtrArray *tsr_native_run(const TsrProgram *program, const char *const *inputs, TsrJob *job,
                          GError **error)
{
    const Toolchain *toolchain = toolchain_of(program);
    g_autoptr(GBytes) harness = load_harness(toolchain);
    const TsrSandboxFile files[] = {
        {toolchain->executable, program->executable}, {toolchain->harness, harness}, {NULL}};
    g_autoptr(GString) joined = g_string_new(NULL);
    g_auto(TsrSandboxResult) result = {0};
    guint n_inputs = 0;

    for (; inputs[n_inputs] != NULL && n_inputs < TSR_NATIVE_MAX_INPUTS; n_inputs++) {
        if (strlen(inputs[n_inputs]) > TSR_NATIVE_INPUT_KIB << 10) {
            g_set_error(error, TSR_ERROR, TSR_ERROR_LIMIT,
                        _("The limit for a program’s input is %d KiB."), TSR_NATIVE_INPUT_KIB);
            return NULL;
        }
        g_string_append_c(g_string_append(joined, inputs[n_inputs]), '\0');
    }

    g_autoptr(GBytes) input = g_bytes_new(joined->str, joined->len);
    return tsr_sandbox_run(toolchain->run, files, input, RUNNING, tsr_job_get_cancellable(job),
                           &result, error)
               ? read_trials(program, &result, n_inputs)
               : NULL;
}

gboolean tsr_native_names_missing_library(const char *message)
{
    return message != NULL &&
           g_regex_match_simple("^ModuleNotFoundError|\\.h(: No such file|' file not found)",
                                message, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

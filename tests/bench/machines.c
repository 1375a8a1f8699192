/* The speed of the two machines. Its argument is the folder of the example programs. */
#include "program/tsr-program-stepper.h"
#include "program/tsr-runner.h"
#include "program/tsr-slope-check.h"

#include <stdio.h>
#include <sys/resource.h>

enum { N_SEEKS = 200 };

static double seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static double max_megabytes(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

/* The baseline is the same program on the same lines, run one step at a time as the debugger does.
 */
static double count_single_steps(const TsrProgram *program)
{
    gint64 start = g_get_monotonic_time();
    guint64 steps = 0;

    for (guint i = 0; i < TSR_N_SLOPES; i += 10) {
        TsrSegment segment = tsr_slope_place(i, 0, FALSE);
        g_autofree char *input = tsr_program_dup_input(program, &segment);
        g_autoptr(TsrMachine) machine = tsr_machine_new(program, input, strlen(input), NULL);

        while (machine->state == TSR_MACHINE_RUNNING)
            tsr_machine_run(machine, machine->steps + 1);
        steps += machine->steps;
    }
    return (double)steps / seconds_since(start);
}

static void measure_check(const char *folder, const char *name, TsrLanguage language)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *source = NULL;

    if (!g_file_get_contents(path, &source, NULL, NULL))
        g_error("cannot read %s", path);

    g_autoptr(TsrProgram) program = tsr_program_new(language, source);
    double baseline = count_single_steps(program);
    for (guint n_threads = 1; n_threads <= 2; n_threads++) {
        TsrBudget budget = tsr_budget_start((TsrLimits){0}, NULL);
        TsrSlopeCheck check = tsr_slope_check_run(program, FALSE, n_threads, &budget);
        double seconds = seconds_since(budget.started);
        double rate = (double)check.steps / seconds;

        g_assert(check.n_right == TSR_N_SLOPES);
        printf(
            "check %s, %u threads: %.2f s, %.0f million steps a second, %.1f times single steps\n",
            name, n_threads, seconds, rate / 1e6, rate / baseline);
    }
}

/* The baseline is running to the end from the start. Memory is the most so far in the process. */
static void measure_seeking(const char *label, TsrLanguage language, const char *source)
{
    g_autoptr(TsrProgram) program = tsr_program_new(language, source);
    g_autoptr(TsrRecording) run = tsr_recording_new(program, "", NULL, NULL);
    g_autoptr(TsrProgramStepper) stepper = tsr_program_stepper_new(run);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    gint64 start = g_get_monotonic_time();
    TsrMachine *machine = tsr_machine_new(program, "", 0, NULL);
    double worst = 0;

    tsr_machine_run(machine, G_MAXUINT64);
    tsr_machine_free(machine);
    double baseline = seconds_since(start);
    for (int i = 0; i < N_SEEKS; i++) {
        start = g_get_monotonic_time();
        tsr_stepper_seek(TSR_STEPPER(stepper),
                         (guint)g_rand_int_range(random, 0, (int)run->moments->len));
        tsr_step_free(tsr_stepper_describe(TSR_STEPPER(stepper), FALSE));
        double taken = seconds_since(start);
        worst = MAX(worst, taken);
    }
    printf("seek in %u steps of %s: at worst %.2f ms, %.3f of a rerun, %.0f MB\n",
           run->moments->len - 1, label, worst * 1000, worst / baseline, max_megabytes());
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    measure_seeking("4004", TSR_LANGUAGE_4004, "L: src r0\nadm\niac\nwrm\nisz r1 L\ninc r0\njun L");
    measure_seeking("BASIC", TSR_LANGUAGE_BASIC, "N = 1\nL: N = (N * 31 + 7) MOD 99991 : GOTO L");
    measure_seeking(
        "BASIC with full arrays and strings", TSR_LANGUAGE_BASIC,
        "DIM A(100000) : N = 1 : FOR I = 1 TO 25000 : A(I) = \"abc\" : NEXT I\n"
        "L: N = (N*31+N*7+N*5+N*3+N/2+N/3+N/5+N/7+N/11+N/13+N/17+N/19+LEN(A(1)+N)) MOD 99991 : GOTO L");
    measure_check(argv[1], "line.asm", TSR_LANGUAGE_4004);
    measure_check(argv[1], "line.bas", TSR_LANGUAGE_BASIC);
    return 0;
}

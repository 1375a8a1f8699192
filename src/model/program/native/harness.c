/*
 * Runs a student's C program once for each input. tsr-native.c has the protocol.
 *
 * This is a library that is loaded into the program, inside the sandbox. Before main() begins, it
 * forks for each input, and only the children go on. Being a library of its own, it can call the
 * system's write() even if the student has a function of that name.
 */
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_FRAMES = 24, ADDRESS_CHARACTERS = 20, STACK_BYTES = 1 << 16, DECIMAL = 10 };

static int report;

/* The process becomes addr2line, which reports the line of each call that was open. */
static void on_signal(int number)
{
    enum { N_WORDS = 4, N_OWN_FRAMES = 2 };
    void *frames[MAX_FRAMES];
    char addresses[MAX_FRAMES][ADDRESS_CHARACTERS];
    const char *command[N_WORDS + MAX_FRAMES + 1] = {"addr2line", "-s", "-e",
                                                     program_invocation_name};
    int n_frames = backtrace(frames, MAX_FRAMES);

    /* After the one that was interrupted, each address is of the instruction after a call. */
    for (int i = 0; i < n_frames; i++) {
        snprintf(addresses[i], ADDRESS_CHARACTERS, "%p",
                 (void *)((char *)frames[i] - (i > N_OWN_FRAMES ? 1 : 0)));
        command[N_WORDS + i] = addresses[i];
    }
    dprintf(report, "signal %d\n", number);
    dup2(report, STDOUT_FILENO);
    execvp(command[0], (char *const *)command);
    _exit(1);
}

/* The handler has a stack of its own, for when the program has used up the usual one. */
static void catch_signals(void)
{
    static const int SIGNALS[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                  SIGTRAP, SIGABRT, SIGXCPU, SIGXFSZ};
    static char stack[STACK_BYTES];
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    void *frame = NULL;

    backtrace(&frame, 1); /* which loads a library, as a handler must not */
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++)
        sigaction(SIGNALS[i], &action, NULL);
}

static void prepare_run(const char *input, rlim_t max_output)
{
    rlim_t limit = (rlim_t)lseek(STDOUT_FILENO, 0, SEEK_CUR) + max_output;
    int ends[2];

    if (pipe(ends) != 0 || write(ends[1], input, strlen(input)) < 0)
        _exit(1);
    close(ends[1]);
    dup2(ends[0], STDIN_FILENO);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
    setvbuf(stdout, NULL, _IONBF, 0); /* so that the pixels before a crash are seen */
}

__attribute__((constructor)) static void run_each_input(void)
{
    const char *max_output = getenv("MAX_OUTPUT_KIB");
    off_t size = lseek(STDIN_FILENO, 0, SEEK_END);
    const char *inputs = mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);

    if (max_output == NULL || inputs == MAP_FAILED)
        _exit(1);
    unsetenv("LD_PRELOAD");
    report = dup(STDERR_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    catch_signals();

    for (const char *input = inputs; input < inputs + size; input += strlen(input) + 1) {
        off_t start = lseek(STDOUT_FILENO, 0, SEEK_CUR);
        rlim_t limit = strtoul(max_output, NULL, DECIMAL) << 10;
        struct rusage usage = {0};
        int status = 0;

        if (fork() == 0) {
            prepare_run(input, limit);
            return;
        }
        if (wait3(&status, 0, &usage) < 0)
            break;

        off_t end = lseek(STDOUT_FILENO, 0, SEEK_CUR);
        dprintf(report, "end %ld %d\n", (long)end, WIFSIGNALED(status) ? WTERMSIG(status) : 0);
        if ((rlim_t)(end - start) >= limit || usage.ru_utime.tv_sec + usage.ru_stime.tv_sec > 0)
            break;
    }
    _exit(0);
}

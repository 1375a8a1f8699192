#include "tsr-terminal.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

/* Global, because a signal handler has to find them. */
static struct termios original;
static volatile sig_atomic_t raw;

void tsr_terminal_end_raw(void)
{
    if (raw)
        tcsetattr(STDIN_FILENO, TCSANOW, &original);
    raw = FALSE;
}

/* Returning from this makes the read in progress fail, which ends the input. */
static void on_signal(int number)
{
    tsr_terminal_end_raw();
}

gboolean tsr_terminal_begin_raw(void)
{
    static const int ENDING_SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal};

    if (tcgetattr(STDIN_FILENO, &original) != 0)
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &action, NULL);

    struct termios changed = original;
    changed.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    changed.c_iflag &= ~(tcflag_t)ICRNL; /* Enter is the byte 13, as on the original keyboard */
    changed.c_cc[VMIN] = 1;
    changed.c_cc[VTIME] = 0;
    raw = tcsetattr(STDIN_FILENO, TCSANOW, &changed) == 0;
    return raw;
}

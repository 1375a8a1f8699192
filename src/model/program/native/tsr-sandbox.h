/*
 * Runs a command that is not to be trusted, under bubblewrap.
 *
 * The command sees the system's programs and libraries, the files that it is given, and an empty
 * scratch folder. It has no network, and none of the user's files, environment or session. There
 * is no way to run a command here without all of that.
 */
#pragma once

#include <gio/gio.h>

/* Where a command finds the files that it is given. It cannot change them. */
#define TSR_SANDBOX_FILES "/files/"

enum { TSR_SANDBOX_DISK_MIB = 8 }; /* for the scratch folder, and for each stream of output */

typedef struct {
    const char *name; /* NULL ends a list */
    GBytes *bytes;
} TsrSandboxFile;

typedef struct {
    guint cpu_seconds; /* these two are for each process */
    guint mebibytes;
    guint n_processes;
    guint seconds; /* by the clock, for all of it */
} TsrSandboxLimits;

typedef struct {
    gboolean is_successful;
    gboolean is_timed_out;
    GBytes *output;
    char *errors; /* UTF-8 */
} TsrSandboxResult;

void tsr_sandbox_result_clear(TsrSandboxResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrSandboxResult, tsr_sandbox_result_clear)

/* Whether a command in the sandbox would find that program. */
gboolean tsr_sandbox_has_program(const char *name);

/*
 * `input` may be NULL. Whatever the command does, there is a result. It fails only if it is
 * cancelled, or with TSR_ERROR_UNAVAILABLE if this computer has no sandbox to give.
 */
gboolean tsr_sandbox_run(const char *const *command, const TsrSandboxFile *files, GBytes *input,
                         TsrSandboxLimits limits, GCancellable *cancellable,
                         TsrSandboxResult *result, GError **error);

/*
 * Bubblewrap makes the namespaces, prlimit sets the limits inside them, and a seccomp filter
 * forbids the few system calls that reach past both. All input and output are files in memory, so
 * there is no pipe to block on, and the limit on a file's size is the limit on output too.
 */
#include "tsr-sandbox.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <seccomp.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

#define SEARCH_PATH "/usr/bin:/bin"

enum { NOBODY = 65534, MAX_OPEN_FILES = 64, MAX_ERROR_BYTES = 1 << 20 };

/* The descriptors that bubblewrap is started with. The files follow them. */
enum { INPUT_FD, OUTPUT_FD, ERRORS_FD, FILTER_FD, N_FIXED_FDS };

/* clang-format off */
static const char *const ISOLATION[] = {
    "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL",
    "--die-with-parent", "--hostname", "sandbox",
    "--ro-bind", "/usr", "/usr",
    "--ro-bind-try", "/bin", "/bin",
    "--ro-bind-try", "/lib", "/lib",
    "--ro-bind-try", "/lib64", "/lib64",
    "--ro-bind-try", "/etc/alternatives", "/etc/alternatives",
    "--ro-bind-try", "/etc/ld.so.cache", "/etc/ld.so.cache",
    "--dev-bind", "/dev/null", "/dev/null",
    "--setenv", "PATH", SEARCH_PATH, "--setenv", "LANG", "C.UTF-8", "--setenv", "HOME", "/tmp",
    NULL,
};

static const int FORBIDDEN_CALLS[] = {
    /* Not every kind of socket, and no keyring, belongs to a namespace. */
    SCMP_SYS(socket), SCMP_SYS(io_uring_setup),
    SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key),
    /* These would hold memory that no limit counts. */
    SCMP_SYS(memfd_create), SCMP_SYS(shmget), SCMP_SYS(msgget), SCMP_SYS(semget), SCMP_SYS(mq_open),
};
/* clang-format on */

void tsr_sandbox_result_clear(TsrSandboxResult *result)
{
    g_clear_pointer(&result->output, g_bytes_unref);
    g_clear_pointer(&result->errors, g_free);
}

gboolean tsr_sandbox_has_program(const char *name)
{
    g_auto(GStrv) folders = g_strsplit(SEARCH_PATH, ":", -1);

    for (GStrv folder = folders; *folder != NULL; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, NULL);

        if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
            return TRUE;
    }
    return FALSE;
}

static gboolean refuse(GError **error, const char *why)
{
    g_set_error(error, TSR_ERROR, TSR_ERROR_UNAVAILABLE,
                _("Python and C programs run only in a sandbox, and there is none here. %s"), why);
    return FALSE;
}

/* Files in memory */

static void close_file(gpointer fd)
{
    close(*(int *)fd);
}

/* `bytes` may be NULL. Returns FALSE with errno set. */
static gboolean add_file(GArray *fds, GBytes *bytes)
{
    int fd = memfd_create("sandbox", MFD_CLOEXEC);
    gsize size = bytes != NULL ? g_bytes_get_size(bytes) : 0;

    if (fd < 0)
        return FALSE;
    g_array_append_val(fds, fd);
    return size == 0 || pwrite(fd, g_bytes_get_data(bytes, NULL), size, 0) == (gssize)size;
}

static GBytes *read_file(int fd, gsize max_size)
{
    gsize size = (gsize)CLAMP(lseek(fd, 0, SEEK_END), 0, (gssize)max_size);
    char *data = g_malloc(size + 1);
    gssize n_read = pread(fd, data, size, 0);

    return g_bytes_new_take(data, (gsize)MAX(n_read, 0));
}

static gboolean write_filter(int fd)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    int failure = filter == NULL ? -ENOMEM : 0;

    for (gsize i = 0; failure == 0 && i < G_N_ELEMENTS(FORBIDDEN_CALLS); i++)
        failure = seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), FORBIDDEN_CALLS[i], 0);
    if (failure == 0)
        failure = seccomp_export_bpf(filter, fd);
    seccomp_release(filter);
    errno = -failure;
    return failure == 0 && lseek(fd, 0, SEEK_SET) == 0;
}

static gboolean open_files(GArray *fds, GBytes *input, const TsrSandboxFile *files)
{
    for (int fd = 0; fd < N_FIXED_FDS; fd++)
        if (!add_file(fds, fd == INPUT_FD ? input : NULL))
            return FALSE;
    for (; files->name != NULL; files++)
        if (!add_file(fds, files->bytes))
            return FALSE;
    return write_filter(g_array_index(fds, int, FILTER_FD));
}

/* The process */

G_GNUC_PRINTF(2, 3) static void add_words(GStrvBuilder *words, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);

    g_auto(GStrv) split = g_strsplit(text, " ", -1);
    g_strv_builder_addv(words, (const char **)split);
}

static GStrv dup_arguments(const char *bwrap, const char *const *command,
                           const TsrSandboxFile *files, TsrSandboxLimits limits)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();

    g_strv_builder_add(words, bwrap);
    g_strv_builder_addv(words, (const char **)ISOLATION);
    for (int i = 0; files[i].name != NULL; i++)
        add_words(words, "--perms 0555 --file %d " TSR_SANDBOX_FILES "%s", N_FIXED_FDS + i,
                  files[i].name);
    add_words(words, "--size %d --tmpfs /tmp --chdir /tmp --remount-ro / --seccomp %d",
              TSR_SANDBOX_DISK_MIB << 20, FILTER_FD);
    /* A process is warned at its limit of time, and killed a second later. */
    add_words(words, "-- prlimit --cpu=%u:%u --as=%u --nproc=%u --fsize=%d --nofile=%d --core=0 --",
              limits.cpu_seconds, limits.cpu_seconds + 1, limits.mebibytes << 20,
              limits.n_processes, TSR_SANDBOX_DISK_MIB << 20, MAX_OPEN_FILES);
    /* This is for when Tessera itself has been killed. */
    add_words(words, "timeout --foreground --signal=KILL %u", limits.seconds + 1);
    g_strv_builder_addv(words, (const char **)command);
    return g_strv_builder_end(words);
}

/*
 * A session of its own has no terminal, and is one process group to kill. The kernel does not hold
 * root to a limit on processes.
 */
static void detach(gpointer unused)
{
    if (setsid() < 0 ||
        (getuid() == 0 && (setgroups(0, NULL) != 0 || setgid(NOBODY) != 0 || setuid(NOBODY) != 0)))
        _exit(1);
}

static GSubprocess *spawn(const char *const *arguments, const GArray *fds, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);

    g_subprocess_launcher_set_environ(launcher, (char *[]){NULL});
    g_subprocess_launcher_set_cwd(launcher, "/");
    g_subprocess_launcher_set_child_setup(launcher, detach, NULL, NULL);
    for (guint i = 0; i < fds->len; i++)
        g_subprocess_launcher_take_fd(
            launcher, fcntl(g_array_index(fds, int, i), F_DUPFD_CLOEXEC, 0), (int)i);
    return g_subprocess_launcher_spawnv(launcher, arguments, error);
}

static void on_exited(GObject *process, GAsyncResult *result, gpointer has_exited)
{
    *(gboolean *)has_exited = TRUE;
}

/*
 * The group has the sandbox's first process, with which all the others die. Killing bubblewrap
 * alone would leave that behind if it were still being set up.
 */
static gboolean on_time_up(gpointer process)
{
    const char *pid = g_subprocess_get_identifier(process);

    if (pid != NULL)
        kill(-(pid_t)g_ascii_strtoll(pid, NULL, 10), SIGKILL);
    return G_SOURCE_REMOVE;
}

/* Returns FALSE if it had to be killed. */
static gboolean wait_for(GSubprocess *process, guint seconds, GCancellable *cancellable)
{
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GSource) deadline = g_timeout_source_new(seconds * 1000);
    g_autoptr(GSource) cancelling = g_cancellable_source_new(cancellable);
    gboolean has_exited = FALSE;

    g_source_set_dummy_callback(cancelling);
    g_source_add_child_source(deadline, cancelling);
    g_source_set_callback(deadline, on_time_up, process, NULL);
    g_source_attach(deadline, context);
    g_main_context_push_thread_default(context);
    g_subprocess_wait_async(process, NULL, on_exited, &has_exited);
    while (!has_exited)
        g_main_context_iteration(context, TRUE);
    g_main_context_pop_thread_default(context);

    gboolean is_in_time = !g_source_is_destroyed(deadline);
    g_source_destroy(deadline);
    return is_in_time;
}

gboolean tsr_sandbox_run(const char *const *command, const TsrSandboxFile *files, GBytes *input,
                         TsrSandboxLimits limits, GCancellable *cancellable,
                         TsrSandboxResult *result, GError **error)
{
    g_autofree char *bwrap = g_find_program_in_path("bwrap");
    g_autoptr(GArray) fds = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GError) cause = NULL;

    g_array_set_clear_func(fds, close_file);
    if (g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS))
        return refuse(error, _("A Flatpak cannot make one. Use the Debian package of Tessera."));
    if (bwrap == NULL)
        return refuse(error, _("Install the package “bubblewrap”."));
    if (!open_files(fds, input, files))
        return refuse(error, g_strerror(errno));

    g_auto(GStrv) arguments = dup_arguments(bwrap, command, files, limits);
    g_autoptr(GSubprocess) process = spawn((const char *const *)arguments, fds, &cause);
    if (process == NULL)
        return refuse(error, cause->message);

    gboolean is_in_time = wait_for(process, limits.seconds, cancellable);
    g_autoptr(GBytes) errors = read_file(g_array_index(fds, int, ERRORS_FD), MAX_ERROR_BYTES);
    *result = (TsrSandboxResult){
        g_subprocess_get_successful(process), !is_in_time,
        read_file(g_array_index(fds, int, OUTPUT_FD), TSR_SANDBOX_DISK_MIB << 20),
        g_utf8_make_valid(g_bytes_get_data(errors, NULL), (gssize)g_bytes_get_size(errors))};
    if (g_str_has_prefix(result->errors, "bwrap: ") ||
        g_str_has_prefix(result->errors, "prlimit: "))
        return refuse(error, g_strchomp(result->errors));
    return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

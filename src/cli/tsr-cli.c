#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "config.h"
#include "document/tsr-activity.h"
#include "document/tsr-file.h"

#include <gio/gunixinputstream.h>
#include <stdio.h>
#include <unistd.h>

const char *tsr_cli_get_operands(const TsrCommand *command)
{
    return *command->operands != '\0' ? _(command->operands) : "";
}

gboolean tsr_cli_fail_usage(const TsrCommand *command, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                _("tessera-cli %s: %s\nUsage: tessera-cli %s %s"), command->name, problem,
                command->name, tsr_cli_get_operands(command));
    return FALSE;
}

GStrv tsr_cli_parse(const TsrCommand *command, char **arguments, const GOptionEntry *entries,
                    guint min, guint max, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(tsr_cli_get_operands(command));
    g_autoptr(GError) cause = NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *program = g_strconcat("tessera-cli ", command->name, NULL);

    g_set_prgname(program);
    g_option_context_set_summary(context, _(command->summary));
    if (entries != NULL)
        g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_strv_builder_add(builder, program);
    g_strv_builder_addv(builder, (const char **)arguments);

    g_auto(GStrv) words = g_strv_builder_end(builder);
    if (!g_option_context_parse_strv(context, &words, &cause)) {
        tsr_cli_fail_usage(command, error, "%s", cause->message);
        return NULL;
    }

    GStrv operands = words + (g_strcmp0(words[1], "--") == 0 ? 2 : 1);
    if (g_strv_length(operands) < min || g_strv_length(operands) > max) {
        tsr_cli_fail_usage(command, error, "%s",
                           g_strv_length(operands) < min ? _("too few arguments")
                                                         : _("too many arguments"));
        return NULL;
    }
    return g_strdupv(operands);
}

GOptionEntry tsr_cli_trace_option(gboolean *trace)
{
    return (GOptionEntry){"trace",           0,     0,
                          G_OPTION_ARG_NONE, trace, N_("Explain each step on standard error")};
}

GOptionEntry tsr_cli_time_limit_option(char **text)
{
    return (GOptionEntry){"time-limit",
                          0,
                          0,
                          G_OPTION_ARG_STRING,
                          text,
                          N_("Give up after so many seconds (default: 60)"),
                          "N"};
}

gboolean tsr_cli_read_number(const TsrCommand *command, const char *name, const char *text,
                             guint min, guint max, guint *value, GError **error)
{
    guint64 number = *value;

    if (text != NULL && !g_ascii_string_to_unsigned(text, 10, min, max, &number, NULL))
        return tsr_cli_fail_usage(command, error, _("%s must be a whole number from %u to %u"),
                                  name, min, max);
    *value = (guint)number;
    return TRUE;
}

gboolean tsr_cli_read_choice(const TsrCommand *command, const char *name, const char *text,
                             const char *const *choices, int *choice, GError **error)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (int i = 0; text != NULL && choices[i] != NULL; i++) {
        if (g_ascii_strcasecmp(text, choices[i]) == 0) {
            *choice = i;
            return TRUE;
        }
        g_string_append_printf(list, "%s%s",
                               i == 0                   ? ""
                               : choices[i + 1] != NULL ? ", "
                                                        : _(" or "),
                               choices[i]);
    }
    return text == NULL || tsr_cli_fail_usage(command, error, _("%s must be %s"), name, list->str);
}

gboolean tsr_cli_read_seed(const TsrCommand *command, const char *text, guint *seed, GError **error)
{
    return tsr_cli_read_number(command, _("the seed"), text, 0, G_MAXUINT32, seed, error);
}

gboolean tsr_cli_read_time_limit(const TsrCommand *command, const char *text, TsrLimits *limits,
                                 GError **error)
{
    enum { MAX_SECONDS = 86400 };
    return tsr_cli_read_number(command, "--time-limit", text, 1, MAX_SECONDS, &limits->seconds,
                               error);
}

TsrExit tsr_cli_report(const GError *error)
{
    g_printerr("%s\n", error->message);
    return g_error_matches(error, TSR_ERROR, TSR_ERROR_LIMIT) ? TSR_EXIT_LIMIT : TSR_EXIT_BAD_INPUT;
}

void tsr_cli_warn(const TsrWarnings *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        g_printerr("%s\n", tsr_warnings_get(warnings, i)->message);
}

/* Only local files, which spares every run the loading of GIO's modules. */
static GFile *file_for(const char *path)
{
    return g_str_equal(path, "-") ? NULL : g_vfs_get_file_for_path(g_vfs_get_local(), path);
}

GBytes *tsr_cli_read(const char *path, GError **error)
{
    g_autoptr(GFile) file = file_for(path);
    g_autofree char *source = g_filename_display_name(path);

    if (file != NULL)
        return tsr_file_read(file, source, NULL, error);

    g_autoptr(GInputStream) input = g_unix_input_stream_new(STDIN_FILENO, FALSE);
    return tsr_stream_read(input, source, NULL, error);
}

TsrDocument *tsr_cli_load(const char *path, GType type, GError **error)
{
    g_autoptr(GBytes) bytes = tsr_cli_read(path, error);
    g_autoptr(GFile) file = file_for(path);
    g_autofree char *source = g_filename_display_name(path);

    if (bytes == NULL)
        return NULL;

    TsrDocument *document = type == G_TYPE_NONE
                                ? tsr_activity_parse_any(bytes, source, file, error)
                                : tsr_document_parse(type, bytes, source, file, error);
    if (document != NULL)
        tsr_cli_warn(tsr_document_get_warnings(document));
    return document;
}

gboolean tsr_cli_write(const char *path, GBytes *bytes, GError **error)
{
    if (path == NULL) {
        fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
        return TRUE;
    }

    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    g_autofree char *source = g_filename_display_name(path);

    return tsr_file_write(file, source, bytes, error);
}

void tsr_cli_trace(TsrStepper *stepper, guint last)
{
    for (guint position = 0; position <= MIN(last, tsr_stepper_get_length(stepper)); position++) {
        tsr_stepper_seek(stepper, position);
        g_autoptr(TsrStep) step = tsr_stepper_describe(stepper, FALSE);
        g_autoptr(GString) line = g_string_new(NULL);

        for (guint i = 0; i < step->values->len; i++) {
            const TsrValue *value = tsr_step_get_value(step, i);
            if (!(value->flags & TSR_VALUE_ASIDE))
                g_string_append_printf(line, "%s: %s\t", value->name, value->text);
        }
        g_printerr("%u\t%s%s\n", position, line->str, step->why);
    }
}

gboolean tsr_cli_parse_order(const TsrCommand *command, char **arguments, guint max, guint *level,
                             guint *seed, GError **error)
{
    g_autofree char *seed_text = NULL;
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("Choose among the puzzles (default: 0)"),
         "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, error);

    return operands != NULL && tsr_cli_read_seed(command, seed_text, seed, error) &&
           tsr_cli_read_number(command, tsr_cli_get_operands(command), operands[0], 1, max, level,
                               error);
}

gboolean tsr_cli_read_range(const TsrCommand *command, const char *option, const char *text,
                            guint *first, guint *last, GError **error)
{
    g_auto(GStrv) ends = text != NULL ? g_strsplit(*text != '\0' ? text : "-", "-", 2) : NULL;

    if (ends == NULL)
        return TRUE;
    if (!tsr_cli_read_number(command, option, ends[0], *first, G_MAXUINT, first, error))
        return FALSE;
    if (ends[1] == NULL)
        *last = *first;
    else if (*ends[1] != '\0' &&
             !tsr_cli_read_number(command, option, ends[1], 0, G_MAXUINT, last, error))
        return FALSE;
    return *first <= *last ||
           tsr_cli_fail_usage(command, error, _("%s must give the lower number first"), option);
}

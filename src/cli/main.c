/* tessera-cli: the registry of commands, and choosing one. */
#include "base/tsr-i18n.h"
#include "config.h"
#include "tsr-activities.h"
#include "tsr-cli.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

static const TsrCommand COMMANDS[] = {
    {"taquin play", N_("[FILE]"),
     N_("Play the taquin with keys from standard input, and record a classic game in KEYS"),
     tsr_command_taquin_play},
    {"taquin solve", N_("FILE"), N_("Give a shortest solution, as its length and its keys"),
     tsr_command_taquin_solve},
    {"taquin shuffle", N_("COLUMNS ROWS"), N_("Make a position that can be solved"),
     tsr_command_taquin_shuffle},
    {"taquin review", N_("FILE"), N_("Tell which moves of a game led away from the goal"),
     tsr_command_taquin_review},
    {"taquin search", N_("FILE"), N_("List the nodes of a textbook search as it expands them"),
     tsr_command_taquin_search},
    {"taquin compare", N_("FILE"),
     N_("Run four textbook searches on a position, and give what each spent"),
     tsr_command_taquin_compare},
    {"track run", N_("FILE"), N_("Roll the ball, and list the tiles that it crosses"),
     tsr_command_track_run},
    {"track solve", N_("FILE"), N_("Give the fewest moves that lay a whole route"),
     tsr_command_track_solve},
    {"track generate", N_("SLIDES"),
     N_("Make a board whose shortest solution has that many slides"), tsr_command_track_generate},
    {"line draw", N_("[X0 Y0 X1 Y1]"),
     N_("Give the pixels of a line, or of each line of standard input, in hex"),
     tsr_command_line_draw},
    {"line run", N_("PROGRAM"), N_("Run a program on standard input"), tsr_command_line_run},
    {"line check", N_("PROGRAM|FOLDER|ZIP..."),
     N_("Check a program, or a class’s programs, against the line task"), tsr_command_line_check},
    {"sphinx solve", N_("FILE"), N_("Give one way to fill a figure with the seven tiles"),
     tsr_command_sphinx_solve},
    {"sphinx count", N_("FILE..."), N_("Count all solutions of each figure, and the distinct ones"),
     tsr_command_sphinx_count},
    {"sphinx generate", N_("GRADE"),
     N_("Make a figure that can be solved, from 1 (easy) to 3 (hard)"),
     tsr_command_sphinx_generate},
    {"algorithms", "", N_("List every algorithm: its kind of document, its id and its title"),
     tsr_command_algorithms},
    {"trace", N_("FILE"), N_("Give every step of an algorithm’s run, as CSV"), tsr_command_trace},
    {"export", N_("FILE -o OUT"),
     N_("Make a web page, slides, an animation or a picture of a run, a lesson or an assignment"),
     tsr_command_export},
    {"print", N_("FILE -o OUT"),
     N_("Make the printed sheet of any document, as PDF, SVG, PNG, XLSX or CSV"),
     tsr_command_print},
    {"worksheet", N_("KIND -o OUT.pdf"),
     N_("Make exercises of one kind, such as taquin, a-star, track or line, and their key"),
     tsr_command_worksheet},
    {"mark", N_("ASSIGNMENT FOLDER|ZIP"),
     N_("Mark a class’s answers, with a row for each pupil and task"), tsr_command_mark},
};

static char *write_help(void)
{
    GString *help = g_string_new(_("Usage: tessera-cli COMMAND [OPTION...] [ARGUMENT...]\n\n"));

    for (const TsrCommand *command = COMMANDS; command < COMMANDS + G_N_ELEMENTS(COMMANDS);
         command++)
        g_string_append_printf(help, "  %s %s\n      %s\n", command->name,
                               tsr_cli_get_operands(command), _(command->summary));
    g_string_append(
        help,
        _("\nA FILE of - is standard input. “tessera-cli COMMAND --help” lists a command’s options.\n"));
    return g_string_free(help, FALSE);
}

/* How many of `words` spell the command's name: 0 if they do not. */
static guint match(const TsrCommand *command, char **words)
{
    g_auto(GStrv) name = g_strsplit(command->name, " ", -1);
    guint n = 0;

    for (; name[n] != NULL; n++)
        if (g_strcmp0(name[n], words[n]) != 0)
            return 0;
    return n;
}

static TsrExit run(char **words)
{
    for (const TsrCommand *command = COMMANDS; command < COMMANDS + G_N_ELEMENTS(COMMANDS);
         command++) {
        guint matched = match(command, words);
        if (matched > 0)
            return command->run(command, words + matched);
    }

    g_autofree char *help = write_help();
    const char *const *given = (const char *const *)words;

    if (g_strv_contains(given, "--help") || g_strv_contains(given, "-h")) {
        g_print("%s", help);
        return TSR_EXIT_DONE;
    }
    if (g_strv_contains(given, "--version")) {
        printf("tessera-cli %s\n", TSR_VERSION);
        return TSR_EXIT_DONE;
    }
    if (words[0] != NULL) {
        g_autofree char *typed = g_strjoin(" ", words[0], words[1], NULL);
        g_autofree char *shown = g_utf8_make_valid(typed, -1);
        g_printerr(_("tessera-cli: there is no command “%s”\n"), shown);
    }
    g_printerr("%s", help);
    return TSR_EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    tsr_i18n_init();
    tsr_activities_install();
    signal(SIGXFSZ,
           SIG_IGN); /* a limit on file size is then an error to report, like a full disk */

    /* With no locale set, as under cron, names and quotation marks would come out as "?". */
    if (g_str_equal(nl_langinfo(CODESET), "ANSI_X3.4-1968"))
        setlocale(LC_CTYPE, "C.UTF-8");

    TsrExit status = run(argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        g_printerr(_("tessera-cli: the result could not be written: %s\n"), g_strerror(errno));
        return TSR_EXIT_BAD_INPUT;
    }
    return (int)status;
}

/*
 * A window with no widgets: a workspace, its actions and its narrator, and a prompter that records.
 *
 * Whatever acts also waits until no job is left, so tests need no waiting of their own. To see a
 * job under way, hold it back with harness_hold_jobs(). Any test fails unless all is freed after
 * it.
 */
#pragma once

#include "desk/tsr-homework.h"
#include "marking/tsr-marking.h"
#include "testing.h"
#include "workspace/tsr-drafts.h"
#include "workspace/tsr-narrator.h"

typedef struct Harness Harness;
struct Harness {
    TsrWorkspace *workspace;
    TsrNarrator *narrator;
    GSimpleActionGroup *window;   /* "win." */
    GSimpleActionGroup *timeline; /* "timeline." */
    TsrDesk *desk;                /* these two are NULL but in a pupil's window */
    TsrHomework *homework;
    TsrMarking *marking; /* NULL until harness_open_mark_book() */
    Harness *other;      /* the window that this one last opened, or NULL */
    GString *toasts;     /* each on a line */
    GString *alerts;     /* "HEADING: MESSAGE", each on a line */
    char *clipboard;

    /* The dialog that is open, or NULL: all its words, each on a line. */
    char *dialog;
    GTask *answer;
};

typedef void HarnessTest(Harness *h, gconstpointer unused);

/* Call it in place of g_test_init(). Each test has a new harness, and settings as when installed.
 */
void harness_init(int *argc, char ***argv);
void harness_add(const char *path, HarnessTest *test);

/* For a test that needs a second start of the program. */
Harness *harness_new(void);
void harness_free(Harness *h);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Harness, harness_free)

/* Closes the window that this one last opened. */
void harness_close_other(Harness *h);

/* Opens the mark book as another window, and returns that. */
Harness *harness_open_mark_book(Harness *parent);

/* Runs the main loop until no job is left, but for those that are held back. */
void harness_settle(Harness *h);

/* Runs it until `condition` holds, for what takes real time, as playing does. */
#define harness_wait_until(h, condition)                                                           \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

/* While they are held, no job that is started gets to work, so it can be seen and cancelled. */
void harness_hold_jobs(gboolean hold);

/* Waits until the job bar shows words that match the glob `pattern`, and presses its Cancel. */
void harness_cancel_job(Harness *h, const char *pattern);

/* Opens a scratch file with that content. If `text` is NULL, the file is there already. */
void harness_open(Harness *h, const char *name, const char *text);

/* Saves, and asserts what the scratch file then holds. How its words are spaced does not count. */
void harness_save(Harness *h, const char *name, const char *words);
char *harness_read(const char *name);

/* Exports what is showing to a scratch file, in the format of that name's suffix. */
void harness_export(Harness *h, const char *name);

void harness_paste(Harness *h, const char *text);

/* Actions, parted by spaces, such as "win.tab::line line.swap-ends". Each must be enabled. */
void harness_do(Harness *h, const char *actions);
gboolean harness_can(Harness *h, const char *action);

/* Writes a property of the front session, or else of its present mode. */
#define harness_set(h, name, value)                                                                \
    (g_object_set(harness_find_owner(h, name), name, value, NULL), harness_settle(h))
gpointer harness_find_owner(Harness *h, const char *property);
int harness_get_int(Harness *h, const char *property); /* or a boolean */

/* Keys on the picture. Capitals are typed with Shift. →↓←↑ are arrows, ⌦ is Delete, ⇧ is Shift. */
void harness_type(Harness *h, const char *keys);
gboolean harness_press(Harness *h, gunichar key, gboolean shift);

/* The pointer on the picture. Points are in the figure's world. */
void harness_click(Harness *h, TsrXY at);
void harness_drag(Harness *h, TsrXY from, TsrXY to);
void harness_drag_on_side(Harness *h, TsrXY from, TsrXY to);

/* One drag in its parts. */
void harness_hold(Harness *h, TsrXY at);
void harness_move(Harness *h, TsrXY to);
void harness_let_go(Harness *h);

/* Lets that much time pass in the picture, frame by frame. */
void harness_animate(Harness *h, double seconds);

/* These assert that a dialog whose words match the glob `pattern` is open, and answer it. */
void harness_answer(Harness *h, const char *pattern,
                    int answer); /* a TsrAnswer, or a goal from 1 */
void harness_choose(Harness *h, const char *pattern, const char *name); /* NULL cancels */

TsrSession *harness_session(Harness *h);
TsrDocument *harness_document(Harness *h);

/* The main figure or the side one, drawn and fitted as in a window. */
gpointer harness_figure(Harness *h, gboolean side);

/*
 * All that can be read, each on a line: the title, the session's words, the timeline's, the
 * narrator's, the pseudo-code with "> " before its lit line, the values as "NAME: VALUE", what a
 * screen reader is told of the picture, and the toasts so far.
 */
char *harness_dup_words(Harness *h);

/* These assert that each text is, or is not, part of those words. */
#define harness_expect(h, ...) harness_check(h, TRUE, G_STRLOC, (const char *[]){__VA_ARGS__, NULL})
#define harness_expect_no(h, ...)                                                                  \
    harness_check(h, FALSE, G_STRLOC, (const char *[]){__VA_ARGS__, NULL})
void harness_check(Harness *h, gboolean wanted, const char *where, const char *const *texts);

/* Asserts that the headline is short, and that the side pane says no sentence twice. */
void harness_expect_concise(Harness *h);

/* These take string literals, and assert the whole of a value, or of the lit line of code. */
#define harness_expect_value(h, name, value) harness_expect(h, "\n" name ": " value "\n")
#define harness_expect_lit_line(h, code) harness_expect(h, "\n> " code "\n")

#define harness_expect_title(h, pattern) test_assert_matches((h)->workspace->title, pattern)

/* Asserts that the output of a line or a program, without its markup, matches the glob. */
void harness_expect_output(Harness *h, const char *pattern);

/* Runs the main loop until the text is part of those words, for what comes after a delay. */
void harness_wait_for(Harness *h, const char *text);

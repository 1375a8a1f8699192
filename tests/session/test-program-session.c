#include "harness.h"
#include "still-clock.h"

#include "core/tsr-examples.h"
#include "program/tsr-debugger.h"
#include "workspace/tsr-saving.h"

static TsrDebugger *debugger_of(Harness *h)
{
    return TSR_DEBUGGER(tsr_session_get_mode(harness_session(h)));
}

static void set_breakpoint(Harness *h, guint line)
{
    GHashTable *lines = g_hash_table_new(NULL, NULL);

    g_hash_table_add(lines, GUINT_TO_POINTER(line));
    tsr_debugger_take_breakpoints(debugger_of(h), lines);
}

static void expect_only_changed(Harness *h, const char *name)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < h->narrator->step->values->len; i++) {
        const TsrValue *value = tsr_step_get_value(h->narrator->step, i);

        if ((value->flags & (TSR_VALUE_CHANGED | TSR_VALUE_TRACE)) == TSR_VALUE_CHANGED)
            g_string_append(names, value->name);
    }
    g_assert_cmpstr(names->str, ==, name);
}

/* Goes on from where the last key left off. A backspace rubs out. */
static void type_source(Harness *h, GString *source, gssize *at, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        if (*keys == '\b')
            g_string_erase(source, --*at, 1);
        else
            g_string_insert_c(source, (*at)++, *keys);
        tsr_debugger_type(debugger_of(h), source->str);
    }
}

static void test_a_bug_in_basic_is_found_and_mended(Harness *h, gconstpointer unused)
{
    g_autoptr(TsrDocument) example = tsr_examples_load("program/bug-rounding.bas");
    g_autofree char *text = tsr_document_to_text(example);
    g_autoptr(GString) source = g_string_new(text);
    gssize at = strstr(text, "\n\nFOR X") - text;

    harness_open(h, "a.bas", text);
    harness_expect(h, "Wrong for this input");
    harness_do(h, "program.check");
    harness_expect(h, "from (0, 0) to (3, 1)");
    harness_do(h, "program.debug");
    harness_expect(h, "Pixel 3 of 4 is 0200");
    harness_expect_lit_line(h, "IF D >= 0 THEN");
    harness_expect_value(h, "D", "-2");
    harness_expect_output(h, "0000\u20090100");
    harness_do(h, "program.previous-pixel");
    harness_expect_value(h, "X", "1");

    set_breakpoint(h, 12);
    harness_do(h, "program.continue(-1)");
    harness_expect(h, "Line 12 is next");
    harness_do(h, "timeline.forward");
    harness_expect_value(h, "D", "-4");
    expect_only_changed(h, "D");

    type_source(h, source, &at, "\b\b\b\b\b\b");
    harness_wait_for(h, "1 line to mend");
    harness_expect(h, "Line 12: expected a value");
    type_source(h, source, &at, "DX");
    harness_wait_for(h, "Right for this input");
    harness_expect(h, "Line 12 is next");
    harness_do(h, "win.save");
    harness_expect(h, "Saved");

    g_autofree char *saved = harness_read("a.bas");
    g_assert_cmpstr(saved, ==, source->str);
    test_assert_matches(saved, "*\nD = 2 * DY - DX\n*");
    harness_do(h, "win.undo");
    harness_wait_for(h, "Wrong for this input");
}

static void test_debug_it_stops_at_the_decision_in_each_example(Harness *h, gconstpointer unused)
{
    static const char *const CASES[][2] = {{"bug-last-pixel.bas", "\n> NEXT X\n"},
                                           {"bug-slope.bas", "\n> Y = Y0 + (2*DY*"},
                                           {"bug-borrow.asm", "\n> jcn c1 pixel\n"},
                                           {"bug-carry.asm", "\n> jcn c1 pixel\n"}};

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *actions =
            g_strdup_printf("win.example::program/%s program.check program.debug", CASES[i][0]);

        harness_do(h, actions);
        harness_expect(h, "Wrong for this input", CASES[i][1]);
    }
}

static void test_a_4004_program_is_stepped_both_ways(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::line win.mode::program win.example::program/line.asm");
    harness_expect(h, "Right for this input", "Step 512 of 512");
    harness_do(h, "timeline.first timeline.next-event timeline.next-event");
    harness_expect_output(h, "0000\u20090101");
    harness_expect(h, "has just printed “1”");
    harness_expect_value(h, "Stack", "line 58");
    harness_do(h, "timeline.back timeline.back timeline.back");
    expect_only_changed(h, "A");
    harness_expect_lit_line(h, "jcn c1 emit");
    tsr_session_seek(harness_session(h), 30);
    harness_expect(h, "Line 52 is next");
    harness_do(h, "program.step-over(1)");
    harness_expect(h, "Line 53 is next");

    harness_do(h, "timeline.last");
    set_breakpoint(h, 53);
    harness_do(h, "program.continue(1)");
    harness_expect_value(h, "r0:r1", "$00 (0)");
    harness_do(h, "program.continue(1)");
    harness_expect_value(h, "r0:r1", "$01 (1)");
    harness_do(h, "program.continue(1)");
    harness_expect_value(h, "r0:r1", "$02 (2)");
    harness_do(h, "program.continue(-1)");
    harness_expect_value(h, "r0:r1", "$01 (1)");
}

static void test_a_sound_program_is_right_on_every_slope(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::program/line.asm program.check");
    harness_expect(h, "Right on every slope", "steps straight on");
}

static void test_a_runaway_program_is_stopped(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.bas", "S = \"x\"\nL: PRINT S; : GOTO L\n");
    harness_expect(h, "At pixel 1 the output has “x”");
    harness_do(h, "timeline.last");
    harness_expect(h, "Step 1000000 of 1000000", "stops on line 2", "endless loop");
}

static void test_a_check_can_be_cancelled(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::program/line.bas");
    harness_expect(h, "Right for this input");
    harness_hold_jobs(TRUE);
    harness_do(h, "program.check");
    harness_cancel_job(h, "Checking…*");
    harness_expect(h, "Right for this input");
    harness_expect_no(h, "Right on every slope");
}

static void test_the_line_and_the_program_are_both_kept(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.asm", "nop\n");
    harness_open(h, "a.line", "0 0 7 4\n");
    harness_expect_title(h, "a.line*");
    harness_do(h, "win.mode::program");
    harness_expect_title(h, "a.asm*");
    tsr_debugger_type(debugger_of(h), "nop\nclc");
    harness_expect_title(h, "• a.asm*");
    harness_do(h, "win.mode::step");
    harness_expect_title(h, "*a.line*");
    tsr_close_async(h->workspace, NULL, NULL);
    harness_settle(h);
    harness_answer(h, "Save Changes?*“a.asm” in the Lines tab*", TSR_ANSWER_CANCEL);
    test_assert_text(harness_document(h), "nop\nclc");
}

#define READS_ENDS "x0, y0, x1, y1 = map(int, input().split())\n"

static void test_python_waits_until_it_is_asked_to_run(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.py", READS_ENDS "for x in range(x0, x1 + 1):\n    print(x, y0)\n");
    harness_expect(h, "It has not been run");
    tsr_debugger_type(debugger_of(h),
                      READS_ENDS "for x in range(x0, x1 + 1):\n    print((x, y0))\n");
    harness_do(h, "win.mode::step win.mode::program");
    harness_expect(h, "It has not been run");
    harness_expect_output(h, "");

    harness_do(h, "program.run");
    harness_expect(h, "Wrong for this input", "Step 2 of 8",
                   "Pixel 2 of 8 is (1, 0), but should be (1, 1)");
    harness_do(h, "timeline.forward");
    harness_expect_output(h, "(0, 0)\n(1, 0)\n(2, 0)");
    g_assert_false(harness_can(h, "program.step-over"));

    harness_do(h, "win.save");
    harness_open(h, "b.c", "int main(void) { return 0; }\n");
    harness_expect(h, "It has not been run");
}

static void expect_problem_line(Harness *h, guint line)
{
    g_autoptr(GArray) lines = tsr_debugger_dup_problem_lines(debugger_of(h));

    g_assert_cmpuint(lines->len, ==, 1);
    g_assert_cmpuint(g_array_index(lines, guint, 0), ==, line);
}

static void test_errors_in_c_are_marked_on_their_lines(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.c", "int main(void)\n{\n    return x;\n}\n");
    harness_do(h, "program.check");
    harness_expect(h, "1 line to mend", "Line 3: ");
    expect_problem_line(h, 3);

    tsr_debugger_type(debugger_of(h), "int main(void)\n{\n    int x = 0;\n    return 7 / x;\n}\n");
    harness_wait_for(h, "stops on line 4: division by zero");
    expect_problem_line(h, 4);
}

static void test_the_check_follows_the_rules_that_are_ticked(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::program/line.c program.check");
    harness_expect(h, "Right on every line tried", "all 300 lines");
    harness_do(h, "program.all-octants");
    harness_expect_no(h, "Right on every line tried");
    harness_do(h, "program.check");
    harness_expect(h, "right in the first octant, but not", "from (0, 0) to (0, 1)");
    harness_do(h, "program.debug");
    harness_expect(h, "Pixel 2 of 2 is missing");
    harness_expect_no(h, "does not ask for this slope");
}

static void test_no_solution_is_near_the_top_of_the_examples(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::line win.mode::program");
    harness_expect_title(h, "A Start in BASIC*");
    for (int i = 0; i < 9; i++)
        g_assert_null(
            strstr(tsr_session_get_activity(harness_session(h))->examples[i].path, "line."));
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/program/a-bug-in-basic-is-found-and-mended",
                test_a_bug_in_basic_is_found_and_mended);
    harness_add("/program/debug-it-stops-at-the-decision-in-each-example",
                test_debug_it_stops_at_the_decision_in_each_example);
    harness_add("/program/a-4004-program-is-stepped-both-ways",
                test_a_4004_program_is_stepped_both_ways);
    harness_add("/program/a-sound-program-is-right-on-every-slope",
                test_a_sound_program_is_right_on_every_slope);
    harness_add("/program/a-runaway-program-is-stopped", test_a_runaway_program_is_stopped);
    harness_add("/program/a-check-can-be-cancelled", test_a_check_can_be_cancelled);
    harness_add("/program/the-line-and-the-program-are-both-kept",
                test_the_line_and_the_program_are_both_kept);
    harness_add("/program/python-waits-until-it-is-asked-to-run",
                test_python_waits_until_it_is_asked_to_run);
    harness_add("/program/errors-in-c-are-marked-on-their-lines",
                test_errors_in_c_are_marked_on_their_lines);
    harness_add("/program/the-check-follows-the-rules-that-are-ticked",
                test_the_check_follows_the_rules_that_are_ticked);
    harness_add("/program/no-solution-is-near-the-top-of-the-examples",
                test_no_solution_is_near_the_top_of_the_examples);
    return g_test_run();
}

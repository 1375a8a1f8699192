#include "testing.h"

#include "program/tsr-mistake.h"
#include "program/tsr-program-document.h"
#include "program/tsr-program-stepper.h"
#include "program/tsr-slope-check.h"
#include "text/tsr-csv.h"
#include "text/tsr-text.h"

static const char COUNTER[] =
    "FOR I = 1 TO 3 : GOSUB S : NEXT I\nEND\nS: A = I : B = I\nPRINT \"000\"; I;\nRETURN\n";

static TsrRecording *record(TsrLanguage language, const char *source, const char *input)
{
    g_autoptr(TsrProgram) program = tsr_program_new(language, source);

    g_assert_cmpuint(program->problems->len, ==, 0);
    return tsr_recording_new(program, input, NULL, NULL);
}

static char *dup_state(const TsrMachine *machine)
{
    g_autoptr(GArray) watches = tsr_machine_watch(machine);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%u %u %u", (guint)machine->steps, machine->place,
                    (guint)machine->n_printed);
    for (guint i = 0; i < watches->len; i++)
        g_string_append_printf(text, " %s=%s", g_array_index(watches, TsrWatch, i).name,
                               g_array_index(watches, TsrWatch, i).text);
    return g_string_free(text, FALSE);
}

/* Each moment is reached backwards from checkpoints, and held against one straight run. */
static guint check_seeking(TsrLanguage language, const char *source)
{
    enum { N_MOMENTS = 20, STRIDE = 49999 };
    g_autoptr(TsrRecording) run = record(language, source, "7 8");
    g_autoptr(TsrMachine) straight = tsr_machine_new(run->program, "7 8", 3, NULL);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(TsrMachine) sought = NULL;

    g_assert_cmpuint(run->trial->steps, ==, TSR_MACHINE_STEPS);
    for (guint64 i = 0; i <= N_MOMENTS; i++) {
        tsr_machine_run(straight, i * STRIDE);
        g_ptr_array_add(states, dup_state(straight));
    }
    for (guint i = states->len; i-- > 0;) {
        tsr_recording_seek(run, &sought, i * STRIDE);
        g_autofree char *state = dup_state(sought);
        g_assert_cmpstr(state, ==, g_ptr_array_index(states, i));
    }
    return run->checkpoints->len;
}

static void test_going_back_is_exact(void)
{
    check_seeking(TSR_LANGUAGE_4004,
                  "L: jms S\nisz r1 L\ninc r0\njms $3f0\njun L\nS: src r0\nadm\niac\nwrm\nbbl 1");
    guint n_checkpoints = check_seeking(
        TSR_LANGUAGE_BASIC,
        "DIM A(99999) : INPUT N : S = \"\"\nL: N = (N * 31 + 7) MOD 99999 : GOSUB S : GOTO L\n"
        "S: A(N) = A(N) + 1 : S = RIGHT(S + A(N), 9) : RETURN");
    g_assert_cmpuint(n_checkpoints, <=, 21); /* of 1.6 MB each */
}

static void test_breakpoints_and_stepping_over(void)
{
    g_autoptr(TsrRecording) run = record(TSR_LANGUAGE_BASIC, COUNTER, "");
    g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);

    g_assert_cmpuint(tsr_recording_find_breakpoint(run, 0, 1, lines), ==, 20);
    g_hash_table_add(lines, GUINT_TO_POINTER(3));
    g_assert_cmpuint(tsr_recording_find_breakpoint(run, -1, 1, lines), ==, 2);
    g_assert_cmpuint(tsr_recording_find_breakpoint(run, 2, 1, lines), ==, 8);
    g_assert_cmpuint(tsr_recording_find_breakpoint(run, 20, -1, lines), ==, 14);
    g_assert_cmpuint(tsr_recording_find_breakpoint(run, 2, -1, lines), ==, 0);
    g_assert_cmpuint(tsr_recording_step_over(run, 1, 1), ==, 6);
    g_assert_cmpuint(tsr_recording_step_over(run, 6, -1), ==, 1);
}

/* The line from (0, 0) to (3, 1) has y = 0, 0, 1, 1. */
static void test_a_mistake_is_found_where_it_is_decided(void)
{
    static const struct {
        const char *source;
        const char *statement;
        guint n_printed;
    } CASES[] = {
        {"L: GOSUB P\nIF X = 2 THEN Y = 1\nX = X + 1\nIF X < 4 THEN GOTO L\n", "IF X = 2 THEN", 2},
        {"FOR X = 0 TO 3\nGOSUB P\nGOSUB D\nNEXT X\nEND\nD: IF X = 0 THEN Y = 1\nRETURN\n",
         "IF X = 0 THEN", 1},
        {"FOR X = 0 TO 3\nY = X / 3\nV = 0 : GOSUB P\nNEXT X\n", "Y = X / 3", 2},
        {"FOR X = 0 TO 2\nGOSUB P\nIF X = 1 THEN Y = 1\nNEXT X\n", "NEXT X", 3},
        {"FOR X = 0 TO 4\nGOSUB P\nIF X = 1 THEN Y = 1\nNEXT X\n", "NEXT X", 4},
        {"Y = 1\nGOSUB P\n", "Y = 1", 0},
        {"GOSUB P\nPRINT \"?\"\nY = 2\n", "Y = 2", 1},
        {"FOR X = 0 TO 3\nGOSUB P\nY = 0 / (1 - X)\nNEXT X\n", "Y = 0 / (1 - X)", 2},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *source = g_strconcat(
            "X = 0 : Y = 0\n", CASES[i].source,
            "END\nP: IF X < 16 THEN PRINT 0;\nPRINT X; 0; Y\nIF Y > 9 THEN END\nRETURN\n", NULL);
        g_autoptr(TsrRecording) run = record(TSR_LANGUAGE_BASIC, source, "0 0 3 1");
        guint step = tsr_mistake_find_step(run);
        g_autofree char *statement =
            tsr_program_dup_statement(run->program, tsr_recording_get_moment(run, step)->place);

        g_assert_cmpstr(statement, ==, CASES[i].statement);
        g_assert_cmpuint(tsr_recording_count_dots(run, step), ==, CASES[i].n_printed);
    }
}

static void test_the_last_change_is_lit_however_a_step_is_reached(void)
{
    g_autoptr(TsrRecording) run = record(TSR_LANGUAGE_BASIC, COUNTER, "");
    g_autoptr(TsrProgramStepper) program = tsr_program_stepper_new(run);
    TsrStepper *stepper = TSR_STEPPER(program);

    for (guint from = 0; from <= 20; from++) {
        tsr_stepper_seek(stepper, from);
        tsr_stepper_seek(stepper, 9);
        g_autoptr(TsrStep) step = tsr_stepper_describe(stepper, FALSE);

        g_assert_cmpstr(step->code, ==, "B = I");
        for (guint i = 0; i < step->values->len; i++) {
            const TsrValue *value = tsr_step_get_value(step, i);
            g_assert_cmpint((value->flags & TSR_VALUE_CHANGED) != 0, ==,
                            g_str_equal(value->name, "A"));
        }
    }
    test_step_to_event(stepper);
    g_assert_cmpuint(tsr_stepper_get_position(stepper), ==, 11);
    g_assert_cmpuint(tsr_recording_count_dots(run, 11), ==, 2);
}

static void test_the_check_has_every_slope_once_and_meets_every_edge(void)
{
    TsrPixel last = {-1, -1};
    guint n_edges[4] = {0};

    for (guint i = 0; i < TSR_N_SLOPES; i++) {
        TsrSegment line = tsr_slope_place(i, 0, FALSE);
        TsrPixel slope = {line.ends[1].x - line.ends[0].x, line.ends[1].y - line.ends[0].y};
        gboolean new_width = last.y == MIN(last.x, TSR_FIELD_HEIGHT - 1);

        g_assert_true(tsr_pixel_equal(slope, new_width ? (TsrPixel){last.x + 1, 0}
                                                       : (TsrPixel){last.x, last.y + 1}));
        g_assert_true(tsr_pixel_is_on_field(line.ends[0]) && tsr_pixel_is_on_field(line.ends[1]));
        n_edges[0] += line.ends[0].x == 0;
        n_edges[1] += line.ends[0].y == 0;
        n_edges[2] += line.ends[1].x == TSR_FIELD_WIDTH - 1;
        n_edges[3] += line.ends[1].y == TSR_FIELD_HEIGHT - 1;
        last = slope;
    }
    g_assert_true(tsr_pixel_equal(last, (TsrPixel){255, 191}));
    for (int edge = 0; edge < 4; edge++)
        g_assert_true(n_edges[edge] > TSR_N_SLOPES / 5 && n_edges[edge] < TSR_N_SLOPES / 3);
}

static void test_edits_undo_and_the_text_is_kept_as_typed(void)
{
    static const char *const TEXTS[] = {
        "name: é # x\n", "name: è # x\n", "name: èè # x", "", "Ã\tformat: 9", "Ã"};
    g_autoptr(TsrDocument) document = test_parse("a.asm", TEXTS[0]);

    for (gsize i = 1; i < G_N_ELEMENTS(TEXTS); i++) {
        tsr_document_apply(document,
                           tsr_program_document_move_to(TSR_PROGRAM_DOCUMENT(document), TEXTS[i]));
        test_assert_text(document, TEXTS[i]);
    }
    for (gsize i = G_N_ELEMENTS(TEXTS) - 1; i-- > 0;) {
        tsr_history_undo(tsr_document_get_history(document));
        test_assert_text(document, TEXTS[i]);
    }

    TsrChange change = tsr_text_find_change("aéb", "aèb");
    g_autofree char *clean = tsr_text_dup_clean("a\r\nb\rc\001", 7);
    g_assert_true(change.start == 1 && change.n_removed == 2 && change.n_added == 2);
    g_assert_cmpstr(clean, ==, "a\nb\nc");
}

static void test_a_program_is_known_by_its_content(void)
{
    g_autoptr(TsrDocument) basic = test_parse("homework", "10 INPUT A\n20 B = A\n30 PRINT B\n");
    g_autoptr(TsrDocument) assembly =
        test_parse("homework.txt", "; mine\nldm 3\nloop: dac\njcn an loop\n");
    g_autoptr(TsrDocument) line = test_parse("homework", "Print this for Monday\n0 0 7 4\n");

    g_assert_true(TSR_IS_BASIC_DOCUMENT(basic));
    g_assert_true(TSR_IS_ASM_DOCUMENT(assembly));
    g_assert_false(TSR_IS_PROGRAM_DOCUMENT(line));
}

static void test_no_cell_becomes_a_formula(void)
{
    g_autoptr(GString) csv = g_string_new(NULL);

    tsr_csv_append_row(csv, (const char *[]){"=1+1", " @a", "+1", "-1+1", "\t=a", "−5", "-2.5",
                                             "a;=b", "\"q\"", "", "é", NULL});
    g_assert_cmpstr(
        csv->str, ==,
        "\"'=1+1\",\"' @a\",\"'+1\",\"'-1+1\",\"'\t=a\",-5,-2.5,\"a;=b\",\"\"\"q\"\"\",,é\r\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/debugger/going-back-is-exact", test_going_back_is_exact);
    g_test_add_func("/debugger/breakpoints-and-stepping-over", test_breakpoints_and_stepping_over);
    g_test_add_func("/debugger/a-mistake-is-found-where-it-is-decided",
                    test_a_mistake_is_found_where_it_is_decided);
    g_test_add_func("/debugger/the-last-change-is-lit-however-a-step-is-reached",
                    test_the_last_change_is_lit_however_a_step_is_reached);
    g_test_add_func("/debugger/the-check-has-every-slope-once-and-meets-every-edge",
                    test_the_check_has_every_slope_once_and_meets_every_edge);
    g_test_add_func("/debugger/edits-undo-and-the-text-is-kept-as-typed",
                    test_edits_undo_and_the_text_is_kept_as_typed);
    g_test_add_func("/debugger/a-program-is-known-by-its-content",
                    test_a_program_is_known_by_its_content);
    g_test_add_func("/debugger/no-cell-becomes-a-formula", test_no_cell_becomes_a_formula);
    return g_test_run();
}

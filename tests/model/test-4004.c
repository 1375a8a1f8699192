#include "program-testing.h"

#define assert_runs(runs) test_assert_runs(TSR_LANGUAGE_4004, runs, G_N_ELEMENTS(runs))

static void assert_result(const char *instruction, int a, int other, int carry, int wanted_a,
                          int wanted_carry)
{
    g_autofree char *source = g_strdup_printf("ldm %d\nwrm\nxch r5\nldm %d\n%s\n%s\njms $3ff",
                                              other, a, carry ? "stc" : "clc", instruction);
    g_autofree char *output = test_run_program(TSR_LANGUAGE_4004, source, "");
    g_autofree char *pattern = g_strdup_printf("*acc=%d, cy=%d,*", wanted_a & 15, wanted_carry);

    test_assert_matches(output, pattern);
}

/* Stated as a person would state them, and not as the sums that the emulator makes. */
static void test_arithmetic_for_every_operand(void)
{
    for (int i = 0; i < 16 * 16 * 2; i++) {
        int a = i % 16;
        int c = i / 16 % 2;
        int r = i / 32;

        assert_result("add r5", a, r, c, a + r + c, a + r + c > 15);
        assert_result("adm", a, r, c, a + r + c, a + r + c > 15);
        assert_result("sub r5", a, r, c, a - r - !c, a - r - !c >= 0);
        assert_result("sbm", a, r, c, a - r - c, a - r - c >= 0);
        if (r > 0)
            continue;
        assert_result("iac", a, r, c, a + 1, a == 15);
        assert_result("dac", a, r, c, a - 1, a != 0);
        assert_result("ral", a, r, c, a * 2 + c, a >= 8);
        assert_result("rar", a, r, c, a / 2 + 8 * c, a % 2);
        assert_result("cma", a, r, c, 15 - a, c);
        assert_result("cmc", a, r, c, a, !c);
        assert_result("clb", a, r, c, 0, 0);
        assert_result("tcc", a, r, c, c, 0);
        assert_result("tcs", a, r, c, 9 + c, 0);
        assert_result("daa", a, r, c, a > 9 || c ? a + 6 : a, a > 9 || c);
        assert_result("nop\ninc r5\nfim r0 255", a, 15, c, a, c);
    }
}

static void test_flow_data_and_console(void)
{
    static const TestRun RUNS[] = {
        {"fim r0 T\nL: fin r3\nld r2\njcn az E\njms $3e0\nisz r1 l\ninc r0\njun l\nt: db 'Hi; :' $21 256\ne:",
         "Hi; :!"},
        {"fim r2 $41\nldm 13\nxch 0\nL:jms $3E0;no space\nisz r0 L", "AAA"},
        {"L: jms $3f0\nld r2\njcn an P\nld r3\njcn az E\nP: jms $3e0\njun L\nE:", "a\nb",
         "a\r\nb\r\n"},
        {"jms S\njms $3ff\njun 999\nS: bbl 23", "15 14 1 2 *\nacc=7, cy=0, ip=4, dp=0, cycles=3\n",
         "F e 1 2 0 0 0 0 0 0 0 0 0 0 0 0\n"},
        {"fim r6 17\nsrc r7\nldm 12\nwrm\nclb\nrdm\nxch r0\njms $3fd\njms $3ff",
         "0 0 * 0\n0 C 0 *\n12 *dp=17*"},
        {"db 0\njms $3e0", ""},
        {"fim r2 65\njun 5\nfim r2 66\njms $3e0", ""},
        {"fim r2 65\nr2: az: ld r2", "!2: *az:* is not an instruction*"},
        {"r2: fim r2 65\naz: jcn az P\nnop\nP: jms $3e0", "A"},
    };
    assert_runs(RUNS);
}

static void test_mistakes_name_their_line(void)
{
    static const TestRun RUNS[] = {
        {"fim r0, 1\nkbp\nldm\nldm 0x1\nldm $-1",
         "!1: *not commas!2: “kbp” is not*!3: ldm takes 1 operand, not 0!4: *not a number*!5: *not a number*"},
        {"jun away\nxch p1\njcn cz 0\ndb 'a\ndb word\n12: nop",
         "!1: there is no label “away”!2: *not a register*!3: *not a condition*!4: *not closed!5: db takes*!6: *digits alone*"},
        {"jun E\nxch r16\nE: nop\nld r99", "!4: there is no register r99*"},
        {"nop\nfin r0", "!2: fin reads address 0*"},
        {"nop\nbbl 0", "!2: bbl has nowhere*"},
        {"jms $300", "!1: *none at $300"},
        {"nop\nL: jun L", "LIMIT 2: *1000000 steps*"},
        {"S: jms S", "LIMIT 1: *10000 calls*"},
        {"nop\nL: jms $3fe\njun L", "0 0 *LIMIT 2: *bytes of output"},
    };
    assert_runs(RUNS);
}

static void test_exactly_the_limit_is_allowed(void)
{
    g_autoptr(TsrProgram) program = tsr_program_new(TSR_LANGUAGE_4004, "L: isz r0 L");

    for (guint max = 15; max <= 16; max++) {
        g_autoptr(TsrMachine) machine = tsr_machine_new(program, "", 0, NULL);

        machine->max_steps = max;
        tsr_machine_run(machine, G_MAXUINT64);
        g_assert_cmpint(machine->state, ==, max == 16 ? TSR_MACHINE_ENDED : TSR_MACHINE_LIMITED);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/4004/arithmetic-for-every-operand", test_arithmetic_for_every_operand);
    g_test_add_func("/4004/flow-data-and-console", test_flow_data_and_console);
    g_test_add_func("/4004/mistakes-name-their-line", test_mistakes_name_their_line);
    g_test_add_func("/4004/exactly-the-limit-is-allowed", test_exactly_the_limit_is_allowed);
    return g_test_run();
}

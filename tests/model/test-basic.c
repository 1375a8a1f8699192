#include "program-testing.h"

#define assert_runs(runs) test_assert_runs(TSR_LANGUAGE_BASIC, runs, G_N_ELEMENTS(runs))

static void test_expressions(void)
{
    static const TestRun RUNS[] = {
        {"PRINT -9/2, 9/2*2, -9 MOD 4, 9 MOD -4, 1--1", "-4 8 -1 1 2\n"},
        {"PRINT -3^2, 2^2^3, 2*3^2, 3^39", "9 256 18 4052555153018976267\n"},
        {"X = 2^-1 : Y = 16^.5 : Z = -2.9 : PRINT X, Y, Z, 1.5*3, 1.5, 1.2<1.7",
         "0 4 -2 3 1.5 1\n"},
        {"PRINT 1 OR 0 AND 0, 2>1 AND \"0\", \"\" OR \"00\", 1+1=2", "1 0 1 1\n"},
        {"PRINT 1+2+\"n\"+3+4, \"7\"*2, \"1\"=1, \"1\"<>1, \"b\">\"ab\", 9<\"10\", 9<\"1x\"",
         "3n34 14 0 1 1 1 0\n"},
        {"A = 1 : A$ = 2 : DIM A(2) : LEN = 3 : PRINT A; A$; A(1); LEN; LEN(LEN*100)", "12033\n"},
        {"S = \"abcdef\" : PRINT MID(S,1,2), MID(S,-2,5), MID(S,1,-3), MID(S,9,1); LEFT(S,2), RIGHT(S,2), RIGHT(S,-4); RIGHT(S,0)",
         "bc ef bc ab ef ef\n"},
        {"PRINT ASC(\"\"), ASC(\"A\"), CHR(66); CHR(10); CHR(200), ABS(-4), SGN(-4)",
         "0 65 B 4 -1\n"},
        {"DIM A(3) : A(1) = 2 : PRINT -5 + A(1), \"k\" + A(1)", "-3 k2\n"},
        {"X = 5 : DEF FNA(X) = X*X + FNB(1) : DEF FNB(Y) = Y : PRINT FNA(3), X", "10 5\n"},
    };
    assert_runs(RUNS);
}

static void test_statements(void)
{
    static const TestRun RUNS[] = {
        {"PRINT 1,\nPRINT 2;\nPRINT\nPRINT \"a\"\"b\";", "1 \n2\na\"b"},
        {"FOR I = 7 TO 1 : PRINT I; : NEXT I\nFOR I = 0 TO 7 STEP 3 : NEXT I : PRINT I", "76\n"},
        {"GOSUB S : PRINT \"b\" : END\nS: FOR I = 1 TO 9 : PRINT \"a\"; : RETURN", "ab\n"},
        {"K = 1 : GOTO 10+K*10\n10 PRINT 1\n20 GOTO \"T\"\nT: PRINT 2\nt: PRINT 3", "3\n"},
        {"IF 0 THEN PRINT 1 : PRINT 2\nIF 1 THEN IF 0 THEN PRINT 3\nIF 1 THEN PRINT 4 : REM : PRINT 5",
         "4\n"},
        {"DIM M(2,3) : READ M(1,2), B : RESTORE : READ C\nPRINT M(1,2); B; C\nDATA 2*4\n9 DATA \"x\"",
         "8x8\n"},
        {"INPUT \"n=\", A, B$, C, \"\", L : PRINT A; B$+1; C; L", "n=-341,2 x  y\n",
         " -3.9\t3e0\r\n1,2\n\n x  y\r\n"},
        {"INPUT: PRINT 1.5 + \"a\"\nGOTO \"END\"\nPRINT 2\nEND: PRINT 3", "1a\n3\n"},
        {"PRINT : PRINT 1 : END : PRINT 2", "\n1\n"},
        {"GOTO END\nPRINT 1\nEND: PRINT 2", "2\n"},
        {"GOTO 010\nPRINT 1\n10", ""},
    };
    assert_runs(RUNS);
}

static void test_every_bad_line_is_reported_and_nothing_runs(void)
{
    static const TestRun RUNS[] = {
        {"PRINT 1\nPRINT --1\nX = 5.\nPRINT \"a",
         "!2: expected a value*!3: “.” means nothing*!4: this string is not closed"},
        {"PRINT 1<2<3\nPRINT 1 2\nA=1::B=2\nPRINT LEN(1,2)",
         "!1: *chained*!2: *between the items*!3: expected a statement*!4: LEN takes 1 argument, not 2"},
        {"IF 1 THEN 10\nIF 1 THEN\nIF 1 THEN A=1 ELSE A=2\nWHILE 1",
         "!1: write GOTO*!2: THEN needs*!3: *no ELSE!4: “WHILE” is not a statement*"},
        {"A=1 : DATA 1\nNEXT\nDEF FOO(X)=1\nA_B=1\n' note",
         "!1: DATA must be first*!2: expected a name*!3: *FN and one letter!4: *!5: *REM"},
    };
    assert_runs(RUNS);
}

static void test_faults_name_their_line(void)
{
    static const TestRun RUNS[] = {
        {"PRINT 1\n\nPRINT 1/0", "1\n!3: division by zero"},
        {"PRINT 1 MOD 0", "!1: division by zero"},
        {"PRINT Q", "!1: Q has not been given a value"},
        {"PRINT INT(1)", "!1: INT is not available*"},
        {"PRINT \"x\"*2", "!1: a number is needed here, not \"x\""},
        {"DIM A(3)\nA(3) = 1", "!2: A has no index 3: they run from 0 to 2"},
        {"DIM A(3,3)\nA(1) = 1", "!2: A needs 2 indices, not 1"},
        {"DIM A(1) : DIM A(1)", "!1: the array A was already made by a DIM"},
        {"PRINT MID$(\"a\",0,1)", "!1: MID$ is not an array made by DIM*"},
        {"FOR I=1 TO 2\nFOR J=1 TO 2\nNEXT I", "!3: NEXT I comes while the loop on J*"},
        {"FOR I=3 TO 1 STEP -1", "!1: STEP must be positive*"},
        {"RETURN", "!1: RETURN has no GOSUB*"},
        {"IF 0 THEN GOTO NOWHERE\nGOTO 7", "!2: there is no label \"7\""},
        {"INPUT A, B", "!1: INPUT has run out*", "1"},
        {"PRINT 1\nDATA 1/0", "!2: division by zero"},
        {"READ A", "!1: READ has run out*"},
    };
    assert_runs(RUNS);
}

static void test_misbehaviour_stops_at_a_limit(void)
{
    static const TestRun RUNS[] = {
        {"DEF FNA(X) = X + X + X + X + X + X + X + X + X + X\n"
         "DEF FNB(X) = FNA(FNA(FNA(FNA(FNA(FNA(FNA(FNA(X))))))))\n"
         "DEF FNC(X) = FNB(FNB(FNB(FNB(FNB(FNB(FNB(FNB(X))))))))\n"
         "DEF FND(X) = FNC(FNC(FNC(FNC(FNC(FNC(FNC(FNC(X))))))))\n"
         "DEF FNE(X) = FND(FND(FND(FND(FND(FND(FND(FND(X))))))))\n"
         "DEF FNF(X) = FNE(FNE(FNE(FNE(FNE(FNE(FNE(FNE(X))))))))\n"
         "PRINT FNF(FNF(0))",
         "LIMIT *in one statement"},
        {"A = 1\nL: GOTO L", "LIMIT 2: *1000000 steps*"},
        {"L: PRINT \"more\" : GOTO L", "more\n*LIMIT 1: *1048576 bytes of output"},
        {"\nS: GOSUB S", "LIMIT 2: *10000 calls or loops*"},
        {"L: FOR I = 1 TO 2 : GOTO L", "LIMIT 1: *10000 calls or loops*"},
        {"DEF FNA(X) = FNA(X) + 1\nPRINT FNA(1)", "LIMIT 1: *1000 values*"},
        {"DIM A(1E18, 1E18)", "LIMIT 1: *100000 cells*"},
        {"DIM A(60000)\nDIM B(60000)", "LIMIT 2: *100000 cells*"},
        {"S = \"x\"\nL: S = S + S : GOTO L", "LIMIT 2: *32767 bytes in one string"},
        {"S = \"x\" : FOR I = 1 TO 14 : S = S + S : NEXT I : DIM A(999)\nFOR I = 0 TO 998 : A(I) = S : NEXT I",
         "LIMIT 2: *all strings together"},
        {"S = \"x\" : FOR I = 1 TO 14 : S = S + S : NEXT I\nL: T = S : GOTO L",
         "LIMIT 2: *operations*"},
        {"X = 1\nL: X = X * 3 : GOTO L", "LIMIT 2: overflow*"},
        {"X = -9223372036854775807 - 1\nPRINT X MOD -1;\nPRINT X / -1", "0LIMIT 3: overflow*"},
        {"X = 1E300", "LIMIT 1: overflow*"},
        {"PRINT 7^7^7", "LIMIT 1: overflow*"},
    };
    assert_runs(RUNS);
}

static void test_nesting_is_limited_but_length_is_not(void)
{
    g_autofree char *brackets = g_strnfill(100000, '(');
    g_autofree char *deep = g_strconcat("PRINT ", brackets, NULL);
    g_autoptr(GString) sum = g_string_new("PRINT 0");
    g_autoptr(GString) powers = g_string_new("PRINT 1");

    for (int i = 0; i < 50000; i++) {
        g_string_append(sum, "+1");
        g_string_append(powers, "^1");
    }

    const TestRun runs[] = {
        {deep, "!1: *100 levels*"}, {powers->str, "!1: *100 levels*"}, {sum->str, "50000\n"}};
    assert_runs(runs);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/basic/expressions", test_expressions);
    g_test_add_func("/basic/statements", test_statements);
    g_test_add_func("/basic/every-bad-line-is-reported-and-nothing-runs",
                    test_every_bad_line_is_reported_and_nothing_runs);
    g_test_add_func("/basic/faults-name-their-line", test_faults_name_their_line);
    g_test_add_func("/basic/misbehaviour-stops-at-a-limit", test_misbehaviour_stops_at_a_limit);
    g_test_add_func("/basic/nesting-is-limited-but-length-is-not",
                    test_nesting_is_limited_but_length_is_not);
    return g_test_run();
}

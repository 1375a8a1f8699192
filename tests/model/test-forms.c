/* Files as people and spreadsheets write them, and what is said when they cannot be read. */
#include "testing.h"

#include "program/tsr-program-document.h"

#define TAQUIN " 1  2  3\n 4  -  5\n" /* near hole last, so it is left without a goal */
#define BOARD "3 2\nS  hz ll\n-  -  G\n"
#define TRIANGLE "outline:\n0 0\n3/2 0\n1/2 S/2\n"

static void assert_reads(const char *name, const char *typed, const char *clean)
{
    g_autoptr(TsrDocument) document = test_parse(name, typed);
    test_assert_text(document, clean);
}

static void assert_warns(const char *name, const char *typed, const char *pattern)
{
    g_autoptr(TsrDocument) document = test_parse(name, typed);

    test_assert_warnings(document, pattern);
}

static void test_taquins(void)
{
    static const char *const FORMS[] = {"01 02 03\n04    05\n",
                                        "1\t2\t3\n4\t\t5\n",
                                        "1,2,3\n4,,5\n",
                                        "sep=;\n1;2;3;;\n4;;5;;\n;;;;\n",
                                        "1.0,2.0,3.0\n4.0,0.0,5.0\n",
                                        "1 2 3\n4 — 5",
                                        "1;2;3\n4;'-;5\n"};

    for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
        assert_reads("a.taquin", FORMS[i], TAQUIN);
    assert_reads("a.taquin", "   01 02\n03 04 05\n", " -  1  2\n 3  4  5\n");
    assert_warns("a.taquin", "1 2 3\n4 5\n", "a.taquin:2: *hole is taken to be at its end");
    assert_warns("a.taquin", "1 2\n- 3\nmoves: 66\n",
                 "a.taquin:3: 1 key slides no tile*after move 1");
    test_assert_refused("a.taquin", "10 2 3\n4 5 6 7 8\n", "a.taquin:2: the first row is 3 wide*");
}

static void test_boards(void)
{
    assert_reads("a.board", "3,2,\nS,hz,ll\n,,G\n", BOARD);
    assert_reads("a.board", "3\t2\t\nS\thz\tll\n\t\tG\n", BOARD);
    assert_reads("a.board", "3;2;\nS;hz;ll\n;;G\n\"# name: A; \"\"B\"\"\";;\n",
                 BOARD "# name: A; \"B\"\n");
    assert_warns("a.board", "2,2\nS,G\n,\n", "a.board:3: *read as a row*");
    test_assert_refused(
        "a.board", "3 2\nS hz\n- G\n- -\n",
        "a.board:1: the header says 3 columns and 2 rows, but the grid has 2 and 3*");
    test_assert_refused("a.board", "3 1\nS hx G\n",
                        "a.board:2: unknown piece “hx”*did you mean “hz”?");
}

static void test_titles(void)
{
    assert_reads("a.taquin", "Class: 4B\nWeek 3, sheet 2\n\n" TAQUIN,
                 "# Class: 4B\n# Week 3, sheet 2\n" TAQUIN);
    assert_reads("a.line", "X0,Y0,X1,Y1\n0,0,7,4\n", "# X0,Y0,X1,Y1\n0 0 7 4\n");
    test_assert_refused("a.taquin", "gaol: hole-last\n" TAQUIN,
                        "a.taquin:1: *did you mean “goal:”?");
    test_assert_refused("a.taquin", "1 two 3\n4 - 5\n6 7 8\n", "a.taquin:1: *“two”*");
}

static void test_what_a_title_might_hide(void)
{
    test_assert_refused("a.taquin", "moves=6\n" TAQUIN, "a.taquin:1: put a colon after “moves”*");
    test_assert_refused("a.taquin", "format 2\n" TAQUIN, "a.taquin:1: put a colon after “format”*");
    test_assert_refused("a.line", "x0,x1,y0,y1\n0,7,0,4\n", "a.line:1: *x before y");
    assert_reads("a.taquin", "goal\u00A0: hole-last\n" TAQUIN, "goal: hole-last\n" TAQUIN);
    assert_reads("a.sphinx", "Title: mine\n" TRIANGLE, "# Title: mine\n" TRIANGLE);
    assert_warns("a.taquin", "aim: hole-last\n" TAQUIN, "a.taquin:1: *taken as a title*");
    test_assert_refused("a.taquin", "goal: hole-last\ngoal: hole-first\n" TAQUIN,
                        "a.taquin:2: *second goal*");
    test_assert_refused("a.line", "ties: straight\nties: diagonal\n0 0 2 1\n",
                        "a.line:2: *contradicts*line 1");
    assert_warns("a.board", BOARD "# rul: lift\n", "a.board:4: *did you mean “rule:”?");
}

static void test_what_a_spreadsheet_might_hide(void)
{
    assert_reads("a.board", ",3,2,\n,S,hz,ll\n,,,G\n", BOARD);
    test_assert_refused("a.board", "3,1,\nS,hz,#REF!\n",
                        "a.board:2: *an error in place of a value*");
    assert_warns("a.sphinx", TRIANGLE "#NAME?,#NAME?\n",
                 "a.sphinx:5: *an error in place of a value*");
    assert_warns("a.sphinx", "outline:\n0;0\n1;0\n2,5;\n", "a.sphinx:4: *not as a decimal comma");
}

static void test_decimal_commas(void)
{
    assert_reads("a.sphinx", "outline:\n0;0\n1,5;0\n0,5;0,866\n", TRIANGLE);
    assert_reads("a.sphinx", "outline:\n0 0\n1,5 0\n0,5\t0,866\n", TRIANGLE);
    assert_reads("a.sphinx", "outline:,\n0,0\n\"1,5\",0\n\"0,5\",\"0,866\"\n", TRIANGLE);
    assert_reads("a.sphinx", "path: 1,5 60 1,5 60 1,5 60\n", "path: 3/2 60 3/2 60 3/2 60\n");
    assert_reads("a.sphinx", "path: 2,60 2,60 2,60\n", "path: 2 60 2 60 2 60\n");
    test_assert_refused("a.sphinx", "outline:\n0,0\n1,5,0\n", "a.sphinx:3: *put a semicolon*");
    test_assert_refused("a.sphinx", "outline:\n0,0\n03-Feb,0\n", "a.sphinx:3: *into a date*");
}

static void test_office_files(void)
{
    test_assert_refused("a.board", "PK\3\4", "a.board:1: this is a ZIP file*save it as CSV*");
    test_assert_refused("a.board", "{\\rtf1 3 2}", "a.board:1: *rich text*plain text");
}

static void assert_first_problem(const char *name, const char *source, const char *pattern)
{
    g_autoptr(TsrDocument) document = test_parse(name, source);
    g_autoptr(TsrDocument) copy = tsr_document_duplicate(document);
    g_autoptr(TsrProgram) program = tsr_program_document_translate(TSR_PROGRAM_DOCUMENT(copy));

    test_assert_text(copy, source);
    g_assert_cmpuint(program->problems->len, >, 0);
    test_assert_matches(g_array_index(program->problems, TsrDiagnostic, 0).text, pattern);
}

static void test_programs_from_a_word_processor(void)
{
    assert_first_problem("a.bas", "{\\rtf1 PRINT 1}", "*rich text*");
    assert_first_problem("a.bas", "PRINT “yes”\n", "*curly quotation mark*");
    assert_first_problem("a.bas", "PRINT \"yes”\n", "*curly quotation mark*");
    assert_first_problem("a.asm", "db ‘yes’\n", "*curly quotation mark*");
}

static void test_dates_and_sizes_are_titles(void)
{
    static const char *const TITLES[] = {"2027-01-12",      "12/01/27", "12.1.2027 4B",
                                         "12 January 2027", "3x3",      "3 × 2"};

    for (gsize i = 0; i < G_N_ELEMENTS(TITLES); i++) {
        g_autofree char *board = g_strconcat(TITLES[i], "\n" BOARD, NULL);
        g_autofree char *clean_board = g_strconcat(BOARD "# ", TITLES[i], "\n", NULL);
        g_autofree char *taquin = g_strconcat(TITLES[i], "\ngoal: spiral\n" TAQUIN, NULL);
        g_autofree char *clean_taquin = g_strconcat("# ", taquin, NULL);

        assert_reads("a.txt", board, clean_board);
        assert_reads("a.txt", taquin, clean_taquin);
    }
}

static void test_rules_with_remarks(void)
{
    assert_reads("a.board", BOARD "# stock: hz 1 # one tile\n",
                 BOARD "# stock: hz 1\n# one tile\n");
    assert_reads("a.board", "3 1\nS - G\n# stock: hz 1\n# stock: hz 1 # spare\n",
                 "3 1\nS  -  G\n# stock: hz 2\n# spare\n");
    assert_reads("a.board", BOARD "# stock: hz 1\n# stock: vt 1, hz 2\n",
                 BOARD "# stock: hz 3, vt 1\n");
    assert_reads("a.board", BOARD "# rule: lift # par: 2 # easy\n",
                 BOARD "# rule: lift\n# par: 2\n# easy\n");
    assert_reads("a.board", BOARD "# see: page #4\n# # rule: lift\n",
                 BOARD "# see: page #4\n# # rule: lift\n");
    test_assert_refused("a.board", BOARD "# rule: lift\n# rule: slide\n",
                        "a.board:5: *contradicts*line 4");
}

static void test_every_warning_is_given(void)
{
    assert_warns("a.board", BOARD "# rule: fly\n# stock: hx 1\n# ply: puzzle\n",
                 "a.board:4: *\na.board:5: *\na.board:6: *");
    assert_warns("a.lesson", "scene:\ndocument: board\n| 1 1\n| S\n| # rule: fly\n| # par: x\n",
                 "a.lesson:5: *\na.lesson:6: *");
}

static void test_points(void)
{
    assert_reads("a.txt", "outline:\n(0, 0)\n(3/2, 0)\n[1/2; sqrt(3)/2]\n", TRIANGLE);
    assert_reads("a.txt", "outline: [(0,0), (3/2,0), (1/2,(√3)/2)]\n", TRIANGLE);
    assert_reads("a.sphinx", "0 0\n(1,5; 0)\n1/2 S/2\n", TRIANGLE);
    assert_reads("a.csv", "x,y\n0,0\n3/2,0\n1/2,S/2\n", "# x,y\n" TRIANGLE);
    assert_reads("a.csv", "x,y\n0,0\n7,4\n", "# x,y\n0 0 7 4\n");
    assert_reads("a.txt", "(0, 1), (2, 3)\n", "0 1 2 3\n");
    test_assert_refused("a.line", "0 0\n7 4\n9 9\n", "a.line:3: *this is a second");
}

static void test_newer_formats(void)
{
    static const char *const NAMES[] = {"a.taquin", "a.line", "a.sphinx", "a.lesson", "unnamed"};

    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++)
        test_assert_refused(NAMES[i], "format: 2\nnovelty: 1 2 3\n", "*:1: *format 2*newer*");
    test_assert_refused("a.board", "1 1\nzz\n# format: 2\n", "a.board:3: *format 2*newer*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/forms/taquins", test_taquins);
    g_test_add_func("/forms/boards", test_boards);
    g_test_add_func("/forms/titles", test_titles);
    g_test_add_func("/forms/what-a-title-might-hide", test_what_a_title_might_hide);
    g_test_add_func("/forms/what-a-spreadsheet-might-hide", test_what_a_spreadsheet_might_hide);
    g_test_add_func("/forms/decimal-commas", test_decimal_commas);
    g_test_add_func("/forms/office-files", test_office_files);
    g_test_add_func("/forms/newer-formats", test_newer_formats);
    g_test_add_func("/forms/programs-from-a-word-processor", test_programs_from_a_word_processor);
    g_test_add_func("/forms/dates-and-sizes-are-titles", test_dates_and_sizes_are_titles);
    g_test_add_func("/forms/rules-with-remarks", test_rules_with_remarks);
    g_test_add_func("/forms/every-warning-is-given", test_every_warning_is_given);
    g_test_add_func("/forms/points", test_points);
    return g_test_run();
}

#include "tsr-program-skills.h"

#include "assignment/tsr-papers.h"
#include "base/tsr-i18n.h"
#include "core/tsr-examples.h"
#include "document/tsr-activity.h"
#include "program/tsr-program-sheet.h"
#include "tsr-program-marker.h"

static TsrDocument *dup_bare(TsrDocument *document)
{
    TsrDocument *bare = tsr_document_copy(document);

    tsr_document_apply(bare, tsr_document_move_rename(bare, ""));
    return bare;
}

static void print_start(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                        const TsrExercise *above)
{
    g_autofree char *listing = tsr_program_sheet_dup_listing(exercise->document);

    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", _(exercise->skill->instructions));
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", listing);
}

static void print_model(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                        const TsrExercise *above)
{
    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_add_text(sheet, TSR_BLOCK_SMALL_CODE, "%s", exercise->model);
}

static char *dup_key(const TsrExercise *exercise)
{
    return g_strdup(_("Type the program in, and press Check It."));
}

static const TsrPrinter PRINTER = {print_start, print_model, dup_key};

#define WRITING                                                                                    \
    dup_bare, tsr_program_find_obstacle, .marker = &TSR_PROGRAM_MARKER, .printer = &PRINTER

const TsrSkill TSR_PROGRAM_SKILLS[] = {
    {"write", N_("Write the Line Program"),
     N_("Make this program print every pixel of the line from (X0, Y0) to (X1, Y1), for any line with 0 ≤ dy ≤ dx."),
     WRITING},
    {"write-integers", N_("Write It With Integers Only"),
     N_("Make this program print every pixel of the line from (X0, Y0) to (X1, Y1), for any line with 0 ≤ dy ≤ dx. Use only integers, and do not divide in the loop."),
     WRITING, .rules = TSR_INTEGERS_ONLY},
    {"write-octants", N_("Write It for All Eight Octants"),
     N_("Make this program print every pixel of the line from (X0, Y0) to (X1, Y1), in that order, whichever way the line goes."),
     WRITING, .rules = TSR_ALL_OCTANTS},
    {"write-octants-integers", N_("Write It for All Octants, With Integers Only"),
     N_("Make this program print every pixel of the line from (X0, Y0) to (X1, Y1), in that order, whichever way the line goes. Use only integers, and do not divide in the loop."),
     WRITING, .rules = TSR_ALL_OCTANTS | TSR_INTEGERS_ONLY},
    {NULL},
};

static TsrDocument *make_basic(const TsrPuzzleOrder *order)
{
    return tsr_examples_load("program/start.bas");
}

static TsrDocument *make_python(const TsrPuzzleOrder *order)
{
    return tsr_examples_load("program/start.py");
}

static TsrDocument *make_c(const TsrPuzzleOrder *order)
{
    return tsr_examples_load("program/start.c");
}

const TsrGenerator TSR_PROGRAM_GENERATORS[] = {
    {"basic", "Q", N_("The Line Program in BASIC"), N_("Stars"), 1, 1, 1, make_basic, "write"},
    {"python", "Y", N_("The Line Program in Python"), N_("Stars"), 1, 1, 1, make_python, "write"},
    {"c", "X", N_("The Line Program in C"), N_("Stars"), 1, 1, 1, make_c, "write"},
    {NULL},
};

TsrAssignment *tsr_program_assignment_new(void)
{
    TsrDocument *assignment = tsr_activity_new_document(TSR_TYPE_ASSIGNMENT);
    g_autoptr(TsrAssignmentTask) task =
        tsr_assignment_task_new_generated(TSR_PROGRAM_GENERATORS, 1, 1);
    const TsrAssignmentTask *added = task;

    tsr_document_apply(assignment, tsr_document_move_rename(assignment, _("Line Programs")));
    tsr_document_apply(
        assignment, tsr_assignment_move_splice(TSR_ASSIGNMENT(assignment), 0, 0, &added, 1, NULL));
    return TSR_ASSIGNMENT(assignment);
}

#include "tsr-program-skills.h"

#include "assignment/tsr-papers.h"
#include "base/tsr-i18n.h"
#include "core/tsr-examples.h"
#include "program/tsr-program-document.h"
#include "program/tsr-program-marker.h"
#include "program/tsr-program-sheet.h"

#define INSTRUCTIONS                                                                               \
    N_("Make this program print every pixel of the line from (X0, Y0) to (X1, Y1), for any line with 0 ≤ dy ≤ dx.")

static TsrDocument *dup_bare(TsrDocument *document)
{
    TsrDocument *bare = tsr_document_copy(document);

    tsr_document_apply(bare, tsr_document_move_rename(bare, ""));
    return bare;
}

static void solve(TsrExercise *exercise, TsrJob *job)
{
    g_autofree char *path =
        g_strconcat("program/line", tsr_document_get_suffix(exercise->document), NULL);
    g_autoptr(TsrDocument) model = tsr_examples_load(path);

    exercise->model = tsr_document_to_text(model);
}

static void print_start(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                        const TsrExercise *above)
{
    g_autofree char *listing = tsr_program_sheet_dup_listing(exercise->document);

    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", _(INSTRUCTIONS));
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

const TsrSkill TSR_PROGRAM_SKILLS[] = {
    {"write", N_("Write the Line Program"), INSTRUCTIONS, dup_bare, tsr_program_find_obstacle,
     .marker = &(const TsrMarker){solve, tsr_program_mark, tsr_program_dup_answer,
                                  tsr_program_dup_edited},
     .printer = &(const TsrPrinter){print_start, print_model, dup_key}},
    {NULL},
};

static TsrDocument *make_start(const TsrPuzzleOrder *order)
{
    return tsr_examples_load("program/start.bas");
}

const TsrGenerator TSR_PROGRAM_GENERATORS[] = {
    {"basic", "Q", N_("The Line Program in BASIC"), N_("Stars"), 1, 1, 1, make_start, "write"},
    {NULL},
};

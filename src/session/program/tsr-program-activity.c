#include "base/tsr-i18n.h"
#include "program/tsr-program-document.h"
#include "program/tsr-program-runs.h"
#include "program/tsr-program-sheet.h"
#include "tsr-debugger.h"
#include "tsr-program-skills.h"

G_DECLARE_FINAL_TYPE(TsrProgramSession, tsr_program_session, TSR, PROGRAM_SESSION, TsrSession)

struct _TsrProgramSession {
    TsrSession parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrProgramSession, tsr_program_session, TSR_TYPE_SESSION)

static void follow_scene(TsrSession *session, const TsrScene *scene)
{
    tsr_debugger_run(TSR_DEBUGGER(tsr_session_get_mode(session)),
                     scene->input != NULL ? scene->input : TSR_USUAL_INPUT);
}

static void follow_task(TsrSession *session, const TsrSkill *skill)
{
    tsr_debugger_set_rules(TSR_DEBUGGER(tsr_session_get_mode(session)), skill->rules);
}

static void tsr_program_session_class_init(TsrProgramSessionClass *klass)
{
    TSR_SESSION_CLASS(klass)->follow_scene = follow_scene;
    TSR_SESSION_CLASS(klass)->follow_task = follow_task;
}

static void tsr_program_session_init(TsrProgramSession *self)
{
    tsr_session_add_mode(self, TSR_TYPE_DEBUGGER);
}

/* Python and C come first, since many of their lines begin as BASIC's do. */
static const TsrDocumentKind DOCUMENTS[] = {
    {tsr_python_document_get_type, "x0, y0, x1, y1 = map(int, input().split())\n"},
    {tsr_c_document_get_type, "int main(void)\n{\n}\n"},
    {tsr_basic_document_get_type, "INPUT X0, Y0, X1, Y1\n"},
    {tsr_asm_document_get_type, "; X0 = r0:r1, Y0 = r2:r3\n; X1 = r4:r5, Y1 = r6:r7\n"},
    {NULL},
};

static const TsrExample EXAMPLES[] = {
    {N_("A Start in BASIC"), "program/start.bas"},
    {N_("A Start in Python"), "program/start.py"},
    {N_("A Start in C"), "program/start.c"},
    {N_("A Start on the 4004"), "program/start.asm"},
    {N_("Find the Bug 1 (BASIC)"), "program/bug-last-pixel.bas"},
    {N_("Find the Bug 2 (BASIC)"), "program/bug-rounding.bas"},
    {N_("Find the Bug 3 (BASIC)"), "program/bug-slope.bas"},
    {N_("Find the Bug 4 (4004)"), "program/bug-borrow.asm"},
    {N_("Find the Bug 5 (4004)"), "program/bug-carry.asm"},
    {N_("The Line in BASIC"), "program/line.bas"},
    {N_("The Line in Python"), "program/line.py"},
    {N_("The Line in C"), "program/line.c"},
    {N_("The Line on the 4004"), "program/line.asm"},
    {NULL},
};

const TsrActivity TSR_PROGRAM_ACTIVITY = {
    .id = "program",
    .title = N_("Lines"),
    .tab = "line",
    .documents = DOCUMENTS,
    .precedence = 2,
    .algorithms = TSR_PROGRAM_ALGORITHMS,
    .examples = EXAMPLES,
    .fill_sheet = tsr_program_sheet_fill,
    .dup_heading = tsr_program_sheet_dup_heading,
    .get_session_type = tsr_program_session_get_type,
    .predict_advice =
        N_("To predict the next pixel, choose Step, and Bresenham’s line or the circle."),
    .skills = TSR_PROGRAM_SKILLS,
    .generators = TSR_PROGRAM_GENERATORS,
    .dup_listing = tsr_program_sheet_dup_listing,
};

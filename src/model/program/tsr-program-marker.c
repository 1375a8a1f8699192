#include "tsr-program-marker.h"

#include "base/tsr-i18n.h"
#include "tsr-program-document.h"
#include "tsr-recording.h"
#include "tsr-slope-check.h"

/* A program that has run away this often, or has taken so many steps, is not tried any further. */
enum { MAX_RUNAWAYS = 2, MAX_STEPS_IN_ALL = 20000000 };

static const char *name_mistake(const TsrMachine *end, const TsrJudgement *judgement)
{
    const char *const names[] = {
        [TSR_OUTPUT_RIGHT] = _("The program stops with an error."),
        [TSR_OUTPUT_TOO_SHORT] = _("The program stops before the end of the line."),
        [TSR_OUTPUT_TOO_LONG] = _("The program goes on past the end of the line."),
        [TSR_OUTPUT_WRONG_PIXEL] = _("The program draws a wrong pixel."),
        [TSR_OUTPUT_NOT_HEX] = _("The program prints something that is no pixel."),
    };

    if (end->state == TSR_MACHINE_LIMITED)
        return _("The program does not stop.");
    return names[end->state == TSR_MACHINE_FAILED ? TSR_OUTPUT_RIGHT : judgement->kind];
}

static TsrMark try_lines(const TsrProgram *program, TsrJob *job)
{
    TsrMark mark = {.is_finished = TRUE};
    guint n_right = 0;
    guint n_runaways = 0;
    guint64 n_steps = 0;

    for (guint i = 0; i < TSR_N_SAMPLES && n_runaways < MAX_RUNAWAYS &&
                      !g_cancellable_is_cancelled(tsr_job_get_cancellable(job));
         i++) {
        TsrSegment line = tsr_slope_get_sample(i);
        g_autofree char *input = tsr_program_dup_input(program->language, &line);
        g_autoptr(GString) output = g_string_new(NULL);
        g_autoptr(TsrMachine) machine = tsr_machine_new(program, input, strlen(input), output);

        tsr_machine_run(machine, G_MAXUINT64);
        n_steps += machine->steps + machine->work;
        if (n_steps > MAX_STEPS_IN_ALL) {
            tsr_mark_blame(&mark, i, _("The program is too slow."),
                           _("The program is too slow: it was stopped after %u lines."), i);
            break;
        }

        TsrJudgement judgement = tsr_judge(&line, output->str, output->len);
        if (tsr_run_is_right(machine, &judgement)) {
            n_right++;
            continue;
        }

        g_autofree char *report = tsr_run_dup_report(machine, &judgement);
        n_runaways += machine->state == TSR_MACHINE_LIMITED;
        tsr_mark_blame(&mark, i, name_mistake(machine, &judgement),
                       _("The smallest line that it gets wrong is from (%d, %d) to (%d, %d). %s"),
                       line.ends[0].x, line.ends[0].y, line.ends[1].x, line.ends[1].y, report);
    }
    tsr_mark_set_share(&mark, n_right, TSR_N_SAMPLES);
    return mark;
}

static TsrMark mark_source(TsrDocument *like, const char *source, TsrJob *job)
{
    g_autoptr(TsrProgram) program =
        tsr_program_new(tsr_program_document_get_language(TSR_PROGRAM_DOCUMENT(like)), source);
    TsrMark mark = {TSR_RESULT_WRONG};

    if (program->problems->len == 0)
        return try_lines(program, job);

    const TsrDiagnostic *problem = &g_array_index(program->problems, TsrDiagnostic, 0);
    tsr_mark_blame(&mark, 0, _("The program cannot be run."), _("Line %u: %s"), problem->line,
                   problem->text);
    return mark;
}

static const char *source_of(TsrDocument *document)
{
    return tsr_program_document_get_source(TSR_PROGRAM_DOCUMENT(document));
}

TsrMark tsr_program_mark(TsrExercise *exercise, const char *answer, TsrJob *job)
{
    return mark_source(exercise->document, answer, job);
}

char *tsr_program_dup_answer(const TsrExercise *exercise, TsrDocument *edited)
{
    return g_strdup(tsr_document_equal(exercise->document, edited) ? "" : source_of(edited));
}

TsrDocument *tsr_program_dup_edited(const TsrExercise *exercise, const char *answer)
{
    TsrDocument *edited = tsr_document_copy(exercise->document);

    if (*answer != '\0')
        tsr_document_apply(edited,
                           tsr_program_document_move_to(TSR_PROGRAM_DOCUMENT(edited), answer));
    return edited;
}

const char *tsr_program_find_obstacle(TsrDocument *document)
{
    g_auto(TsrMark) mark = mark_source(document, source_of(document), NULL);

    return mark.result == TSR_RESULT_RIGHT
               ? _("this program is right already; give pupils one to finish or to mend")
               : NULL;
}

#include "tsr-desk-order.h"

#include "base/tsr-i18n.h"

TsrAssignmentTask *tsr_draw_task(const TsrGenerator *generator, guint difficulty)
{
    enum { N_SEEDS = 10000 }; /* so that codes stay short */

    return tsr_assignment_task_new_generated(generator,
                                             CLAMP(difficulty, generator->min, generator->max),
                                             (guint32)g_random_int_range(0, N_SEEDS));
}

/* Takes over the task. */
static void append(TsrAssignment *assignment, TsrAssignmentTask *task)
{
    const TsrAssignmentTask *added = task;

    tsr_document_apply(TSR_DOCUMENT(assignment),
                       tsr_assignment_move_splice(assignment, tsr_assignment_count(assignment), 0,
                                                  &added, 1, NULL));
    tsr_assignment_task_free(task);
}

static void add_practice(TsrAssignment *assignment, const char *tab)
{
    for (guint i = 0; tsr_activity_get_generator(i) != NULL; i++) {
        const TsrGenerator *generator = tsr_activity_get_generator(i);

        if (!g_str_equal(tsr_activity_for_generator(generator)->tab, tab))
            continue;

        TsrAssignmentTask *task = tsr_draw_task(generator, generator->usual);
        task->title = g_strdup(_(generator->title));
        append(assignment, task);
    }
}

TsrAssignment *tsr_desk_order_dup_assignment(const TsrDeskOrder *order)
{
    if (order->assignment != NULL)
        return TSR_ASSIGNMENT(tsr_document_duplicate(TSR_DOCUMENT(order->assignment)));

    const TsrWorksheetOrder *sheet = &order->worksheet;
    TsrDocument *document = tsr_activity_new_document(TSR_TYPE_ASSIGNMENT);
    TsrAssignment *assignment = TSR_ASSIGNMENT(document);
    g_autofree char *title = order->purpose == TSR_DESK_SHEET
                                 ? tsr_worksheet_dup_code(sheet, sheet->pupils - 1)
                                 : g_strdup(_("Practice"));

    tsr_document_apply(document, tsr_document_move_rename(document, title));
    tsr_document_apply(document,
                       tsr_assignment_move_set_terms(
                           assignment, NULL, TSR_WITH_FEEDBACK | TSR_WITH_HINTS | TSR_WITH_SOLVE));
    if (order->purpose == TSR_DESK_PRACTICE)
        add_practice(assignment, order->tab);
    for (guint i = 0; order->purpose == TSR_DESK_SHEET && i < sheet->count; i++)
        append(assignment, tsr_assignment_task_new_generated(sheet->kind, sheet->difficulty, 0));
    return assignment;
}

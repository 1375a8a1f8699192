/* Bringing the grid, the output, the margin and the verdict up to date. */
#include "tsr-program-page-private.h"

#include "base/tsr-i18n.h"

#define THIN_SPACE "\u2009"

/* Pixels that were printed with nothing between them are parted by thin spaces. */
static void show_output(TsrProgramPage *self, guint step, guint n_dots)
{
    const TsrRecording *run = self->recording;
    const TsrMoment *now = tsr_recording_get_moment(run, step);
    gsize old = step > 0 ? now[-1].n_printed : 0;
    gsize n_new = now->n_printed - old;
    gsize copied = 0;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; run->has_line && i < n_dots; i++) {
        gsize end = g_array_index(run->dot_ends, gsize, i);

        if (end == now->n_printed || g_ascii_isspace(run->output->str[end]))
            continue;
        g_string_append_len(text, run->output->str + copied, (gssize)(end - copied));
        g_string_append(text, THIN_SPACE);
        n_new += end > old ? strlen(THIN_SPACE) : 0;
        copied = end;
    }
    g_string_append_len(text, run->output->str + copied, (gssize)(now->n_printed - copied));
    tsr_output_pane_show(self->output, text->str, text->len, n_new);
}

static void show_pixels(TsrProgramPage *self, guint step)
{
    const TsrRecording *run = self->recording;
    TsrLineFigure *figure = &self->figure;

    figure->blank = run == NULL;
    if (run == NULL) {
        figure->dots = NULL;
        figure->mistake = NULL;
        figure->guide = TSR_GUIDE_LINE;
        tsr_output_pane_show(self->output, "", 0, 0);
        return;
    }

    guint n_dots = tsr_recording_count_dots(run, step);

    TsrPixel newest = n_dots > 0 ? g_array_index(run->dots, TsrDot, n_dots - 1).pixel
                                 : run->judgement.segment.ends[0];

    figure->hide_answers = tsr_page_get_hide_answers(TSR_PAGE(self));
    figure->segment = run->judgement.segment;
    tsr_line_figure_show_output(figure, run->dots, n_dots, run->has_line ? &run->judgement : NULL);
    tsr_line_figure_frame_segment(figure);
    tsr_viewport_reveal(&figure->base.viewport, (TsrXY){newest.x + 0.5, newest.y + 0.5});
    show_output(self, step, n_dots);
}

static void show_place(TsrProgramPage *self, guint step)
{
    const TsrPlace *place =
        tsr_program_page_is_current(self)
            ? tsr_program_get_place(self->program,
                                    tsr_recording_get_moment(self->recording, step)->place)
            : NULL;

    tsr_source_editor_show_next(self->editor, place);
    if (place != NULL && place->line > 0 && (self->follows || step != self->shown_step))
        tsr_source_editor_reveal(self->editor, place->line);
    self->follows &= place == NULL;
    self->shown_step = step;
}

static void show_problems(TsrProgramPage *self)
{
    const GArray *problems = self->program->problems;
    const TsrProblem *first = &g_array_index(problems, TsrProblem, 0);
    g_autofree char *headline = g_strdup_printf(
        ngettext("%u line to mend", "%u lines to mend", problems->len), problems->len);
    g_autofree char *note = g_strdup_printf(_("Line %u: %s"), first->line, first->text);

    tsr_status_bar_show(self->status, headline, note);
}

static void show_run(TsrProgramPage *self)
{
    const TsrRecording *run = self->recording;
    g_autofree char *report = tsr_recording_dup_report(run);
    gboolean right = tsr_run_is_right(run->end, &run->judgement);

    if (!run->has_line)
        tsr_status_bar_show(
            self->status,
            run->end->fault != NULL ? _("It stops at a fault") : _("It runs to its end"), report);
    else if (tsr_page_get_hide_answers(TSR_PAGE(self)))
        tsr_status_bar_show(self->status, _("The verdict is hidden"), "");
    else
        tsr_status_bar_show(self->status,
                            right ? _("Right for this input") : _("Wrong for this input"), report);
}

/* While a change is waiting to be run, the old words stay. */
static void show_status(TsrProgramPage *self)
{
    const char *const outcomes[] = {_("Right on every slope"), _("The check found a mistake"),
                                    _("The check is unfinished")};
    const TsrSlopeCheck *check = self->checking.answer;

    if (check != NULL)
        tsr_status_bar_show(self->status, outcomes[check->outcome], check->report);
    else if (self->program != NULL && self->program->problems->len > 0)
        show_problems(self);
    else if (tsr_program_page_is_current(self))
        show_run(self);
    gtk_widget_set_visible(self->debug_button, check != NULL && check->outcome == TSR_CHECK_WRONG);
    tsr_page_enable_action(TSR_PAGE(self), "debug", gtk_widget_get_visible(self->debug_button));
}

void tsr_program_page_refresh(TsrPage *page)
{
    static const char *const MOVES[] = {"continue", "step-over", "previous-pixel"};
    TsrProgramPage *self = TSR_PROGRAM_PAGE(page);

    tsr_program_page_take_recording(self);
    for (gsize i = 0; i < G_N_ELEMENTS(MOVES); i++)
        tsr_page_enable_action(page, MOVES[i], self->recording != NULL);
    tsr_page_enable_action(page, "check", self->editor != NULL);
    gtk_menu_button_set_label(self->language_button,
                              tsr_language_get_name(tsr_program_document_get_language(
                                  TSR_PROGRAM_DOCUMENT(tsr_page_get_document(page)))));
    show_status(self);
    if (self->editor == NULL)
        return;

    guint step = tsr_stepper_get_position(tsr_page_get_stepper(page));
    show_pixels(self, step);
    show_place(self, step);
}

#include "tsr-choices.h"

#include <math.h>

/* In ems. */
#define BUTTON_HEIGHT 2.4
#define BUTTON_GAP 0.5
#define LETTER_WIDTH 0.75

/* The buttons stand in the bottom right corner, one above the other. */
static TsrTarget locate_button(const TsrFigure *figure, const TsrQuestion *question, guint choice)
{
    TsrXY corner = tsr_rect_far_corner(figure->bounds);
    glong letters = 0;

    for (guint i = 0; i < question->n_choices; i++)
        if (!question->choices[i].placed)
            letters = MAX(letters, g_utf8_strlen(question->choices[i].label, -1));

    double width = (BUTTON_HEIGHT + BUTTON_GAP + LETTER_WIDTH * (double)letters) * figure->em;
    TsrRect rect = {corner.x - width - BUTTON_GAP * figure->em,
                    corner.y -
                        (question->n_choices - choice) * (BUTTON_HEIGHT + BUTTON_GAP) * figure->em,
                    width, BUTTON_HEIGHT * figure->em};
    return (TsrTarget){rect, {rect.x + rect.height / 2, rect.y + rect.height / 2}};
}

static TsrTarget locate(const TsrFigure *figure, const TsrQuestion *question, guint choice)
{
    return question->choices[choice].placed && figure->klass->locate != NULL
               ? figure->klass->locate(figure, choice)
               : locate_button(figure, question, choice);
}

/* The sign lies on the badge's shoulder, so that the letter can still be read. */
static void draw_sign(TsrCanvas *canvas, TsrXY badge, double radius, gboolean right)
{
    TsrXY at = {badge.x - radius, badge.y - radius};
    double arm = radius * 0.36;
    double width = radius * 0.2;

    tsr_canvas_ring(canvas, at, 0, radius * 0.8, TSR_COLOUR_PANEL);
    tsr_canvas_ring(canvas, at, 0, radius * 0.7, right ? TSR_COLOUR_GOOD : TSR_COLOUR_BAD);
    if (right) {
        TsrXY foot = {at.x - arm / 3, at.y + arm * 0.8};

        tsr_canvas_line(canvas, (TsrXY){at.x - arm, at.y}, foot, width, TSR_COLOUR_PANEL);
        tsr_canvas_line(canvas, foot, (TsrXY){at.x + arm, at.y - arm * 0.8}, width,
                        TSR_COLOUR_PANEL);
        return;
    }
    for (int side = -1; side <= 1; side += 2)
        tsr_canvas_line(canvas, (TsrXY){at.x - arm, at.y + side * arm},
                        (TsrXY){at.x + arm, at.y - side * arm}, width, TSR_COLOUR_PANEL);
}

static void draw_choice(const TsrFigure *figure, TsrCanvas *canvas, const TsrChoice *choice,
                        TsrTarget target)
{
    double radius = TSR_BADGE_EMS * figure->em;
    gboolean spent = tsr_quiz_is_revealed(figure->quiz) && !choice->right;
    char letter[sizeof "\U0010FFFF"] = "";

    if (choice->key == 0)
        return;
    if (!choice->placed) {
        tsr_canvas_rectangle(canvas, target.rect, TSR_COLOUR_PANEL);
        tsr_canvas_frame(canvas, target.rect, 2 * tsr_figure_get_hairline(figure), TSR_COLOUR_INK);
        tsr_canvas_label(canvas, (TsrXY){target.rect.x + target.rect.height, target.badge.y},
                         TSR_ANCHOR_LEFT, 1.1 * figure->em, choice->label, TSR_COLOUR_INK);
    }
    g_unichar_to_utf8(choice->key, letter);
    tsr_canvas_ring(canvas, target.badge, 0, radius, TSR_COLOUR_DARK_INK);
    tsr_canvas_ring(canvas, target.badge, 0, radius * 0.88,
                    spent ? TSR_COLOUR_SHINE : TSR_COLOUR_CHOICE);
    tsr_canvas_text(canvas, target.badge, radius * 1.3, letter, TSR_COLOUR_DARK_INK);
}

TsrTarget tsr_choices_locate(const TsrFigure *figure, guint choice)
{
    return locate(figure, tsr_quiz_get_question(figure->quiz), choice);
}

static gboolean is_drawn(const TsrFigure *figure, const TsrChoice *choice)
{
    return choice->placed || !figure->in_web_page;
}

void tsr_choices_annotate(const TsrFigure *figure, TsrCanvas *canvas)
{
    const TsrQuestion *question = tsr_quiz_get_question(figure->quiz);

    for (guint i = 0; question != NULL && i < question->n_choices; i++)
        if (is_drawn(figure, &question->choices[i]))
            draw_choice(figure, canvas, &question->choices[i], locate(figure, question, i));
    for (guint i = 0; question != NULL && i < question->n_choices; i++)
        if (tsr_quiz_get_mark(figure->quiz, i) != TSR_UNMARKED &&
            is_drawn(figure, &question->choices[i]))
            draw_sign(canvas, locate(figure, question, i).badge, TSR_BADGE_EMS * figure->em,
                      question->choices[i].right);
}

int tsr_choices_find(const TsrFigure *figure, TsrXY point)
{
    const TsrQuestion *question = tsr_quiz_get_question(figure->quiz);
    double min = G_MAXDOUBLE;
    int found = TSR_NO_CHOICE;

    for (guint i = 0; tsr_quiz_is_waiting(figure->quiz) && i < question->n_choices; i++) {
        TsrTarget target = locate(figure, question, i);
        double distance = tsr_rect_holds(target.rect, point)
                              ? 0
                              : hypot(target.badge.x - point.x, target.badge.y - point.y);

        if (distance < MIN(min, 1.5 * TSR_BADGE_EMS * figure->em)) {
            min = distance;
            found = (int)i;
        }
    }
    return found;
}

#include "tsr-answer-buttons.h"

/* Answers stand side by side if none is longer than this, and otherwise two abreast. */
enum { SHORT_ANSWER = 14 };

static const char *const STYLES[] = {[TSR_MARKED_RIGHT] = "right", [TSR_MARKED_WRONG] = "wrong"};

static int count_columns(const TsrQuestion *question)
{
    for (guint i = 0; i < question->n_choices; i++)
        if (g_utf8_strlen(question->choices[i].label, -1) > SHORT_ANSWER)
            return 2;
    return MAX((int)question->n_choices, 1);
}

static void show_answers(GtkGrid *grid, TsrNarrator *narrator)
{
    TsrQuiz *quiz = narrator->workspace->tabs->quiz;
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(grid));
    guint index = 0;

    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(grid)); button != NULL;
         button = gtk_widget_get_next_sibling(button), index++) {
        g_autofree char *markup = tsr_narrator_dup_choice(narrator, index);

        gtk_widget_set_visible(button, markup != NULL);
        if (markup == NULL)
            continue;

        GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)));
        int n_columns = count_columns(tsr_quiz_get_question(quiz));

        gtk_label_set_markup(label, markup);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       gtk_label_get_text(label), -1);
        gtk_widget_set_css_classes(button,
                                   (const char *[]){STYLES[tsr_quiz_get_mark(quiz, index)], NULL});
        g_object_set(gtk_layout_manager_get_layout_child(layout, button), "column",
                     (int)index % n_columns, "row", (int)index / n_columns, NULL);
    }
}

void tsr_answer_buttons_bind(GtkGrid *grid, TsrNarrator *narrator)
{
    for (guint i = 0; i < TSR_SCENE_MAX_CHOICES; i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                        PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "lines", 2,
                                        "ellipsize", PANGO_ELLIPSIZE_END, NULL);

        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_BUTTON, "child", label, "visible", FALSE,
                                     "action-name", "win.answer", "action-target",
                                     g_variant_new_uint32(i), NULL),
                        0, 0, 1, 1);
    }
    g_signal_connect_object(narrator, "changed", G_CALLBACK(show_answers), grid, G_CONNECT_SWAPPED);
}

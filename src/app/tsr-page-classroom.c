/* What every page does for the classroom: figures of a lesson, predicting and presenting. */
#include "tsr-page-private.h"

TsrScene *tsr_page_make_scene(TsrPage *self)
{
    TsrScene *scene = tsr_scene_new();

    scene->document = tsr_document_duplicate(tsr_page_get_document(self));
    scene->step = tsr_page_get_step(self);
    scene->zoom = tsr_figure_view_get_zoom(tsr_page_get_view(self));
    TSR_PAGE_GET_CLASS(self)->complete_scene(self, scene);
    scene->until = scene->step;
    return scene;
}

/* The copy has no file, so saving it cannot overwrite the one that the figure was made from. */
void tsr_page_show_scene(TsrPage *self, const TsrScene *scene)
{
    g_autoptr(TsrDocument) copy = tsr_document_copy(scene->document);

    tsr_page_load(self, copy, scene);
    tsr_figure_view_zoom(tsr_page_get_view(self), 0);
    tsr_figure_view_zoom(tsr_page_get_view(self), scene->zoom);
}

gboolean tsr_page_is_from_lesson(TsrPage *self)
{
    return tsr_page_get_private(self)->from_lesson &&
           tsr_document_get_file(tsr_page_get_document(self)) == NULL;
}

gboolean tsr_page_is_waiting(TsrPage *self)
{
    return tsr_page_get_private(self)->step_awaited && tsr_page_get_private(self)->n_inquiries > 0;
}

guint tsr_page_get_step(TsrPage *self)
{
    return tsr_page_is_waiting(self) ? tsr_page_get_private(self)->wanted_step
                                     : tsr_stepper_get_position(tsr_page_get_stepper(self));
}

void tsr_page_seek(TsrPage *self, guint step)
{
    tsr_page_get_private(self)->wanted_step = step;
    tsr_stepper_seek(tsr_page_get_stepper(self), step);
}

void tsr_page_count_inquiry(TsrPage *self, int change)
{
    tsr_page_get_private(self)->n_inquiries += (guint)change;
}

void tsr_page_set_quiz(TsrPage *self, TsrQuiz *quiz)
{
    if (!g_set_object(&tsr_page_get_private(self)->quiz, quiz))
        return;
    tsr_figure_view_set_quiz(tsr_page_get_view(self), quiz);
    tsr_page_refresh(self);
}

TsrQuiz *tsr_page_get_quiz(TsrPage *self)
{
    return tsr_page_get_private(self)->quiz;
}

static void show_offstage(GtkWidget *widget, gboolean visible)
{
    if (gtk_widget_has_css_class(widget, "status-bar") ||
        gtk_widget_has_css_class(widget, "offstage"))
        gtk_widget_set_visible(widget, visible);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        show_offstage(child, visible);
}

void tsr_page_set_presenting(TsrPage *self, gboolean presenting)
{
    if (presenting == tsr_page_is_presenting(self))
        return;
    tsr_page_get_private(self)->presenting = presenting;
    show_offstage(GTK_WIDGET(self), !presenting);
    tsr_page_refresh(self);
}

gboolean tsr_page_is_presenting(TsrPage *self)
{
    return tsr_page_get_private(self)->presenting;
}

TsrStatusBar *tsr_page_get_status(TsrPage *self)
{
    return tsr_page_get_private(self)->status;
}

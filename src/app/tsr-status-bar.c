#include "tsr-status-bar.h"

#include "tsr-resources.h"

struct _TsrStatusBar {
    GtkBox parent_instance;
    GtkLabel *headline;
    GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(TsrStatusBar, tsr_status_bar, GTK_TYPE_BOX)

static void tsr_status_bar_class_init(TsrStatusBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "status-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrStatusBar, headline);
    gtk_widget_class_bind_template_child(widget_class, TsrStatusBar, note);
}

static void tsr_status_bar_init(TsrStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void tsr_status_bar_show(TsrStatusBar *self, const char *headline, const char *note)
{
    gtk_label_set_label(self->headline, headline);
    gtk_label_set_label(self->note, note);
}

GtkLabel *tsr_status_bar_get_headline(TsrStatusBar *self)
{
    return self->headline;
}

const char *tsr_status_bar_get_note(TsrStatusBar *self)
{
    return gtk_label_get_label(self->note);
}

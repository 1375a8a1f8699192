#include "tsr-caption-bar.h"

#include "tsr-resources.h"

struct _TsrCaptionBar {
    AdwBin parent_instance;
    GtkLabel *title;
    GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE(TsrCaptionBar, tsr_caption_bar, ADW_TYPE_BIN)

void tsr_caption_bar_show(TsrCaptionBar *self, const TsrScene *scene)
{
    gtk_widget_set_visible(GTK_WIDGET(self), scene != NULL);
    if (scene == NULL)
        return;

    g_autofree char *title = tsr_scene_dup_title(scene);

    gtk_label_set_label(self->title, title);
    gtk_label_set_label(self->caption, scene->caption != NULL ? scene->caption : "");
    gtk_widget_set_visible(GTK_WIDGET(self->caption), scene->caption != NULL);
}

static void tsr_caption_bar_class_init(TsrCaptionBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "caption-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrCaptionBar, title);
    gtk_widget_class_bind_template_child(widget_class, TsrCaptionBar, caption);
}

static void tsr_caption_bar_init(TsrCaptionBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "tsr-late-part.h"

#include "tsr-keyboard.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-builder.h"

#define PREFIX "later:"

static void on_realize(GtkWidget *holder, gpointer owner)
{
    TsrLatePartFunc *build = g_object_get_data(G_OBJECT(holder), "build");
    /* A copy, since the builder may give the holder another id. */
    g_autofree char *file =
        g_strdup(gtk_buildable_get_buildable_id(GTK_BUILDABLE(holder)) + strlen(PREFIX));
    g_autoptr(GtkBuilder) builder = build(owner, file, holder);
    GtkWidget *part = tsr_builder_get(builder, "part");

    g_signal_handlers_disconnect_by_func(holder, on_realize, owner);
    g_object_set(holder, "child", part, NULL);
    if (!GTK_IS_POPOVER(holder))
        tsr_keyboard_keep_focus(part);
    tsr_accessibility_mend(part);
}

void tsr_late_parts_install(GtkBuilder *builder, TsrLatePartFunc *build, gpointer owner)
{
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);

    for (const GSList *link = objects; link != NULL; link = link->next) {
        if (!GTK_IS_WIDGET(link->data) ||
            !g_str_has_prefix(gtk_buildable_get_buildable_id(link->data), PREFIX))
            continue;
        g_object_set_data(link->data, "build", build);
        g_signal_connect_object(link->data, "realize", G_CALLBACK(on_realize), owner,
                                G_CONNECT_AFTER);
    }
}

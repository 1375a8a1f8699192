#include "tsr-page.h"

#include "tsr-keyboard.h"
#include "tsr-late-part.h"
#include "tsr-menus.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-source-editor.h"
#include "widgets/tsr-track-palette.h"
#include "widgets/tsr-tree-controls.h"

/* The widgets that a file leaves empty, by their ids, and what fills each from the session. */
static const struct {
    const char *id;
    void (*fill)(GtkWidget *widget, TsrSession *session);
} PARTS[] = {{"palette", tsr_track_palette_fill},
             {"stock", tsr_track_stock_fill},
             {"editor", tsr_source_editor_fill},
             {"tree_options", tsr_tree_options_fill},
             {"tree_zoom", tsr_tree_zoom_fill}};

/* A page keeps these as data. */
typedef struct {
    const TsrActivity *activity;
    TsrFigureView *canvas;
} Page;

/* `part` may be NULL. It is wrapped, since a stack cannot show a child that hides itself. */
static void add_part(GtkStack *stack, GtkWidget *part, const char *id)
{
    GtkWidget *bin = g_object_new(ADW_TYPE_BIN, "child", part, NULL);

    gtk_stack_add_named(stack, bin, id);
    tsr_keyboard_keep_focus(bin);
    tsr_accessibility_hide_while_unmapped(bin);
    tsr_accessibility_mend(bin);
}

/* `holder` may be NULL. */
static GtkBuilder *build_file(gpointer session, const char *file, GtkWidget *holder)
{
    const GPtrArray *modes = tsr_session_get_modes(session);
    GtkBuilder *builder =
        tsr_builder_new("session", session, holder != NULL ? "holder" : NULL, holder, NULL);

    for (guint i = 0; i < modes->len; i++)
        gtk_builder_expose_object(builder, TSR_MODE_GET_CLASS(modes->pdata[i])->id,
                                  modes->pdata[i]);
    tsr_builder_add(builder, file);
    tsr_builder_bind_drop_downs(builder);
    return builder;
}

GtkWidget *tsr_page_build(TsrSession *session, TsrNarrator *narrator, GtkStack *tab,
                          const TsrPageSlots *slots)
{
    const char *id = tsr_session_get_activity(session)->id;
    g_autofree char *file = g_strconcat(id, "-page", NULL);
    g_autoptr(GtkBuilder) builder = build_file(session, file, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
        if (tsr_builder_get(builder, PARTS[i].id) != NULL)
            PARTS[i].fill(tsr_builder_get(builder, PARTS[i].id), session);

    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);
    GtkWidget *body = tsr_builder_get(builder, "body");
    Page page = {tsr_session_get_activity(session), tsr_builder_get(builder, "canvas")};

    g_object_set_data_full(G_OBJECT(body), "page", g_memdup2(&page, sizeof page), g_free);
    tsr_figure_view_attach(page.canvas, session, FALSE, narrator);
    for (const GSList *link = objects; link != NULL; link = link->next)
        if (TSR_IS_FIGURE_VIEW(link->data) && link->data != page.canvas)
            tsr_figure_view_attach(link->data, session, TRUE, narrator);
    tsr_late_parts_install(builder, build_file, session);
    add_part(tab, body, id);
    add_part(slots->controls,
             tsr_builder_get(builder, tsr_session_is_task(session) ? "task_controls" : "controls"),
             id);
    if (slots->tools != NULL)
        add_part(slots->tools, tsr_builder_get(builder, "tools"), id);
    tsr_session_redraw(session);
    tsr_accessibility_keep_left_to_right(body);
    return body;
}

void tsr_page_show(GtkWidget *body, const TsrPageSlots *slots)
{
    const Page *page = g_object_get_data(G_OBJECT(body), "page");

    gtk_stack_set_visible_child_name(GTK_STACK(gtk_widget_get_ancestor(body, GTK_TYPE_STACK)),
                                     page->activity->id);
    gtk_stack_set_visible_child_name(slots->controls, page->activity->id);
    if (slots->tools == NULL)
        return;
    gtk_stack_set_visible_child_name(slots->tools, page->activity->id);
    tsr_menus_fill_examples(slots->examples, page->activity);
}

TsrFigureView *tsr_page_get_canvas(GtkWidget *body)
{
    return ((const Page *)g_object_get_data(G_OBJECT(body), "page"))->canvas;
}

#include "tsr-panels.h"

#include "tsr-assignment-panel.h"
#include "tsr-keyboard.h"
#include "tsr-scene-list.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-builder.h"

static void bind_scene_list(GtkBuilder *builder, TsrWorkspace *workspace)
{
    tsr_scene_list_bind(tsr_builder_get(builder, "scene_list"), workspace->player);
}

/* Each file has a widget with the id "panel", for the window's bin that has the file's name. */
typedef struct {
    const char *file;
    const char *shown_by; /* a signal of the layout */
    void (*bind)(GtkBuilder *builder, TsrWorkspace *workspace);
} PanelKind;

static const PanelKind KINDS[] = {
    {"lesson-panel", "notify::has-lesson", bind_scene_list},
    {"assignment-panel", "notify::has-assignment", tsr_assignment_panel_bind},
    {"toolbox", "notify::has-toolbox"},
    {"presenting-start", "notify::is-presenting", bind_scene_list},
    {"presenting-end", "notify::is-presenting"},
};

/* An empty bin keeps this as data. The window owns the workspace and the narrator. */
typedef struct {
    const PanelKind *kind;
    TsrWorkspace *workspace;
    TsrNarrator *narrator;
    GtkStack *page_tools;
} Panel;

GtkBuilder *tsr_panels_new_builder(TsrWorkspace *workspace, TsrNarrator *narrator)
{
    return tsr_builder_new("workspace", workspace, "layout", workspace->layout, "timeline",
                           workspace->tabs->timeline, "narrator", narrator, "jobs",
                           tsr_prompter_get_jobs(workspace->prompter), "setter", workspace->setter,
                           NULL);
}

static void build(AdwBin *bin)
{
    g_autofree Panel *panel = g_object_steal_data(G_OBJECT(bin), "panel");

    if (panel == NULL)
        return;

    g_autoptr(GtkBuilder) builder = tsr_panels_new_builder(panel->workspace, panel->narrator);

    gtk_builder_expose_object(builder, "page_tools", G_OBJECT(panel->page_tools));
    tsr_builder_add(builder, panel->kind->file);
    if (panel->kind->bind != NULL)
        panel->kind->bind(builder, panel->workspace);
    adw_bin_set_child(bin, tsr_builder_get(builder, "panel"));
    tsr_keyboard_keep_focus(GTK_WIDGET(bin));
    tsr_accessibility_mend(GTK_WIDGET(bin));
}

void tsr_panels_install(GtkBuilder *builder, GtkStack *page_tools)
{
    for (const PanelKind *kind = KINDS; kind < KINDS + G_N_ELEMENTS(KINDS); kind++) {
        Panel panel = {kind, tsr_builder_get(builder, "workspace"),
                       tsr_builder_get(builder, "narrator"), page_tools};
        GObject *bin = tsr_builder_get(builder, kind->file);

        g_object_set_data_full(bin, "panel", g_memdup2(&panel, sizeof panel), g_free);
        g_signal_connect_object(panel.workspace->layout, kind->shown_by, G_CALLBACK(build), bin,
                                G_CONNECT_SWAPPED);
    }
}

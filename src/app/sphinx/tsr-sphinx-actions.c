/* The "sphinx." actions. */
#include "tsr-sphinx-page-private.h"

static void after_tool(TsrSphinxPage *self)
{
    tsr_sphinx_page_let_go(self);
    tsr_sphinx_page_frame_sketch(self);
}

/* Asking for the gallery is asking for the answers, even while they are hidden. */
static void after_view(TsrSphinxPage *self)
{
    if (self->view != TSR_SPHINX_VIEW_SEARCH)
        tsr_sphinx_page_solve(self);
}

static void after_rule(TsrSphinxPage *self)
{
    self->asked = FALSE;
    g_clear_object(&self->search);
}

/* Actions whose state is one of a few names, kept in a field as its number. */
static const struct {
    const char *action;
    const char *names[6];
    glong field;
    void (*after)(TsrSphinxPage *self);
} CHOICES[] = {
    {"mode",
     {"play", "design", "solve"},
     G_STRUCT_OFFSET(TsrSphinxPage, mode),
     tsr_sphinx_page_let_go},
    {"tool", {"tiles", "draw", "type"}, G_STRUCT_OFFSET(TsrSphinxPage, tool), after_tool},
    {"grid", {"level", "upright"}, G_STRUCT_OFFSET(TsrSphinxPage, grid)},
    {"view", {"search", "all", "distinct"}, G_STRUCT_OFFSET(TsrSphinxPage, view), after_view},
    {"corner", {"tightest", "lowest"}, G_STRUCT_OFFSET(TsrSphinxPage, rule), after_rule},
    {"paper",
     {"silhouette", "solution", "all", "distinct", "kit"},
     G_STRUCT_OFFSET(TsrSphinxPage, paper)},
};

static void on_choice(GSimpleAction *action, GVariant *name, gpointer page)
{
    TsrSphinxPage *self = page;
    gsize c = 0;

    while (!g_str_equal(CHOICES[c].action, g_action_get_name(G_ACTION(action))))
        c++;
    for (int i = 0; CHOICES[c].names[i] != NULL; i++) {
        int *field = &G_STRUCT_MEMBER(int, self, CHOICES[c].field);

        if (!g_str_equal(CHOICES[c].names[i], g_variant_get_string(name, NULL)) || *field == i)
            continue;
        *field = i;
        if (CHOICES[c].after != NULL)
            CHOICES[c].after(self);
    }
    tsr_page_refresh(page);
    if (CHOICES[c].after != NULL)
        gtk_widget_grab_focus(tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TYPE)
                                  ? GTK_WIDGET(self->path_entry)
                                  : GTK_WIDGET(tsr_page_get_view(page)));
}

void tsr_sphinx_page_show_choices(TsrSphinxPage *self)
{
    for (gsize c = 0; c < G_N_ELEMENTS(CHOICES); c++)
        tsr_page_set_action_state(
            TSR_PAGE(self), CHOICES[c].action,
            g_variant_new_string(CHOICES[c].names[G_STRUCT_MEMBER(int, self, CHOICES[c].field)]));
}

static void on_turn(GSimpleAction *action, GVariant *points, gpointer page)
{
    if (g_variant_get_int32(points) % TSR_POINTS_PER_ROSE != 0)
        tsr_sphinx_page_turn(page, g_variant_get_int32(points) % TSR_POINTS_PER_ROSE);
}

static void on_flip(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_sphinx_page_turn(page, 0);
}

static void on_hint(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrSphinxPage *self = page;

    self->hint_stage = self->hint_stage == TSR_HINT_NONE ? TSR_HINT_COUNT : TSR_HINT_PLACE;
    tsr_page_refresh(page);
}

static void on_take_traced(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TSR_SPHINX_PAGE(page)->mode = TSR_SPHINX_PLAY;
    tsr_sphinx_page_take_traced(page);
}

static void on_start_again(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrSphinxPage *self = page;

    tsr_sphinx_page_take_sketch(self, tsr_sketch_new(NULL));
    tsr_sphinx_page_frame_sketch(self);
    tsr_page_refresh(page);
}

static void on_catalogue(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_sphinx_page_open_catalogue(page);
}

static void on_solve(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TSR_SPHINX_PAGE(page)->view = TSR_SPHINX_VIEW_SEARCH;
    tsr_sphinx_page_solve(page);
}

static void on_next(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_sphinx_page_browse(page, 1);
}

static void on_previous(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_sphinx_page_browse(page, -1);
}

void tsr_sphinx_page_add_actions(TsrSphinxPage *self)
{
    static const GActionEntry ACTIONS[] = {
        {"turn", on_turn, "i"},
        {"flip", on_flip},
        {"hint", on_hint},
        {"take-silhouette", on_take_traced},
        {"start-again", on_start_again},
        {"catalogue", on_catalogue},
        {"solve", on_solve},
        {"next", on_next},
        {"previous", on_previous},
    };
    GActionMap *actions = tsr_page_get_actions(TSR_PAGE(self));

    g_action_map_add_action_entries(actions, ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    for (gsize c = 0; c < G_N_ELEMENTS(CHOICES); c++)
        g_action_map_add_action_entries(
            actions, &(GActionEntry){CHOICES[c].action, on_choice, "s", "''"}, 1, self);
}

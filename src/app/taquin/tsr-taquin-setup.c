/* The controls that make a new start: its size, its goal, and shuffling. */
#include "tsr-taquin-page-private.h"

#include "base/tsr-i18n.h"
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "tsr-resources.h"

enum { SUGGESTED_SEEDS = 1000 };

static const TsrTaquin *start_of(TsrTaquinPage *self)
{
    return tsr_taquin_document_get_start(tsr_taquin_page_get_document(self));
}

static void on_resized(TsrTaquinPage *self)
{
    if (self->showing_controls)
        return;

    TsrGoalKind kind = tsr_taquin_get_goal_kind(start_of(self));
    TsrTaquin board = tsr_taquin_solved(gtk_spin_button_get_value_as_int(self->columns),
                                        gtk_spin_button_get_value_as_int(self->rows),
                                        kind != TSR_GOAL_OTHER ? kind : TSR_GOAL_HOLE_LAST);
    tsr_taquin_page_set_start(self, &board, NULL);
}

/* The tiles stay where they are, unless they were only waiting in order to be shuffled. */
static void on_goal_chosen(TsrTaquinPage *self)
{
    if (self->showing_controls)
        return;

    TsrTaquin board = *start_of(self);
    gboolean in_order = tsr_taquin_count_misplaced(&board) == 0;
    TsrGoal goal = {(TsrGoalKind)gtk_drop_down_get_selected(self->goal_choice)};

    self->editing_goal = goal.kind == TSR_GOAL_OTHER;
    if (!self->editing_goal) {
        tsr_goal_apply(&goal, &board);
        if (in_order)
            board = tsr_taquin_goal_of(&board);
        tsr_taquin_page_set_start(self, &board, NULL);
    }
    tsr_page_refresh(TSR_PAGE(self));
}

static void on_edited_chosen(GSimpleAction *action, GVariant *name, gpointer page)
{
    TSR_TAQUIN_PAGE(page)->editing_goal = g_str_equal(g_variant_get_string(name, NULL), "goal");
    TSR_TAQUIN_PAGE(page)->cursor = TSR_TAQUIN_NO_SLOT;
    TSR_TAQUIN_PAGE(page)->typed = 0;
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
    tsr_stepper_seek(tsr_page_get_stepper(page), 0);
    tsr_page_refresh(page);
}

static guint read_field(GtkSpinButton *field)
{
    gtk_spin_button_update(field);
    return (guint)gtk_spin_button_get_value_as_int(field);
}

static void on_shuffled(GObject *page, GAsyncResult *result, gpointer user_data)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);
    g_autoptr(GError) error = NULL;
    g_autofree TsrTaquin *board = tsr_job_finish(result, &error);
    g_autofree TsrTaquinRequest *request = user_data;
    g_autofree char *news = g_strdup_printf(_("Shuffled with seed %u"), request->seed);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    tsr_page_show_toast(TSR_PAGE(self), board != NULL ? news : error->message);
    if (board != NULL)
        tsr_taquin_page_set_start(self, board, request);
}

void tsr_taquin_page_stop_shuffling(TsrTaquinPage *self)
{
    if (self->shuffling != NULL)
        tsr_job_cancel(self->shuffling);
    g_clear_object(&self->shuffling);
}

/* The seed then moves on, so that the next press gives another position. */
static void on_shuffle(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrTaquinPage *self = page;
    TsrTaquinRequest request = tsr_taquin_page_make_question(self, start_of(self));

    request.seed = read_field(self->seed);
    request.depth = gtk_check_button_get_active(self->exactly) ? read_field(self->depth) : 0;
    gtk_spin_button_spin(self->seed, GTK_SPIN_STEP_FORWARD, 1);
    gtk_menu_button_popdown(self->shuffle_button);
    tsr_taquin_page_stop_shuffling(self);
    self->shuffling = tsr_job_start(&TSR_TAQUIN_SHUFFLING, tsr_taquin_request_copy(&request), self,
                                    on_shuffled, g_memdup2(&request, sizeof request));
    tsr_page_show_job(page, self->shuffling, _("Shuffling…"));
}

static void on_shuffle_opened(TsrTaquinPage *self)
{
    guint max = tsr_taquin_get_max_depth(start_of(self));
    g_autofree char *label = g_strdup_printf(_("Exactly so many moves away (1 to %u)"), max);

    gtk_spin_button_set_range(self->depth, 1, max);
    gtk_check_button_set_label(self->exactly, label);
}

void tsr_taquin_page_show_setup(TsrTaquinPage *self)
{
    const TsrTaquin *start = start_of(self);

    gtk_spin_button_set_value(self->columns, start->columns);
    gtk_spin_button_set_value(self->rows, start->rows);
    gtk_drop_down_set_selected(self->goal_choice, tsr_taquin_get_goal_kind(start));
    tsr_page_set_action_state(TSR_PAGE(self), "edited",
                              g_variant_new_string(self->editing_goal ? "goal" : "start"));
}

void tsr_taquin_page_init_setup(TsrTaquinPage *self)
{
    static const GActionEntry ACTIONS[] = {{"shuffle", on_shuffle},
                                           {"edited", NULL, "s", "'start'", on_edited_chosen}};
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(TSR_RESOURCES "taquin-shuffle.ui");

    g_action_map_add_action_entries(tsr_page_get_actions(TSR_PAGE(self)), ACTIONS,
                                    G_N_ELEMENTS(ACTIONS), self);
    gtk_menu_button_set_popover(self->shuffle_button,
                                GTK_WIDGET(gtk_builder_get_object(builder, "shuffle")));
    self->exactly = GTK_CHECK_BUTTON(gtk_builder_get_object(builder, "exactly"));
    self->depth = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "depth"));
    self->seed = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "seed"));
    gtk_spin_button_set_value(self->seed, g_random_int_range(1, SUGGESTED_SEEDS));

    g_signal_connect_object(gtk_builder_get_object(builder, "shuffle"), "show",
                            G_CALLBACK(on_shuffle_opened), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->columns, "value-changed", G_CALLBACK(on_resized), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->rows, "value-changed", G_CALLBACK(on_resized), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->goal_choice, "notify::selected", G_CALLBACK(on_goal_chosen), self,
                            G_CONNECT_SWAPPED);
}

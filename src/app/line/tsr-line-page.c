#include "tsr-line-page-private.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-stepper.h"
#include "tsr-resources.h"

G_DEFINE_FINAL_TYPE(TsrLinePage, tsr_line_page, TSR_TYPE_PAGE)

/* The controls */

static void on_control_changed(TsrLinePage *self)
{
    if (self->showing || tsr_page_get_document(TSR_PAGE(self)) == NULL)
        return;
    tsr_line_page_move_to(self, (TsrSegment){{{gtk_spin_button_get_value_as_int(self->x0),
                                               gtk_spin_button_get_value_as_int(self->y0)},
                                              {gtk_spin_button_get_value_as_int(self->x1),
                                               gtk_spin_button_get_value_as_int(self->y1)}},
                                             (TsrTies)gtk_drop_down_get_selected(self->ties)});
}

static void on_swap_ends(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrSegment segment = tsr_line_page_get_segment(page);
    tsr_line_page_move_to(page, tsr_segment_reverse(&segment));
}

static char *dup_output(TsrLinePage *self, const char *separator)
{
    g_autoptr(GArray) dots = tsr_topic_plot(self->topic, &self->figure.segment, self->figure.step);
    return tsr_dots_dup_hex(dots, separator);
}

static void on_copy_output(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    g_autofree char *hex = dup_output(page, "");

    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), hex);
    tsr_page_show_toast(page, _("Copied the output"));
}

/* The timeline goes to the decision that the answer gets wrong. */
static void on_answer_changed(TsrLinePage *self)
{
    tsr_page_refresh(TSR_PAGE(self));
    if (gtk_widget_get_visible(GTK_WIDGET(self->verdict)))
        tsr_stepper_seek(tsr_page_get_stepper(TSR_PAGE(self)), MAX(self->judgement.n_right, 1) - 1);
}

static void on_clear_answer(GtkEditable *answer)
{
    gtk_editable_set_text(answer, "");
}

/* Each mode has its own menu of topics. The timeline keeps its step from one to the next. */
static void choose_topic(TsrLinePage *self)
{
    TsrPage *page = TSR_PAGE(self);
    gboolean comparing =
        g_str_equal(gtk_stack_get_visible_child_name(self->mode_controls), "compare");
    TsrTopic topic =
        comparing ? TSR_TOPIC_DERIVATION + gtk_drop_down_get_selected(self->comparison_choice)
                  : gtk_drop_down_get_selected(self->algorithm_choice);

    if (topic == self->topic)
        return;

    TsrLineStepper *stepper = tsr_line_stepper_new(topic, &self->figure.segment);
    tsr_stepper_seek(TSR_STEPPER(stepper), tsr_stepper_get_position(tsr_page_get_stepper(page)));
    tsr_page_take_stepper(page, stepper);
    self->topic = topic;
    self->figure.base.viewport.zoom = 1;
    tsr_page_refresh(page);
}

static void set_mode(TsrLinePage *self, const char *mode)
{
    tsr_page_set_action_state(TSR_PAGE(self), "mode", g_variant_new_string(mode));
    gtk_stack_set_visible_child_name(self->mode_controls, mode);
    choose_topic(self);
}

static void on_mode(GSimpleAction *action, GVariant *name, gpointer page)
{
    gtk_widget_activate_action(page, "win.page", "s", "line");
    set_mode(page, g_str_equal(g_variant_get_string(name, NULL), "compare") ? "compare" : "step");
}

static void offer_topics(TsrLinePage *self, GtkDropDown *choice, gboolean comparisons)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);

    for (int topic = 0; topic < TSR_N_TOPICS; topic++)
        if (tsr_topic_is_comparison((TsrTopic)topic) == comparisons)
            gtk_string_list_append(titles, _(tsr_topic_get_class((TsrTopic)topic)->title));
    gtk_drop_down_set_model(choice, G_LIST_MODEL(titles));
    g_signal_connect_object(choice, "notify::selected", G_CALLBACK(choose_topic), self,
                            G_CONNECT_SWAPPED);
}

/* Showing */

/* An answer that is being checked takes the place of the algorithm's own pixels. */
static TsrPixel show_pixels(TsrLinePage *self)
{
    const char *answer =
        self->topic == TSR_TOPIC_BRESENHAM ? gtk_editable_get_text(self->answer) : "";
    TsrLineFigure *figure = &self->figure;

    g_clear_pointer(&self->dots, g_array_unref);
    self->dots = tsr_topic_plot(self->topic, &figure->segment, figure->step);
    tsr_line_figure_show_topic(figure, self->topic, self->dots);
    gtk_widget_set_visible(GTK_WIDGET(self->answer), self->topic == TSR_TOPIC_BRESENHAM);
    gtk_widget_set_visible(GTK_WIDGET(self->verdict), *answer != '\0' && !figure->hide_answers);
    if (*answer == '\0')
        return g_array_index(self->dots, TsrDot, self->dots->len - 1).pixel;

    self->judgement = tsr_judge(&figure->segment, answer, strlen(answer));
    g_autofree char *report = tsr_judgement_dup_report(&self->judgement);
    gtk_label_set_label(self->verdict, report);
    tsr_output_read(answer, strlen(answer), g_array_set_size(self->dots, 0), NULL);
    tsr_line_figure_show_output(figure, self->dots, self->dots->len, &self->judgement);
    return self->judgement.wanted;
}

static void refresh(TsrPage *page)
{
    enum { PIXEL_DIGITS = 4 };
    TsrLinePage *self = TSR_LINE_PAGE(page);
    gboolean comparing = tsr_topic_is_comparison(self->topic);

    self->comparison.topic = self->topic;
    self->comparison.segment = self->figure.segment;
    self->comparison.step = self->figure.step =
        tsr_stepper_get_position(tsr_page_get_stepper(page));
    self->comparison.hide_answers = self->figure.hide_answers = tsr_page_get_hide_answers(page);

    TsrPixel newest = show_pixels(self);
    g_autofree char *hex = dup_output(self, " ");

    if (!self->grid_still) {
        tsr_line_figure_frame_segment(&self->figure);
        tsr_viewport_reveal(&self->figure.base.viewport, (TsrXY){newest.x + 0.5, newest.y + 0.5});
    }
    tsr_output_pane_show(self->output, hex, strlen(hex), MIN(strlen(hex), PIXEL_DIGITS));
    tsr_figure_view_attach(tsr_page_get_view(page),
                           comparing ? &self->comparison.base : &self->figure.base,
                           comparing ? &TSR_LINE_COMPARISON_INPUT : &TSR_LINE_GRID_INPUT, self);
    gtk_widget_set_visible(self->lower_pane, !comparing && !tsr_page_is_presenting(page));
    gtk_widget_set_visible(GTK_WIDGET(self->ties), self->topic == TSR_TOPIC_BRESENHAM || comparing);
}

static void edited(TsrPage *page)
{
    TsrLinePage *self = TSR_LINE_PAGE(page);
    TsrSegment segment = tsr_line_page_get_segment(page);

    self->figure.segment = segment;
    tsr_line_stepper_set_segment(TSR_LINE_STEPPER(tsr_page_get_stepper(page)), &segment);

    self->showing = TRUE;
    gtk_spin_button_set_value(self->x0, segment.ends[0].x);
    gtk_spin_button_set_value(self->y0, segment.ends[0].y);
    gtk_spin_button_set_value(self->x1, segment.ends[1].x);
    gtk_spin_button_set_value(self->y1, segment.ends[1].y);
    gtk_drop_down_set_selected(self->ties, segment.ties);
    self->showing = FALSE;
}

static void load(TsrPage *page)
{
    TsrLinePage *self = TSR_LINE_PAGE(page);
    TsrSegment segment = tsr_line_page_get_segment(page);

    self->figure = tsr_line_figure(&segment);
    self->dragged = TSR_NO_END;
    self->grid_still = FALSE;
    tsr_page_take_stepper(page, tsr_line_stepper_new(self->topic, &segment));
    edited(page);
}

static void reset(TsrPage *page)
{
    tsr_stepper_seek(tsr_page_get_stepper(page), 0);
}

static void complete_request(TsrPage *page, TsrSheetRequest *request)
{
    request->choice = TSR_LINE_PAGE(page)->topic;
}

static void complete_scene(TsrPage *page, TsrScene *scene)
{
    scene->algorithm = TSR_LINE_PAGE(page)->topic;
}

static void follow_scene(TsrPage *page, const TsrScene *scene)
{
    TsrLinePage *self = TSR_LINE_PAGE(page);
    gboolean comparing = tsr_topic_is_comparison((TsrTopic)scene->algorithm);

    gtk_editable_set_text(self->answer, "");
    gtk_drop_down_set_selected(comparing ? self->comparison_choice : self->algorithm_choice,
                               scene->algorithm - (comparing ? TSR_TOPIC_DERIVATION : 0));
    set_mode(self, comparing ? "compare" : "step");
}

static void tsr_line_page_finalize(GObject *object)
{
    g_clear_pointer(&TSR_LINE_PAGE(object)->dots, g_array_unref);
    G_OBJECT_CLASS(tsr_line_page_parent_class)->finalize(object);
}

static void tsr_line_page_class_init(TsrLinePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_line_page_finalize;
    page_class->load = load;
    page_class->edited = edited;
    page_class->refresh = refresh;
    page_class->reset = reset;
    page_class->complete_request = complete_request;
    page_class->complete_scene = complete_scene;
    page_class->follow_scene = follow_scene;
    page_class->predict_advice =
        N_("To predict the next pixel, choose Step, and Bresenham’s line or the circle.");

    g_type_ensure(TSR_TYPE_OUTPUT_PANE);
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "line-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, x0);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, y0);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, x1);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, y1);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, ties);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, overview);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, output);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, mode_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, algorithm_choice);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, comparison_choice);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, lower_pane);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, answer);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, verdict);
    gtk_widget_class_bind_template_callback(widget_class, on_control_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_clear_answer);
    gtk_widget_class_bind_template_callback(widget_class, on_answer_changed);
}

static void tsr_line_page_init(TsrLinePage *self)
{
    static const GActionEntry ACTIONS[] = {{"swap-ends", on_swap_ends},
                                           {"copy-output", on_copy_output},
                                           {"mode", NULL, "s", "'step'", on_mode}};
    TsrPage *page = TSR_PAGE(self);

    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(tsr_page_get_actions(page), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                    self);
    self->field = tsr_field_figure(&self->figure);
    self->comparison = tsr_comparison_figure(TSR_TOPIC_DERIVATION, &self->figure.segment);
    offer_topics(self, self->algorithm_choice, FALSE);
    offer_topics(self, self->comparison_choice, TRUE);
    tsr_figure_view_attach(self->overview, &self->field.base, &TSR_LINE_OVERVIEW_INPUT, self);
    tsr_figure_view_follow(self->overview, tsr_page_get_view(page));
}

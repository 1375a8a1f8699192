#include "tsr-line-page.h"

#include "line/tsr-field-scene.h"
#include "line/tsr-line-document.h"
#include "line/tsr-line-stepper.h"
#include "tsr-i18n.h"
#include "tsr-keys.h"
#include "tsr-macros.h"
#include "tsr-resources.h"

#include <math.h>

/* How near to an end a press on the grid must be, in cells. */
#define REACH 1.2

enum { NO_END = -1 };

struct _TsrLinePage {
    TsrPage parent_instance;
    GtkSpinButton *x0;
    GtkSpinButton *y0;
    GtkSpinButton *x1;
    GtkSpinButton *y1;
    GtkDropDown *ties;
    TsrSceneView *overview;
    GtkLabel *output;

    TsrLineScene scene;
    TsrFieldScene field;
    int dragged;         /* which end, or NO_END */
    gboolean grid_still; /* the grid must not move under a drag that began on it */
    gboolean showing;    /* the controls are being set from the document */
};

G_DEFINE_FINAL_TYPE(TsrLinePage, tsr_line_page, TSR_TYPE_PAGE)

static TsrSegment segment_of(gpointer page)
{
    return *tsr_line_document_get_segment(TSR_LINE_DOCUMENT(tsr_page_get_document(page)));
}

static void move_to(gpointer page, TsrSegment segment)
{
    TsrDocument *document = tsr_page_get_document(page);
    tsr_document_apply(document, tsr_line_document_move_to(TSR_LINE_DOCUMENT(document), segment));
}

/* Dragging an end, on the grid or on the overview */

static double distance_to_end(gpointer page, int end, TsrXY at)
{
    TsrPixel pixel = segment_of(page).ends[end];
    return hypot(pixel.x + 0.5 - at.x, pixel.y + 0.5 - at.y);
}

static int find_nearer_end(gpointer page, TsrXY at)
{
    return distance_to_end(page, 0, at) < distance_to_end(page, 1, at) ? 0 : 1;
}

static gboolean is_on_end(gpointer page, TsrXY at)
{
    return distance_to_end(page, find_nearer_end(page, at), at) <= REACH;
}

static void on_drag(gpointer page, TsrXY at)
{
    TsrSegment segment = segment_of(page);

    if (TSR_LINE_PAGE(page)->dragged == NO_END)
        return;
    segment.ends[TSR_LINE_PAGE(page)->dragged] = (TsrPixel){(int)floor(at.x), (int)floor(at.y)};
    move_to(page, segment);
}

static void on_overview_press(gpointer page, TsrXY at, gboolean secondary)
{
    if (secondary)
        return;
    TSR_LINE_PAGE(page)->dragged = find_nearer_end(page, at);
    tsr_history_begin_group(tsr_document_get_history(tsr_page_get_document(page)));
    on_drag(page, at);
}

static void on_grid_press(gpointer page, TsrXY at, gboolean secondary)
{
    if (secondary || !is_on_end(page, at))
        return;
    TSR_LINE_PAGE(page)->grid_still = TRUE;
    on_overview_press(page, at, FALSE);
}

static void on_release(gpointer page)
{
    TsrLinePage *self = page;

    if (self->dragged == NO_END)
        return;
    self->dragged = NO_END;
    self->grid_still = FALSE;
    tsr_history_end_group(tsr_document_get_history(tsr_page_get_document(page)));
}

/* The arrows move the second end, or with Shift the first. */
static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    TsrSegment segment = segment_of(page);
    TsrPixel *end = &segment.ends[shift ? 0 : 1];
    TsrSide side = TSR_SIDE_RIGHT;

    if (!tsr_keys_get_arrow(keyval, &side))
        return GDK_EVENT_PROPAGATE;
    *end = tsr_pixel_add(*end, (TsrPixel){tsr_side_dx(side), tsr_side_dy(side)});
    move_to(page, segment);
    return GDK_EVENT_STOP;
}

/* The controls */

static void on_control_changed(TsrLinePage *self)
{
    if (self->showing || tsr_page_get_document(TSR_PAGE(self)) == NULL)
        return;
    move_to(self, (TsrSegment){{{gtk_spin_button_get_value_as_int(self->x0),
                                 gtk_spin_button_get_value_as_int(self->y0)},
                                {gtk_spin_button_get_value_as_int(self->x1),
                                 gtk_spin_button_get_value_as_int(self->y1)}},
                               (TsrTies)gtk_drop_down_get_selected(self->ties)});
}

static void on_swap_ends(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrSegment segment = segment_of(page);

    TSR_SWAP(TsrPixel, segment.ends[0], segment.ends[1]);
    move_to(page, segment);
}

static void on_copy_output(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    const TsrLineScene *scene = &TSR_LINE_PAGE(page)->scene;
    g_autofree char *hex = tsr_segment_dup_hex(&scene->segment, scene->step, "");

    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), hex);
    tsr_page_show_toast(page, _("Copied the output"));
}

static gboolean scroll_to_end(gpointer scroll)
{
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    return G_SOURCE_REMOVE;
}

/* This is called during layout, when scrolling would move the bar but not the text. */
static void on_output_grown(GtkAdjustment *scroll)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(scroll), g_object_unref);
}

/* Showing */

static void show_output(TsrLinePage *self)
{
    enum { PIXEL_DIGITS = 4 };
    g_autofree char *hex = tsr_segment_dup_hex(&self->scene.segment, self->scene.step, " ");
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *newest = pango_attr_weight_new(PANGO_WEIGHT_BOLD);

    newest->start_index = (guint)strlen(hex) - PIXEL_DIGITS;
    pango_attr_list_insert(attributes, newest);
    gtk_label_set_label(self->output, hex);
    gtk_label_set_attributes(self->output, attributes);
}

static void refresh(TsrPage *page)
{
    TsrLinePage *self = TSR_LINE_PAGE(page);

    self->scene.step = tsr_stepper_get_position(tsr_page_get_stepper(page));
    self->scene.hide_answers = tsr_page_get_hide_answers(page);
    if (!self->grid_still) {
        TsrPixel pixel = tsr_segment_walk(&self->scene.segment, self->scene.step).pixel;

        tsr_line_scene_frame_segment(&self->scene);
        tsr_viewport_reveal(&self->scene.base.viewport, (TsrXY){pixel.x + 0.5, pixel.y + 0.5});
    }
    show_output(self);
}

static void edited(TsrPage *page)
{
    TsrLinePage *self = TSR_LINE_PAGE(page);
    TsrSegment segment = segment_of(page);

    self->scene.segment = segment;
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
    TsrSegment segment = segment_of(page);

    self->scene = tsr_line_scene(&segment);
    self->dragged = NO_END;
    self->grid_still = FALSE;
    tsr_page_take_stepper(page, tsr_line_stepper_new(&segment));
    edited(page);
}

static void reset(TsrPage *page)
{
    tsr_stepper_seek(tsr_page_get_stepper(page), 0);
}

static void tsr_line_page_class_init(TsrLinePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    page_class->load = load;
    page_class->edited = edited;
    page_class->refresh = refresh;
    page_class->reset = reset;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "line-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, x0);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, y0);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, x1);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, y1);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, ties);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, overview);
    gtk_widget_class_bind_template_child(widget_class, TsrLinePage, output);
    gtk_widget_class_bind_template_callback(widget_class, on_control_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_output_grown);
}

static void tsr_line_page_init(TsrLinePage *self)
{
    static const GActionEntry ACTIONS[] = {{"swap-ends", on_swap_ends},
                                           {"copy-output", on_copy_output}};
    static const TsrSceneInput GRID = {on_key, is_on_end, on_grid_press, on_drag, on_release};
    static const TsrSceneInput OVERVIEW = {NULL, NULL, on_overview_press, on_drag, on_release};
    TsrPage *page = TSR_PAGE(self);

    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(tsr_page_get_actions(page), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                    self);
    self->field = tsr_field_scene(&self->scene);
    tsr_scene_view_attach(tsr_page_get_view(page), &self->scene.base, &GRID, self);
    tsr_scene_view_attach(self->overview, &self->field.base, &OVERVIEW, self);
    tsr_scene_view_follow(self->overview, tsr_page_get_view(page));
}

#include "tsr-inker.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "base/tsr-spot.h"

#include <math.h>

/* Points of a stroke are at least this far apart, and the eraser reaches this far. */
#define SPACING_EMS 0.15
#define ERASER_EMS 0.9

typedef enum { POINTER, PEN, HIGHLIGHTER, ERASER } Tool;
static const char *const TOOLS[] = {"pointer", "pen", "highlighter", "eraser", NULL};

/* The ink on one picture of one document. */
typedef struct {
    TsrInk *ink;
    TsrHistory *history;
    guint64 revision; /* of the session's own history, when the ink was last changed */
} Layer;

struct _TsrInker {
    GObject parent_instance;
    TsrSession *session;
    TsrInk *loaded;
    TsrDocument *loaded_for; /* NULL once that ink is on its picture */

    /* From a press until its release; otherwise `inked` is NULL. */
    TsrDocument *inked;
    Layer *layer;
    TsrInk *before;
    GArray *points;
    TsrXY last; /* on the canvas */

    /* Properties */
    int ink_tool;
    gboolean has_ink;
};

G_DEFINE_FINAL_TYPE(TsrInker, tsr_inker, G_TYPE_OBJECT)

/* Layers */

static const TsrFigure *figure_of(TsrInker *self)
{
    return tsr_session_get_figure(self->session, FALSE);
}

static void layer_free(gpointer data)
{
    Layer *layer = data;

    tsr_ink_unref(layer->ink);
    g_object_unref(layer->history);
    g_free(layer);
}

/* A document keeps a layer for each class of figure, such as its board and its search tree. */
static Layer *get_layer(TsrInker *self)
{
    GObject *document = G_OBJECT(tsr_session_get_document(self->session));

    if (g_object_get_data(document, "layers") == NULL)
        g_object_set_data_full(document, "layers",
                               g_hash_table_new_full(NULL, NULL, NULL, layer_free),
                               (GDestroyNotify)g_hash_table_unref);

    GHashTable *layers = g_object_get_data(document, "layers");
    Layer *layer = g_hash_table_lookup(layers, figure_of(self)->klass);

    if (layer == NULL) {
        layer = g_new0(Layer, 1);
        layer->history = tsr_history_new(layer);
        g_signal_connect_object(layer->history, "changed", G_CALLBACK(tsr_session_redraw),
                                self->session, G_CONNECT_SWAPPED);
        g_hash_table_insert(layers, (gpointer)figure_of(self)->klass, layer);
    }
    return layer;
}

/* Takes over `ink`. */
static void set_ink(Layer *layer, TsrInk *ink)
{
    tsr_ink_unref(layer->ink);
    layer->ink = ink;
}

typedef struct {
    TsrMove base;
    TsrInk *ink;
} NewInk;

static void new_ink_swap(TsrMove *move, gpointer layer)
{
    TSR_SWAP(TsrInk *, ((NewInk *)move)->ink, ((Layer *)layer)->ink);
}

static void new_ink_clear(TsrMove *move)
{
    tsr_ink_unref(((NewInk *)move)->ink);
}

static guint64 get_revision(TsrInker *self)
{
    return tsr_history_get_revision(tsr_session_get_history(self->session, FALSE));
}

static void apply_ink(TsrInker *self, Layer *layer, TsrInk *ink)
{
    if (ink == layer->ink)
        return;
    layer->revision = get_revision(self);

    NewInk move = {{new_ink_swap, new_ink_clear}, tsr_ink_ref(ink)};
    tsr_history_apply(layer->history, g_memdup2(&move, sizeof move));
}

void tsr_inker_follow(TsrInker *self, TsrSession *session)
{
    self->session = session;
    if (self->loaded_for == tsr_session_get_document(session) && !tsr_session_awaits_run(session)) {
        set_ink(get_layer(self), g_steal_pointer(&self->loaded));
        g_clear_object(&self->loaded_for);
    }
    tsr_store_int(self, &self->has_ink, get_layer(self)->ink != NULL);
}

TsrInk *tsr_inker_get_ink(TsrInker *self)
{
    return self->loaded_for == tsr_session_get_document(self->session) ? self->loaded
                                                                       : get_layer(self)->ink;
}

void tsr_inker_load(TsrInker *self, TsrInk *ink)
{
    tsr_ink_unref(self->loaded);
    self->loaded = tsr_ink_ref(ink);
    g_set_object(&self->loaded_for, tsr_session_get_document(self->session));
    tsr_session_redraw(self->session);
}

void tsr_inker_clear(TsrInker *self)
{
    apply_ink(self, get_layer(self), NULL);
}

TsrHistory *tsr_inker_get_history(TsrInker *self)
{
    const Layer *layer = get_layer(self);

    return layer->revision == get_revision(self) ? layer->history : NULL;
}

/* The eraser takes whole strokes */

static TsrSpot locate(const TsrFigure *figure, TsrInkPoint point)
{
    TsrXY on_canvas = tsr_figure_from_ink(figure, point);

    return (TsrSpot){on_canvas.x, on_canvas.y};
}

static gboolean touches(const TsrFigure *figure, const TsrInkStroke *stroke, TsrXY point)
{
    TsrSpot from = locate(figure, stroke->points[0]);

    for (guint i = 0; i < stroke->n_points; i++) {
        TsrSpot to = locate(figure, stroke->points[i]);

        if (tsr_spot_distance_to_segment((TsrSpot){point.x, point.y}, from, to) <=
            ERASER_EMS * figure->em)
            return TRUE;
        from = to;
    }
    return FALSE;
}

/* A quick pointer jumps, so this looks at points all along its way. */
static void erase_to(TsrInker *self, TsrXY to, double distance)
{
    int n_parts = (int)ceil(distance / (ERASER_EMS * figure_of(self)->em));

    for (int part = 0; part <= n_parts; part++) {
        double share = n_parts > 0 ? (double)part / n_parts : 0;
        TsrXY point = {self->last.x + share * (to.x - self->last.x),
                       self->last.y + share * (to.y - self->last.y)};

        for (guint i = tsr_ink_count_strokes(self->layer->ink); i-- > 0;)
            if (touches(figure_of(self), self->layer->ink->pdata[i], point))
                set_ink(self->layer, tsr_ink_without_stroke(self->layer->ink, i));
    }
}

/* The pointer */

static void draw_to(TsrInker *self, TsrXY to)
{
    TsrInkPoint point = tsr_figure_to_ink(figure_of(self), to);

    g_array_append_val(self->points, point);

    g_autoptr(TsrInk) ink =
        tsr_ink_with_stroke(self->before, self->ink_tool == HIGHLIGHTER,
                            (TsrInkPoint *)self->points->data, self->points->len);
    if (!tsr_ink_is_past_limits(ink))
        set_ink(self->layer, g_steal_pointer(&ink));
    else if (self->points->len == 1)
        tsr_session_toast(self->session, _("This picture can take no more ink"));
}

gboolean tsr_inker_has_tool(TsrInker *self)
{
    return self->ink_tool != POINTER;
}

void tsr_inker_press(TsrInker *self, TsrXY at)
{
    tsr_inker_release(self);
    if (self->loaded_for == tsr_session_get_document(self->session))
        return; /* the picture is not there yet */
    self->inked = g_object_ref(tsr_session_get_document(self->session));
    self->layer = get_layer(self);
    self->before = tsr_ink_ref(self->layer->ink);
    self->last = tsr_viewport_to_canvas(&figure_of(self)->viewport, at);
    g_array_set_size(self->points, 0);
    tsr_inker_drag(self, at);
}

void tsr_inker_drag(TsrInker *self, TsrXY at)
{
    if (self->inked == NULL)
        return;

    TsrXY to = tsr_viewport_to_canvas(&figure_of(self)->viewport, at);
    double distance = hypot(to.x - self->last.x, to.y - self->last.y);

    if (self->layer != get_layer(self) ||
        (self->points->len > 0 && distance < SPACING_EMS * figure_of(self)->em))
        return;
    if (self->ink_tool == ERASER)
        erase_to(self, to, distance);
    else
        draw_to(self, to);
    self->last = to;
    tsr_session_redraw(self->session);
}

/* All that the drag has done becomes one move. */
void tsr_inker_release(TsrInker *self)
{
    if (self->inked == NULL)
        return;

    g_autoptr(TsrInk) after = self->layer->ink;
    self->layer->ink = g_steal_pointer(&self->before);
    apply_ink(self, self->layer, after);
    g_clear_object(&self->inked);
}

/* The object */

static void on_tool(TsrInker *self)
{
    tsr_inker_release(self);
    tsr_session_redraw(self->session);
}

static void tsr_inker_finalize(GObject *object)
{
    TsrInker *self = TSR_INKER(object);

    tsr_ink_unref(self->loaded);
    tsr_ink_unref(self->before);
    g_clear_object(&self->loaded_for);
    g_clear_object(&self->inked);
    g_array_unref(self->points);
    G_OBJECT_CLASS(tsr_inker_parent_class)->finalize(object);
}

static void tsr_inker_class_init(TsrInkerClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_CHOICE(TsrInker, ink_tool, TOOLS, on_tool),
        TSR_READABLE(TsrInker, has_ink, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_inker_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
}

static void tsr_inker_init(TsrInker *self)
{
    self->points = g_array_new(FALSE, FALSE, sizeof(TsrInkPoint));
}

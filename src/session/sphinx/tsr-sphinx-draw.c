#include "tsr-sphinx-draw.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

/* How near to a handle the pointer must be, in ems. */
#define REACH 1.0

struct _TsrSphinxDraw {
    TsrSketcher parent_instance;
    TsrHistory *history;
    gboolean is_holding;
    TsrHandle handle;
    TsrSketch *dragged; /* a copy with the held vertex moved, or NULL */
    int grid;           /* a property, and a TsrGridKind */
};

G_DEFINE_FINAL_TYPE(TsrSphinxDraw, tsr_sphinx_draw, TSR_TYPE_SKETCHER)

#define SKETCH(self) (TSR_SKETCHER(self)->sketch)
#define FIGURE(self) (TSR_SKETCHER(self)->figure)

typedef struct {
    TsrMove base;
    TsrSketch *sketch;
} Sketching;

static void sketching_swap(TsrMove *move, gpointer self)
{
    TSR_SWAP(TsrSketch *, ((Sketching *)move)->sketch, SKETCH(self));
    TSR_SPHINX_DRAW(self)->is_holding = FALSE;
}

static void sketching_clear(TsrMove *move)
{
    tsr_sketch_free(((Sketching *)move)->sketch);
}

/* Takes over `sketch`, as a move that can be undone. */
static void change_to(TsrSphinxDraw *self, TsrSketch *sketch)
{
    Sketching move = {{sketching_swap, sketching_clear}, sketch};

    tsr_history_apply(self->history, g_memdup2(&move, sizeof move));
    tsr_sketcher_commit(self);
}

static const TsrSketch *get_shown(TsrSphinxDraw *self)
{
    return self->is_holding && self->dragged != NULL ? self->dragged : SKETCH(self);
}

/* The grid passes through the vertex before, so that the next side has an exact length. */
static TsrGrid get_grid(TsrSphinxDraw *self)
{
    const TsrSketch *sketch = get_shown(self);
    TsrGrid grid = {(TsrGridKind)self->grid, TSR_EXACT_ORIGIN};

    if (self->is_holding) {
        const TsrRing *ring = tsr_rings_get(sketch->rings, self->handle.ring);
        guint before = self->handle.vertex + (self->handle.is_middle ? 0 : ring->vertices->len - 1);

        grid.origin = tsr_ring_get_vertex(ring, before)->point;
    } else if (sketch->open) {
        const TsrRing *ring = tsr_sketch_get_last_ring(sketch);

        grid.origin = tsr_ring_get_vertex(ring, ring->vertices->len - 1)->point;
    } else if (sketch->rings->len > 0) {
        grid.origin = tsr_ring_get_vertex(tsr_rings_get(sketch->rings, 0), 0)->point;
    }
    return grid;
}

static gboolean snap(TsrSphinxDraw *self, TsrSpot at, TsrExactPoint *point)
{
    return tsr_sketch_snap(get_shown(self), get_grid(self), self->is_holding ? &self->handle : NULL,
                           at, point);
}

static double get_reach(TsrSphinxDraw *self)
{
    return REACH * FIGURE(self)->base.em / FIGURE(self)->base.viewport.scale;
}

static gboolean find_handle(TsrSphinxDraw *self, TsrSpot at, TsrHandle *handle)
{
    return !SKETCH(self)->open && tsr_sketch_find_handle(SKETCH(self), at, get_reach(self), handle);
}

/* What can be done */

static void pick_up_or_extend(TsrSphinxDraw *self, TsrSpot at)
{
    TsrExactPoint point;

    g_clear_pointer(&self->dragged, tsr_sketch_free);
    self->is_holding = find_handle(self, at, &self->handle);
    if (self->is_holding || !snap(self, at, &point))
        return;

    TsrSketch *sketch = tsr_sketch_copy(SKETCH(self));
    tsr_sketch_extend(sketch, point);
    change_to(self, sketch);
}

static void move_held(TsrSphinxDraw *self, TsrExactPoint to)
{
    if (self->dragged == NULL)
        self->dragged = tsr_sketch_copy(SKETCH(self));
    tsr_sketch_move(self->dragged, &self->handle, to);
}

static void put_down(TsrMode *mode)
{
    TsrSphinxDraw *self = TSR_SPHINX_DRAW(mode);

    if (self->is_holding && self->dragged != NULL)
        change_to(self, g_steal_pointer(&self->dragged));
    self->is_holding = FALSE;
}

/* While a ring is open, it is the last vertex that goes. */
static void remove_vertex(TsrSphinxDraw *self, TsrSpot at)
{
    const TsrSketch *old = SKETCH(self);
    TsrHandle handle = {0};

    if (old->open)
        handle = (TsrHandle){old->rings->len - 1, tsr_sketch_get_last_ring(old)->vertices->len - 1};
    else if (!find_handle(self, at, &handle) || handle.is_middle)
        return;

    TsrSketch *sketch = tsr_sketch_copy(old);
    tsr_sketch_remove(sketch, handle);
    change_to(self, sketch);
}

/* Gives up the vertex that is held, or the ring that is open. */
static void abandon(TsrSphinxDraw *self)
{
    self->is_holding = FALSE;
    if (!SKETCH(self)->open)
        return;

    TsrSketch *sketch = tsr_sketch_copy(SKETCH(self));
    while (sketch->open)
        tsr_sketch_remove(sketch, (TsrHandle){sketch->rings->len - 1});
    change_to(self, sketch);
}

static void on_start_again(TsrSphinxDraw *self)
{
    change_to(self, tsr_sketch_new(NULL));
    tsr_sketcher_frame(self);
}

static void reset(TsrMode *mode)
{
    TSR_SPHINX_DRAW(mode)->is_holding = FALSE;
    if (SKETCH(mode)->silhouette == NULL)
        change_to(TSR_SPHINX_DRAW(mode), tsr_sketch_new(tsr_sphinx_silhouette_of(mode)));
    tsr_sketcher_frame(mode);
}

/* The pointer */

static gboolean can_grab(TsrMode *mode, TsrXY at)
{
    return find_handle(TSR_SPHINX_DRAW(mode), tsr_spot_from_world(at), &(TsrHandle){0});
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    TsrSphinxDraw *self = TSR_SPHINX_DRAW(mode);

    FIGURE(self)->has_cursor = self->is_holding = FALSE;
    if (secondary)
        remove_vertex(self, tsr_spot_from_world(at));
    else
        pick_up_or_extend(self, tsr_spot_from_world(at));
}

/* A vertex stays in sight, and one that is only clicked stays where it is. */
static void on_drag(TsrMode *mode, TsrXY at)
{
    TsrSphinxDraw *self = TSR_SPHINX_DRAW(mode);
    const TsrViewport *viewport = &FIGURE(self)->base.viewport;
    TsrExactPoint point;

    if (!self->is_holding || !snap(self, tsr_spot_from_world(at), &point) ||
        !tsr_rect_holds(viewport->area,
                        tsr_spot_to_canvas(viewport, tsr_exact_point_to_spot(point))))
        return;

    TsrXY was = tsr_spot_to_world(tsr_sketch_locate(get_shown(self), self->handle));
    if (self->dragged != NULL || hypot(at.x - was.x, at.y - was.y) > get_reach(self))
        move_held(self, point);
}

/* The keys */

static void move_cursor(TsrSphinxDraw *self, TsrSpot at, TsrSide side)
{
    TsrSpot steps = tsr_grid_get_steps((TsrGridKind)self->grid);
    TsrSpot to = {at.x + steps.x * tsr_side_dx(side), at.y - steps.y * tsr_side_dy(side)};

    if (snap(self, to, &FIGURE(self)->cursor) && self->is_holding)
        move_held(self, FIGURE(self)->cursor);
}

/* Through every handle in turn, since some are off the grid. */
static void jump_cursor(TsrSphinxDraw *self, TsrSpot at)
{
    TsrHandle handle = {0};

    if (tsr_sketch_find_handle(SKETCH(self), at, get_reach(self), &handle))
        handle = tsr_sketch_get_next_handle(SKETCH(self), handle);
    if (SKETCH(self)->rings->len > 0 && !self->is_holding)
        tsr_sketch_get_point(SKETCH(self), handle, &FIGURE(self)->cursor);
}

static gboolean on_key(TsrMode *mode, gunichar key, gboolean shift)
{
    TsrSphinxDraw *self = TSR_SPHINX_DRAW(mode);
    gboolean acts = key == TSR_KEY_ENTER || key == ' ';

    if (!FIGURE(self)->has_cursor)
        FIGURE(self)->cursor = get_grid(self).origin;

    TsrSpot at = tsr_exact_point_to_spot(FIGURE(self)->cursor);
    if (tsr_key_is_arrow(key))
        move_cursor(self, at, tsr_key_get_side(key));
    else if (g_unichar_tolower(key) == 'n')
        jump_cursor(self, at);
    else if (acts && self->is_holding)
        put_down(mode);
    else if (acts)
        pick_up_or_extend(self, at);
    else if (tsr_key_erases(key))
        remove_vertex(self, at);
    else if (key == TSR_KEY_ESCAPE && (self->is_holding || SKETCH(self)->open))
        abandon(self);
    else
        return FALSE;
    FIGURE(self)->has_cursor = TRUE;
    return TRUE;
}

/* The mode */

static void leave(TsrMode *mode)
{
    TSR_SPHINX_DRAW(mode)->is_holding = FALSE;
}

static void load(TsrMode *mode)
{
    leave(mode);
    TSR_MODE_CLASS(tsr_sphinx_draw_parent_class)->load(mode);
    tsr_history_clear(TSR_SPHINX_DRAW(mode)->history);
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    tsr_sketcher_show(mode, get_shown(TSR_SPHINX_DRAW(mode)), display);
    FIGURE(mode)->grid = get_grid(TSR_SPHINX_DRAW(mode));
    tsr_display_enable(display, "start-again", SKETCH(mode)->rings->len > 0);
}

static TsrHistory *get_history(TsrMode *mode, gboolean for_redo)
{
    return tsr_sphinx_prefer_history(TSR_SPHINX_DRAW(mode)->history, for_redo);
}

static void tsr_sphinx_draw_finalize(GObject *object)
{
    g_object_unref(TSR_SPHINX_DRAW(object)->history);
    g_clear_pointer(&TSR_SPHINX_DRAW(object)->dragged, tsr_sketch_free);
    G_OBJECT_CLASS(tsr_sphinx_draw_parent_class)->finalize(object);
}

static void tsr_sphinx_draw_class_init(TsrSphinxDrawClass *klass)
{
    static const char *const GRIDS[] = {"level", "upright", NULL};
    static const TsrAction ACTIONS[] = {{"start-again", G_CALLBACK(on_start_again)}, {NULL}};
    static const TsrProperty PROPERTIES[] = {TSR_CHOICE(TsrSphinxDraw, grid, GRIDS, NULL), {NULL}};
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_sphinx_draw_finalize;
    tsr_mode_class_install_properties(klass, PROPERTIES);
    klass->parent_class.has_handles = TRUE;
    klass->parent_class.advice = N_(
        "Drag a corner, or the middle of a side. Right-click a corner to remove it. Click elsewhere to begin another outline, or a hole.\n\n"
        "Keys: the arrows move a cursor, and N takes it to the next handle. Enter picks up or puts down, and Delete removes.");
    klass->parent_class.blank_advice = N_("Click the corners of an outline, one after another.");
    mode_class->id = "draw";
    mode_class->actions = ACTIONS;
    mode_class->load = load;
    mode_class->leave = leave;
    mode_class->reset = reset;
    mode_class->show = show;
    mode_class->get_history = get_history;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){can_grab, on_press, on_drag, put_down};
}

static void tsr_sphinx_draw_init(TsrSphinxDraw *self)
{
    self->history = tsr_history_new(self);
    g_signal_connect_swapped(self->history, "changed", G_CALLBACK(tsr_mode_emit_changed), self);
}

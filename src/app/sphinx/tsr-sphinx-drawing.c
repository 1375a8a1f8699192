/* Drawing and editing outlines and holes, by pointer or keys. */
#include "tsr-sphinx-page-private.h"

#include "tsr-keys.h"

/* How near to a handle the pointer must be, in ems. */
#define REACH 1.0

/* The grid passes through the vertex before, so that the next side has an exact length. */
TsrGrid tsr_sphinx_page_get_grid(const TsrSphinxPage *self)
{
    const TsrSketch *sketch = tsr_sphinx_page_get_sketch(self);
    TsrGrid grid = {(TsrGridKind)self->grid, TSR_EXACT_ORIGIN};

    if (self->holding) {
        const TsrRing *ring = tsr_rings_get(sketch->rings, self->handle.ring);
        guint before = self->handle.vertex + (self->handle.is_middle ? 0 : ring->vertices->len - 1);

        grid.origin = tsr_ring_get_vertex(ring, before)->point;
    } else if (sketch->open) {
        grid.origin = tsr_ring_get_vertex(tsr_sketch_get_last_ring(sketch),
                                          tsr_sketch_get_last_ring(sketch)->vertices->len - 1)
                          ->point;
    } else if (sketch->rings->len > 0) {
        grid.origin = tsr_ring_get_vertex(tsr_rings_get(sketch->rings, 0), 0)->point;
    }
    return grid;
}

static gboolean snap(TsrSphinxPage *self, TsrSpot at, TsrExactPoint *point)
{
    return tsr_sketch_snap(tsr_sphinx_page_get_sketch(self), tsr_sphinx_page_get_grid(self),
                           self->holding ? &self->handle : NULL, at, point);
}

static double get_reach(const TsrSphinxPage *self)
{
    return REACH * self->drawing.base.em / self->drawing.base.viewport.scale;
}

static gboolean find_handle(TsrSphinxPage *self, TsrSpot at, TsrHandle *handle)
{
    return !self->drawn->open && tsr_sketch_find_handle(self->drawn, at, get_reach(self), handle);
}

/* What can be done */

static void pick_up_or_extend(TsrSphinxPage *self, TsrSpot at)
{
    TsrExactPoint point;

    g_clear_pointer(&self->dragged, tsr_sketch_free);
    self->holding = find_handle(self, at, &self->handle);
    if (self->holding || !snap(self, at, &point))
        return;

    TsrSketch *sketch = tsr_sketch_copy(self->drawn);
    tsr_sketch_extend(sketch, point);
    tsr_sphinx_page_take_sketch(self, sketch);
}

static void move_held(TsrSphinxPage *self, TsrExactPoint to)
{
    if (self->dragged == NULL)
        self->dragged = tsr_sketch_copy(self->drawn);
    tsr_sketch_move(self->dragged, &self->handle, to);
}

static void put_down(TsrSphinxPage *self)
{
    if (self->holding && self->dragged != NULL)
        tsr_sphinx_page_take_sketch(self, g_steal_pointer(&self->dragged));
    self->holding = FALSE;
}

/* While a ring is open, it is the last vertex that goes. */
static void remove_vertex(TsrSphinxPage *self, TsrSpot at)
{
    const TsrSketch *old = self->drawn;
    TsrHandle handle = {0};

    if (old->open)
        handle = (TsrHandle){old->rings->len - 1, tsr_sketch_get_last_ring(old)->vertices->len - 1};
    else if (!find_handle(self, at, &handle) || handle.is_middle)
        return;

    TsrSketch *sketch = tsr_sketch_copy(old);
    tsr_sketch_remove(sketch, handle);
    tsr_sphinx_page_take_sketch(self, sketch);
}

/* Gives up the vertex that is held, or the ring that is open. */
static void abandon(TsrSphinxPage *self)
{
    self->holding = FALSE;
    if (!self->drawn->open)
        return;

    TsrSketch *sketch = tsr_sketch_copy(self->drawn);
    while (sketch->open)
        tsr_sketch_remove(sketch, (TsrHandle){sketch->rings->len - 1});
    tsr_sphinx_page_take_sketch(self, sketch);
}

/* The pointer */

static gboolean can_grab(gpointer page, TsrXY at)
{
    return find_handle(page, tsr_spot_from_world(at), &(TsrHandle){0});
}

static void on_press(gpointer page, TsrXY at, gboolean secondary)
{
    TsrSphinxPage *self = page;

    self->drawing.has_cursor = self->holding = FALSE;
    if (secondary)
        remove_vertex(self, tsr_spot_from_world(at));
    else
        pick_up_or_extend(self, tsr_spot_from_world(at));
    tsr_page_refresh(page);
}

/* A vertex stays in sight, and one that is only clicked stays where it is. */
static void on_drag(gpointer page, TsrXY at)
{
    TsrSphinxPage *self = page;
    const TsrViewport *viewport = &self->drawing.base.viewport;
    TsrExactPoint point;

    if (!self->holding || !snap(self, tsr_spot_from_world(at), &point) ||
        !tsr_rect_holds(viewport->area,
                        tsr_spot_to_canvas(viewport, tsr_exact_point_to_spot(point))))
        return;

    TsrXY was =
        tsr_spot_to_world(tsr_sketch_locate(tsr_sphinx_page_get_sketch(self), self->handle));
    if (self->dragged != NULL || hypot(at.x - was.x, at.y - was.y) > get_reach(self))
        move_held(self, point);
    tsr_page_refresh(page);
}

static void on_release(gpointer page)
{
    put_down(page);
    tsr_page_refresh(page);
}

/* The keys */

static void move_cursor(TsrSphinxPage *self, TsrSide side)
{
    TsrSpot at = tsr_exact_point_to_spot(self->drawing.cursor);
    TsrSpot steps = tsr_grid_get_steps((TsrGridKind)self->grid);

    if (snap(self,
             (TsrSpot){at.x + steps.x * tsr_side_dx(side), at.y - steps.y * tsr_side_dy(side)},
             &self->drawing.cursor) &&
        self->holding)
        move_held(self, self->drawing.cursor);
}

/* Through every handle in turn, since some are off the grid. */
static void jump_cursor(TsrSphinxPage *self)
{
    const TsrSketch *sketch = self->drawn;
    TsrHandle handle = {0};

    if (tsr_sketch_find_handle(sketch, tsr_exact_point_to_spot(self->drawing.cursor),
                               get_reach(self), &handle))
        handle = tsr_sketch_get_next_handle(sketch, handle);
    if (sketch->rings->len > 0 && !self->holding)
        tsr_sketch_get_point(sketch, handle, &self->drawing.cursor);
}

static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    TsrSphinxPage *self = page;
    TsrSide side = TSR_SIDE_UP;
    gboolean acts =
        keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;

    if (!self->drawing.has_cursor)
        self->drawing.cursor = tsr_sphinx_page_get_grid(self).origin;
    if (tsr_keys_get_arrow(keyval, &side))
        move_cursor(self, side);
    else if (gdk_keyval_to_lower(keyval) == GDK_KEY_n)
        jump_cursor(self);
    else if (acts && self->holding)
        put_down(self);
    else if (acts)
        pick_up_or_extend(self, tsr_exact_point_to_spot(self->drawing.cursor));
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace)
        remove_vertex(self, tsr_exact_point_to_spot(self->drawing.cursor));
    else if (keyval == GDK_KEY_Escape && (self->holding || self->drawn->open))
        abandon(self);
    else
        return GDK_EVENT_PROPAGATE;
    self->drawing.has_cursor = TRUE;
    tsr_page_refresh(page);
    return GDK_EVENT_STOP;
}

const TsrFigureInput TSR_SPHINX_DRAWING = {on_key, can_grab, on_press, on_drag, on_release};

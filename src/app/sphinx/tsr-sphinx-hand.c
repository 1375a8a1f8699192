/* Moving tiles by pointer, touch or keys: over the silhouette in Play, and on the bench in Design.
 */
#include "tsr-sphinx-page-private.h"

#include "sphinx/tsr-snap.h"
#include "tsr-keys.h"

/* In tile units: what an arrow key moves by, without Shift and with it. */
#define STRIDE (1.0 / 4)
#define SHORT_STRIDE (1.0 / 12)

/* A pointer that has moved less than this, in ems, is still tapping. */
#define TAP_SLACK 0.4

TsrSphinxFigure *tsr_sphinx_page_get_mat(TsrSphinxPage *self)
{
    if (self->mode == TSR_SPHINX_PLAY)
        return &self->playing;
    return tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TILES) ? &self->building : NULL;
}

const TsrTable *tsr_sphinx_page_get_table(TsrSphinxPage *self)
{
    return self->mode == TSR_SPHINX_DESIGN
               ? &self->arranged
               : tsr_sphinx_document_get_table(tsr_sphinx_page_get_document(self));
}

static TsrSnapper make_snapper(TsrSphinxPage *self)
{
    return (TsrSnapper){tsr_sphinx_page_get_mat(self)->silhouette, tsr_sphinx_page_get_table(self),
                        self->mode == TSR_SPHINX_PLAY};
}

static TsrHistory *history_of(TsrSphinxPage *self)
{
    return self->mode == TSR_SPHINX_PLAY
               ? tsr_document_get_history(tsr_page_get_document(TSR_PAGE(self)))
               : self->arranging;
}

static void set_table(TsrSphinxPage *self, const TsrTable *table)
{
    TsrSphinxDocument *document = tsr_sphinx_page_get_document(self);

    if (self->mode == TSR_SPHINX_DESIGN) {
        tsr_sphinx_page_arrange(self, table);
    } else {
        tsr_document_apply(TSR_DOCUMENT(document), tsr_sphinx_document_move_tiles(document, table));
        if (tsr_table_is_won(table, self->silhouette))
            tsr_sphinx_page_record_win(self);
    }
    self->hand.revision = tsr_history_get_revision(history_of(self));
}

/* The selected tile */

static int selected_of(TsrSphinxPage *self)
{
    return tsr_sphinx_page_get_mat(self)->selected;
}

static gboolean is_down(TsrSphinxPage *self)
{
    return tsr_table_has(tsr_sphinx_page_get_table(self), selected_of(self));
}

static TsrGrip *grip_of(TsrSphinxPage *self)
{
    return &tsr_sphinx_page_get_mat(self)->grips[selected_of(self)];
}

static TsrSpot find_centre(TsrSphinxPage *self)
{
    const TsrSilhouette *silhouette = tsr_sphinx_page_get_mat(self)->silhouette;

    return is_down(self)
               ? tsr_silhouette_find_centre(
                     silhouette,
                     &tsr_sphinx_page_get_table(self)->tiles[selected_of(self)].placement)
               : tsr_spot_from_world(tsr_rect_centre(tsr_rings_find_bounds(silhouette->rings)));
}

static void select_tile(TsrSphinxPage *self, int tile)
{
    tsr_sphinx_page_get_mat(self)->selected = tile;
    self->hand = (TsrHand){.revision = G_MAXUINT64};
}

static gboolean is_untouched_since(TsrSphinxPage *self)
{
    return self->hand.revision == tsr_history_get_revision(history_of(self));
}

/* The moves of one tile, from when it was selected, undo as one. */
static void lay(TsrSphinxPage *self, const TsrLaid *laid)
{
    TsrTable table = *tsr_sphinx_page_get_table(self);
    gboolean continues = is_untouched_since(self);

    tsr_table_put(&table, laid);
    if (tsr_table_equal(&table, tsr_sphinx_page_get_table(self)))
        return;
    set_table(self, &table);
    if (continues)
        tsr_history_join(history_of(self));
}

static void put_away(TsrSphinxPage *self)
{
    TsrTable table = *tsr_sphinx_page_get_table(self);

    tsr_table_lift(&table, (TsrTile)selected_of(self));
    set_table(self, &table);
    self->hand.revision = G_MAXUINT64;
}

static void carry(TsrSphinxPage *self, TsrGrip grip)
{
    TsrSnapper snapper = make_snapper(self);
    self->hand.carrying = tsr_snap(&snapper, grip, self->hand.centre, &self->hand.carried);
}

static void drop(TsrSphinxPage *self)
{
    TsrLaid laid = self->hand.carried;
    gboolean carrying = self->hand.carrying;

    self->hand.carrying = FALSE;
    if (carrying)
        lay(self, &laid);
}

/* It turns about where it was first wanted, so that snapping does not make it wander. */
void tsr_sphinx_page_turn(TsrSphinxPage *self, int points)
{
    TsrGrip grip =
        points != 0 ? tsr_grip_turn(*grip_of(self), points) : tsr_grip_flip(*grip_of(self));

    if (self->hand.carrying) {
        carry(self, grip);
    } else if (is_down(self)) {
        if (!is_untouched_since(self))
            self->hand.centre = find_centre(self);
        carry(self, grip);
        drop(self);
    } else {
        *grip_of(self) = grip;
    }
    tsr_page_refresh(TSR_PAGE(self));
}

/* The pointer */

static gboolean can_grab(gpointer page, TsrXY at)
{
    return tsr_sphinx_figure_find_tile(tsr_sphinx_page_get_mat(page), at) != TSR_NO_TILE;
}

static void on_press(gpointer page, TsrXY at, gboolean secondary)
{
    TsrSphinxPage *self = page;
    int tile = tsr_sphinx_figure_find_tile(tsr_sphinx_page_get_mat(self), at);
    gboolean was_selected = tile == selected_of(self);
    TsrSpot spot = tsr_spot_from_world(at);

    if (!was_selected)
        select_tile(self, tile);
    if (tile != TSR_NO_TILE && secondary) {
        tsr_sphinx_page_turn(self, 0);
    } else if (tile != TSR_NO_TILE) {
        TsrSpot centre = is_down(self) ? find_centre(self) : spot;

        self->hand.pressed = TRUE;
        self->hand.was_selected = was_selected;
        self->hand.pressed_at = spot;
        self->hand.reach = (TsrSpot){centre.x - spot.x, centre.y - spot.y};
    }
    tsr_page_refresh(page);
}

static void on_drag(gpointer page, TsrXY at)
{
    TsrSphinxPage *self = page;
    TsrHand *hand = &self->hand;
    const TsrSphinxFigure *mat = tsr_sphinx_page_get_mat(self);
    TsrSpot spot = tsr_spot_from_world(at);
    double moved = hypot(spot.x - hand->pressed_at.x, spot.y - hand->pressed_at.y);

    if (!hand->pressed ||
        (!hand->carrying && moved * mat->base.viewport.scale < TAP_SLACK * mat->base.em))
        return;
    hand->centre = (TsrSpot){spot.x + hand->reach.x, spot.y + hand->reach.y};
    hand->on_mat = tsr_sphinx_figure_is_on_mat(mat, at);
    hand->revision = G_MAXUINT64;
    carry(self, *grip_of(self));
    tsr_page_refresh(page);
}

static void on_release(gpointer page)
{
    TsrSphinxPage *self = page;
    TsrHand hand = self->hand;

    self->hand.pressed = FALSE;
    if (hand.carrying && hand.on_mat) {
        drop(self);
    } else if (hand.carrying) {
        self->hand.carrying = FALSE;
        put_away(self);
    } else if (hand.pressed && hand.was_selected) {
        tsr_sphinx_page_turn(self, -1);
    }
    tsr_page_refresh(page);
}

/* The keys */

static void nudge(TsrSphinxPage *self, TsrSide side, double stride)
{
    TsrSnapper snapper = make_snapper(self);
    TsrSpot step = {stride * tsr_side_dx(side), -stride * tsr_side_dy(side)};
    TsrLaid laid;

    if (!is_down(self)) {
        self->hand.centre = find_centre(self);
        carry(self, *grip_of(self));
        drop(self);
    } else if (tsr_snap_nudge(&snapper, (TsrTile)selected_of(self), step, &laid)) {
        TsrSpot centre = tsr_silhouette_find_centre(snapper.silhouette, &laid.placement);

        if (!tsr_sphinx_figure_is_on_mat(tsr_sphinx_page_get_mat(self), tsr_spot_to_world(centre)))
            return;
        self->hand.centre = centre;
        lay(self, &laid);
    }
}

static gboolean act_on_selected(TsrSphinxPage *self, guint key, gboolean shift)
{
    TsrSide side = TSR_SIDE_UP;

    if (key == GDK_KEY_r || key == GDK_KEY_space) {
        tsr_sphinx_page_turn(self, key == GDK_KEY_space ? 0 : shift ? 1 : -1);
        return TRUE;
    }
    if (self->hand.pressed)
        return FALSE;
    if (tsr_keys_get_arrow(key, &side))
        nudge(self, side, shift ? SHORT_STRIDE : STRIDE);
    else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
        put_away(self);
    else if (key == GDK_KEY_Escape || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        select_tile(self, TSR_NO_TILE);
    else
        return FALSE;
    return TRUE;
}

static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    guint key = gdk_keyval_to_lower(keyval);

    if (key == GDK_KEY_h)
        g_action_group_activate_action(G_ACTION_GROUP(tsr_page_get_actions(page)), "hint", NULL);
    else if (key >= GDK_KEY_a && key < GDK_KEY_a + TSR_N_TILES)
        select_tile(page, (int)(key - GDK_KEY_a));
    else if (selected_of(page) == TSR_NO_TILE || !act_on_selected(page, key, shift))
        return GDK_EVENT_PROPAGATE;
    tsr_page_refresh(page);
    return GDK_EVENT_STOP;
}

const TsrFigureInput TSR_SPHINX_HANDLING = {on_key, can_grab, on_press, on_drag, on_release};

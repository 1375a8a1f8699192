#include "tsr-mat.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-snap.h"
#include "sphinx/tsr-sphinx-runs.h"

/* In tile units: what an arrow key moves by, without Shift and with it. */
#define STRIDE (1.0 / 4)
#define SHORT_STRIDE (1.0 / 12)

/* A pointer that has moved less than this, in ems, is still tapping. */
#define TAP_SLACK 0.7

/* A handle that is nearer than this to the middle of its tile, in ems, points no clear way. */
#define MIN_LEVER 1.0

typedef enum { HOLDS_NOTHING, HOLDS_TILE, HOLDS_HANDLE } Hold;

/* What the pointer or the keys are doing to the selected tile. */
typedef struct {
    Hold holds;
    gboolean is_dragging; /* the press is more than a tap */
    TsrSpot pressed_at;
    TsrSpot pivot;  /* the middle of the tile at the press */
    TsrGrip grip;   /* how it was held then */
    TsrSpot centre; /* where it is wanted, before any snapping */
    gboolean is_carrying;
    gboolean is_on_mat;
    TsrLaid carried;
    guint64 revision; /* of the history, after it was last moved */
} Hand;

typedef struct {
    TsrRun *run;
    Hand hand;
} TsrMatPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrMat, tsr_mat, TSR_TYPE_MODE)

#define PRIVATE(self) ((TsrMatPrivate *)tsr_mat_get_instance_private(TSR_MAT(self)))
#define HAND(self) (&PRIVATE(self)->hand)

static TsrHistory *history_of(TsrMat *self)
{
    return self->history != NULL ? self->history
                                 : tsr_session_get_history(TSR_MODE(self)->session, FALSE);
}

static void set_table(TsrMat *self, const TsrTable *table)
{
    G_TYPE_INSTANCE_GET_CLASS(self, TSR_TYPE_MAT, TsrMatClass)->set_table(self, table);
}

/* The selected tile */

static void select_tile(TsrMat *self, int tile)
{
    self->figure->selected = tile;
    *HAND(self) = (Hand){.revision = G_MAXUINT64};
}

void tsr_mat_let_go(TsrMat *self)
{
    select_tile(self, TSR_NO_TILE);
    self->figure->advice.n_sides = 0;
}

gboolean tsr_mat_is_carrying(TsrMat *self)
{
    return HAND(self)->is_carrying;
}

static gboolean is_down(TsrMat *self)
{
    return tsr_table_has(&self->table, self->figure->selected);
}

static TsrGrip *grip_of(TsrMat *self)
{
    return &self->figure->grips[self->figure->selected];
}

/* Of the tile if it is down, and else of the silhouette. */
static TsrSpot find_centre(TsrMat *self)
{
    const TsrSilhouette *silhouette = self->figure->silhouette;

    if (is_down(self))
        return tsr_silhouette_find_centre(silhouette,
                                          &self->table.tiles[self->figure->selected].placement);
    return tsr_spot_from_world(tsr_rect_centre(tsr_rings_find_bounds(silhouette->rings)));
}

static gboolean was_last_to_move(TsrMat *self)
{
    return HAND(self)->revision == tsr_history_get_revision(history_of(self));
}

/* The moves of one tile, from when it was selected, undo as one. */
static void lay(TsrMat *self, TsrLaid laid)
{
    TsrTable table = self->table;
    gboolean continues = was_last_to_move(self);

    tsr_table_put(&table, &laid);
    if (tsr_table_equal(&table, &self->table))
        return;
    set_table(self, &table);
    HAND(self)->revision = tsr_history_get_revision(history_of(self));
    if (continues)
        tsr_history_join(history_of(self));
}

static void put_away(TsrMat *self)
{
    TsrTable table = self->table;

    tsr_table_lift(&table, (TsrTile)self->figure->selected);
    set_table(self, &table);
    HAND(self)->revision = G_MAXUINT64;
}

static TsrSnapper make_snapper(TsrMat *self)
{
    return (TsrSnapper){self->figure->silhouette, &self->table, !self->figure->is_bare};
}

static void carry(TsrMat *self, TsrGrip grip)
{
    TsrSnapper snapper = make_snapper(self);

    HAND(self)->is_carrying = tsr_snap(&snapper, grip, HAND(self)->centre, &HAND(self)->carried);
}

static void drop(TsrMat *self)
{
    gboolean was_carrying = HAND(self)->is_carrying;

    HAND(self)->is_carrying = FALSE;
    if (was_carrying)
        lay(self, HAND(self)->carried);
}

/* A tile turns about where it was first wanted, so that snapping does not make it wander. */
static void prepare_to_turn(TsrMat *self)
{
    if (!was_last_to_move(self))
        HAND(self)->centre = find_centre(self);
}

void tsr_mat_turn(TsrMat *self, int points)
{
    TsrGrip grip =
        points != 0 ? tsr_grip_turn(*grip_of(self), points) : tsr_grip_flip(*grip_of(self));

    if (HAND(self)->is_carrying) {
        carry(self, grip);
    } else if (is_down(self)) {
        prepare_to_turn(self);
        carry(self, grip);
        drop(self);
    } else {
        *grip_of(self) = grip;
    }
}

/* The pointer */

static double measure_in_ems(TsrMat *self, TsrSpot from, TsrSpot to)
{
    const TsrFigure *base = &self->figure->base;

    return hypot(to.x - from.x, to.y - from.y) * base->viewport.scale / base->em;
}

static gboolean can_grab(TsrMode *mode, TsrXY at)
{
    const TsrSphinxFigure *figure = TSR_MAT(mode)->figure;

    return tsr_sphinx_figure_is_on_handle(figure, at) ||
           tsr_sphinx_figure_find_tile(figure, at) != TSR_NO_TILE;
}

static void grab_tile(TsrMat *self, TsrSpot spot)
{
    HAND(self)->holds = HOLDS_TILE;
    HAND(self)->pivot = is_down(self) ? find_centre(self) : spot;
}

static void grab_handle(TsrMat *self)
{
    TsrTurnHandle handle = tsr_sphinx_figure_get_handle(self->figure);

    prepare_to_turn(self);
    HAND(self)->holds = HOLDS_HANDLE;
    HAND(self)->grip = *grip_of(self);
    HAND(self)->pivot =
        tsr_spot_from_world(tsr_viewport_to_world(&self->figure->base.viewport, handle.pivot));
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    TsrMat *self = TSR_MAT(mode);
    gboolean is_on_handle = tsr_sphinx_figure_is_on_handle(self->figure, at);
    int tile =
        is_on_handle ? self->figure->selected : tsr_sphinx_figure_find_tile(self->figure, at);

    if (tile != self->figure->selected)
        select_tile(self, tile);
    if (tile == TSR_NO_TILE)
        return;
    HAND(self)->pressed_at = tsr_spot_from_world(at);
    if (secondary)
        tsr_mat_turn(self, 0);
    else if (is_on_handle)
        grab_handle(self);
    else
        grab_tile(self, HAND(self)->pressed_at);
}

static void drag_tile(TsrMat *self, TsrSpot spot)
{
    Hand *hand = HAND(self);

    hand->centre = (TsrSpot){hand->pivot.x + spot.x - hand->pressed_at.x,
                             hand->pivot.y + spot.y - hand->pressed_at.y};
    hand->is_on_mat = tsr_sphinx_figure_is_on_mat(self->figure, tsr_spot_to_world(spot));
    carry(self, *grip_of(self));
}

/* In twelfths of a turn, anticlockwise. */
static double find_bearing(TsrSpot from, TsrSpot to)
{
    return atan2(to.y - from.y, to.x - from.x) / (2 * G_PI) * TSR_POINTS_PER_ROSE;
}

/* The tile turns by as much as the pointer has gone round it, to the nearest twelfth. */
static void drag_handle(TsrMat *self, TsrSpot spot)
{
    Hand *hand = HAND(self);
    int points =
        (int)lround(find_bearing(hand->pivot, spot) - find_bearing(hand->pivot, hand->pressed_at));
    TsrGrip grip = tsr_grip_turn(hand->grip, points % TSR_POINTS_PER_ROSE);

    self->figure->pulled_to = tsr_spot_to_world(spot);
    if (measure_in_ems(self, hand->pivot, spot) < MIN_LEVER)
        return;
    if (!is_down(self))
        *grip_of(self) = grip;
    else if (grip.direction != hand->grip.direction)
        carry(self, grip);
    else
        hand->is_carrying = FALSE; /* it lies just as it did, with no new snapping */
}

static void on_drag(TsrMode *mode, TsrXY at)
{
    TsrMat *self = TSR_MAT(mode);
    Hand *hand = HAND(self);
    TsrSpot spot = tsr_spot_from_world(at);

    if (hand->holds == HOLDS_NOTHING ||
        (!hand->is_dragging && measure_in_ems(self, hand->pressed_at, spot) < TAP_SLACK))
        return;
    hand->is_dragging = TRUE;
    hand->revision = G_MAXUINT64; /* so that each drag is a step of its own to undo */
    if (hand->holds == HOLDS_HANDLE)
        drag_handle(self, spot);
    else
        drag_tile(self, spot);
}

static void on_release(TsrMode *mode)
{
    TsrMat *self = TSR_MAT(mode);
    Hand *hand = HAND(self);
    gboolean leaves_mat = hand->holds == HOLDS_TILE && hand->is_carrying && !hand->is_on_mat;

    hand->holds = HOLDS_NOTHING;
    hand->is_dragging = FALSE;
    if (leaves_mat) {
        hand->is_carrying = FALSE;
        put_away(self);
    } else {
        drop(self);
    }
}

/* The keys */

static void nudge(TsrMat *self, TsrSide side, double stride)
{
    TsrSnapper snapper = make_snapper(self);
    TsrSpot step = {stride * tsr_side_dx(side), -stride * tsr_side_dy(side)};
    TsrLaid laid;

    if (!is_down(self)) {
        HAND(self)->centre = find_centre(self);
        carry(self, *grip_of(self));
        drop(self);
    } else if (tsr_snap_nudge(&snapper, (TsrTile)self->figure->selected, step, &laid)) {
        TsrSpot centre = tsr_silhouette_find_centre(snapper.silhouette, &laid.placement);

        if (!tsr_sphinx_figure_is_on_mat(self->figure, tsr_spot_to_world(centre)))
            return;
        HAND(self)->centre = centre;
        lay(self, laid);
    }
}

static gboolean on_key(TsrMode *mode, gunichar typed, gboolean shift)
{
    TsrMat *self = TSR_MAT(mode);
    gunichar key = g_unichar_tolower(typed);
    gboolean has_tile = self->figure->selected != TSR_NO_TILE;
    gboolean is_free = has_tile && HAND(self)->holds == HOLDS_NOTHING;

    if (key == 'h')
        g_action_group_activate_action(tsr_session_get_actions(mode->session), "hint", NULL);
    else if (key >= 'a' && key < 'a' + TSR_N_TILES)
        select_tile(self, (int)(key - 'a'));
    else if (has_tile && key == 'r')
        tsr_mat_turn(self, shift ? 1 : -1);
    else if (has_tile && key == ' ')
        tsr_mat_turn(self, 0);
    else if (is_free && tsr_key_is_arrow(key))
        nudge(self, tsr_key_get_side(key), shift ? SHORT_STRIDE : STRIDE);
    else if (is_free && tsr_key_erases(key))
        put_away(self);
    else if (is_free && (key == TSR_KEY_ESCAPE || key == TSR_KEY_ENTER))
        select_tile(self, TSR_NO_TILE);
    else
        return FALSE;
    return TRUE;
}

/* Showing */

void tsr_mat_set_silhouette(TsrMat *self, TsrSilhouette *silhouette)
{
    g_clear_object(&PRIVATE(self)->run);
    PRIVATE(self)->run = tsr_sphinx_run_new_for_table(silhouette, &self->table);
    self->figure = (TsrSphinxFigure *)tsr_run_draw(PRIVATE(self)->run);
    tsr_mat_let_go(self);
}

static TsrRun *get_run(TsrMode *mode)
{
    return PRIVATE(mode)->run;
}

static TsrTurnHandleState choose_handle_state(const Hand *hand)
{
    if (!hand->is_dragging)
        return TSR_TURN_HANDLE_AT_REST;
    return hand->holds == HOLDS_HANDLE ? TSR_TURN_HANDLE_PULLED : TSR_TURN_HANDLE_HIDDEN;
}

void tsr_mat_show_tiles(TsrMat *self)
{
    TsrSphinxFigure *figure = self->figure;

    tsr_sphinx_figure_settle(figure);
    if (HAND(self)->is_carrying)
        tsr_table_put(&figure->table, &HAND(self)->carried);
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if (tsr_table_has(&figure->table, tile))
            figure->grips[tile] = figure->table.tiles[tile].grip;
    figure->handle = choose_handle_state(HAND(self));
    figure->clashes = tsr_table_find_clashes(&figure->table, figure->silhouette);
    if (figure->is_bare)
        figure->clashes.overhanging = 0;
}

static void append_letters(GString *note, const char *label, guint tiles)
{
    if (tiles == 0)
        return;
    g_string_append(note, label);
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if ((tiles & 1U << tile) != 0)
            g_string_append_printf(note, " %c", tsr_tile_get_letter((TsrTile)tile));
    g_string_append(note, ". ");
}

void tsr_mat_write_progress(TsrMat *self, TsrDisplay *display, const char *advice)
{
    guint n = tsr_table_count(&self->figure->table);

    g_string_append_printf(display->headline,
                           ngettext("%u of 7 tiles down", "%u of 7 tiles down", n), n);
    append_letters(display->note, _("Overlapping:"), self->figure->clashes.overlapping);
    append_letters(display->note, _("Over the edge:"), self->figure->clashes.overhanging);
    if (display->note->len == 0)
        g_string_append(display->note, advice);
}

/* The tiles go back as they first lay, lest they give the solution away. */
static void reset(TsrMode *mode)
{
    tsr_mat_let_go(TSR_MAT(mode));
    set_table(TSR_MAT(mode), &(TsrTable){0});
    tsr_sphinx_figure_tidy_tray(TSR_MAT(mode)->figure);
}

static void leave(TsrMode *mode)
{
    tsr_mat_let_go(TSR_MAT(mode));
}

static void tsr_mat_finalize(GObject *object)
{
    g_clear_object(&PRIVATE(object)->run);
    G_OBJECT_CLASS(tsr_mat_parent_class)->finalize(object);
}

static void tsr_mat_class_init(TsrMatClass *klass)
{
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_mat_finalize;
    mode_class->get_run = get_run;
    mode_class->leave = leave;
    mode_class->reset = reset;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){can_grab, on_press, on_drag, on_release};
}

static void tsr_mat_init(TsrMat *self)
{
    self->counting = tsr_mode_new_task(self);
}

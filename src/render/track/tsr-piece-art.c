#include "tsr-piece-art.h"

#include "base/tsr-i18n.h"

#include <math.h>

/* Below these sizes a tile has no room for letters or rivets, for an outline, and for a passage. */
enum { SMALLEST_DETAILED = 11, SMALLEST_OUTLINED = 6, SMALLEST_GROOVED = 3 };
enum { SMALLEST_RIMMED = 16 }; /* and below this, none for a rim inside its outline */
enum { QUARTER_TURN = 90 };

double tsr_piece_art_get_groove(double size)
{
    return size < SMALLEST_DETAILED ? size / 3 : 2 * round(size * 0.19);
}

/* The corner between two neighbouring sides, in tile widths from the top left one. */
static TsrXY corner_between(TsrSide a, TsrSide b)
{
    return (TsrXY){a == TSR_SIDE_RIGHT || b == TSR_SIDE_RIGHT ? 1 : 0,
                   a == TSR_SIDE_DOWN || b == TSR_SIDE_DOWN ? 1 : 0};
}

TsrXY tsr_piece_art_locate(TsrVisit visit, double progress, TsrXY *heading)
{
    TsrXY in = {-tsr_side_dx(visit.from), -tsr_side_dy(visit.from)};
    TsrXY out = {tsr_side_dx(visit.to), tsr_side_dy(visit.to)};
    TsrXY entry = {visit.cell.column + (1 - in.x) / 2, visit.cell.row + (1 - in.y) / 2};

    if (tsr_visit_is_straight(visit)) {
        *heading = out;
        return (TsrXY){entry.x + out.x * progress, entry.y + out.y * progress};
    }

    /* A quarter circle of radius 1/2 that sets out along `in` and ends along `out`. */
    double sine = sin(progress * G_PI_2);
    double cosine = cos(progress * G_PI_2);
    *heading = (TsrXY){in.x * cosine + out.x * sine, in.y * cosine + out.y * sine};
    return (TsrXY){entry.x + (in.x * sine + out.x * (1 - cosine)) / 2,
                   entry.y + (in.y * sine + out.y * (1 - cosine)) / 2};
}

static TsrXY point_in(TsrRect square, double x, double y)
{
    return (TsrXY){square.x + x * square.width, square.y + y * square.height};
}

void tsr_piece_art_passages(TsrCanvas *canvas, TsrPieceKind kind, TsrRect square, double groove,
                            TsrColour colour)
{
    TsrPiece piece = {kind};
    double bank = (square.width - groove) / 2;
    gboolean across =
        tsr_piece_is_open(piece, TSR_SIDE_LEFT) && tsr_piece_is_open(piece, TSR_SIDE_RIGHT);
    gboolean down =
        tsr_piece_is_open(piece, TSR_SIDE_UP) && tsr_piece_is_open(piece, TSR_SIDE_DOWN);

    if (across)
        tsr_canvas_rectangle(canvas, (TsrRect){square.x, square.y + bank, square.width, groove},
                             colour);
    if (down)
        tsr_canvas_rectangle(canvas, (TsrRect){square.x + bank, square.y, groove, square.height},
                             colour);

    for (int side = 0; side < TSR_N_SIDES && !across && !down; side++) {
        TsrSide next = (TsrSide)((side + 1) % TSR_N_SIDES);
        TsrXY corner = corner_between((TsrSide)side, next);

        if (tsr_piece_is_open(piece, (TsrSide)side) && tsr_piece_is_open(piece, next))
            tsr_canvas_arc(canvas,
                           (TsrArc){point_in(square, corner.x, corner.y), bank, bank + groove,
                                    (side + 2) * QUARTER_TURN, QUARTER_TURN},
                           colour);
    }
}

TsrPieceLook tsr_piece_art_look_on_paper(double size)
{
    return (TsrPieceLook){MIN(size / 48, 0.8), .on_paper = TRUE};
}

/* Walls are much heavier than the outlines of tiles, so that the two are never confused. */
static double get_wall(TsrRect square)
{
    return square.width / 14;
}

/* The width between the two walls. */
static double get_clearance(TsrRect square)
{
    return tsr_piece_art_get_groove(square.width) - 1.5 * get_wall(square);
}

static void paint_passages(TsrCanvas *canvas, TsrPieceKind kind, TsrRect square, TsrPieceLook look)
{
    double groove = tsr_piece_art_get_groove(square.width);

    /* Between walls as close as these there would be nothing to see. */
    if (look.on_paper && square.width < SMALLEST_DETAILED) {
        tsr_piece_art_passages(canvas, kind, square, groove, TSR_COLOUR_INK);
    } else if (look.on_paper) {
        tsr_piece_art_passages(canvas, kind, square, groove + get_wall(square) / 2, TSR_COLOUR_INK);
        tsr_piece_art_passages(canvas, kind, square, get_clearance(square), TSR_COLOUR_GROOVE);
    } else if (square.width >= SMALLEST_GROOVED) {
        tsr_piece_art_passages(canvas, kind, square, groove, TSR_COLOUR_GROOVE);
    }
}

/* While a ball passes, gates close over the two exits that were not drawn, and then open again. */
static void paint_gates(TsrCanvas *canvas, TsrRect square, TsrVisit visit, double progress)
{
    double shut = MIN(3 * sin(progress * G_PI), 1) * 0.22;

    for (int side = 0; side < TSR_N_SIDES && shut > 0.01; side++) {
        TsrXY out = {tsr_side_dx((TsrSide)side), tsr_side_dy((TsrSide)side)};

        for (int leaf = -1; leaf <= 1 && side != (int)visit.from && side != (int)visit.to;
             leaf += 2) {
            TsrXY corners[2];

            for (int i = 0; i < 2; i++) {
                double along = 0.36 + 0.1 * i;
                double across = leaf * (0.22 - shut * i);
                corners[i] = point_in(square, 0.5 + out.x * along + out.y * across,
                                      0.5 + out.y * along + out.x * across);
            }
            tsr_canvas_rectangle(canvas, tsr_rect_around(corners, 2), TSR_COLOUR_GOAL);
        }
    }
}

/* A round chamber with the five spots of a die, which spin as a ball passes. */
static void paint_chamber(TsrCanvas *canvas, TsrRect square, TsrColour face, TsrPieceLook look)
{
    double turn = look.visit != NULL ? look.progress * G_PI : 0;
    double chamber = square.width * 0.37;
    double spot = square.width * 0.06;
    TsrColour ink = look.on_paper ? TSR_COLOUR_INK : face;

    if (look.on_paper) {
        tsr_canvas_ring(canvas, tsr_rect_centre(square), 0, chamber + get_wall(square) / 2,
                        TSR_COLOUR_INK);
        tsr_piece_art_passages(canvas, TSR_PIECE_RANDOM, square, get_clearance(square),
                               TSR_COLOUR_GROOVE);
    }
    tsr_canvas_ring(canvas, tsr_rect_centre(square), 0, chamber, TSR_COLOUR_GROOVE);
    tsr_canvas_ring(canvas, tsr_rect_centre(square), 0, spot, ink);
    for (int i = 0; i < TSR_N_SIDES; i++) {
        double angle = turn + G_PI_4 + i * G_PI_2;
        double radius = 0.2 + 0.08 * sin(turn);

        tsr_canvas_ring(canvas,
                        point_in(square, 0.5 + radius * cos(angle), 0.5 + radius * sin(angle)), 0,
                        spot, ink);
    }
    if (look.visit != NULL)
        paint_gates(canvas, square, *look.visit, look.progress);
}

static void paint_bricks(TsrCanvas *canvas, TsrRect face, double edge)
{
    enum { COURSES = 4 };

    for (int course = 0; course < COURSES; course++) {
        double top = round(face.y + face.height * course / COURSES);
        double bottom = round(face.y + face.height * (course + 1) / COURSES);

        if (course > 0)
            tsr_canvas_rectangle(canvas, (TsrRect){face.x, top, face.width, edge},
                                 TSR_COLOUR_DARK_INK);
        for (int joint = 1 + course % 2; joint < COURSES; joint += 2)
            tsr_canvas_rectangle(canvas,
                                 (TsrRect){round(face.x + face.width * joint / COURSES), top, edge,
                                           MIN(bottom, face.y + face.height) - top},
                                 TSR_COLOUR_DARK_INK);
    }
}

static void paint_rivets(TsrCanvas *canvas, TsrRect square)
{
    double size = MAX(round(square.width / 12), 1);
    double near = round(square.width / 9);
    double far = square.width - near - size;

    for (int corner = 0; corner < 4; corner++)
        tsr_canvas_rectangle(canvas,
                             (TsrRect){square.x + (corner % 2 ? far : near),
                                       square.y + (corner / 2 ? far : near), size, size},
                             TSR_COLOUR_DARK_INK);
}

/* A chequered flag, so that the Goal does not rely on colour. */
static void paint_chequers(TsrCanvas *canvas, TsrRect square)
{
    enum { CHECKS = 8 };
    double check = MAX(floor(square.width / (CHECKS + 2)), 1);
    TsrXY corner = {round(square.x + (square.width - CHECKS * check) / 2),
                    round(square.y + square.height * 0.83 - check)};

    for (int i = 0; i < CHECKS; i++)
        tsr_canvas_rectangle(
            canvas, (TsrRect){corner.x + i * check, corner.y + i % 2 * check, check, check},
            TSR_COLOUR_DARK_INK);
}

static TsrColour face_of(TsrPiece piece, gboolean lit)
{
    if (piece.hidden)
        return TSR_COLOUR_COVER; /* lighting it would show where the ball is */
    if (piece.kind == TSR_PIECE_BLOCKER)
        return TSR_COLOUR_BLOCKER;
    if (piece.kind == TSR_PIECE_START)
        return TSR_COLOUR_START;
    if (piece.kind == TSR_PIECE_GOAL)
        return TSR_COLOUR_GOAL;
    return lit ? TSR_COLOUR_LIT_TILE : TSR_COLOUR_TILE;
}

/* A guess is drawn small, on the cover. */
static TsrRect place_guess(TsrRect square)
{
    return tsr_rect_inset(square, round(square.width / 6));
}

static gboolean is_elbow(TsrPieceKind kind)
{
    return kind >= TSR_PIECE_UPPER_LEFT && kind <= TSR_PIECE_LOWER_LEFT;
}

gboolean tsr_piece_art_is_curved(TsrPieceKind kind)
{
    return is_elbow(kind) || kind == TSR_PIECE_RANDOM;
}

void tsr_piece_art_paint_curves(TsrCanvas *canvas, TsrPiece piece, TsrRect square,
                                TsrPieceLook look)
{
    if (piece.hidden && !look.uncovered)
        tsr_piece_art_paint_curves(canvas, (TsrPiece){piece.guess}, place_guess(square),
                                   (TsrPieceLook){look.edge, .on_paper = look.on_paper});
    else if (is_elbow(piece.kind))
        paint_passages(canvas, piece.kind, square, look);
    else if (piece.kind == TSR_PIECE_RANDOM && square.width >= SMALLEST_GROOVED)
        paint_chamber(canvas, square, face_of(piece, look.lit), look);
}

static void paint_inside(TsrCanvas *canvas, TsrPieceKind kind, TsrRect square, TsrPieceLook look)
{
    if (!is_elbow(kind))
        paint_passages(canvas, kind, square, look);
    if (kind == TSR_PIECE_BLOCKER && square.width >= SMALLEST_DETAILED)
        paint_bricks(canvas, tsr_rect_inset(square, look.edge), look.edge);
    else if (kind == TSR_PIECE_BLOCKER && look.on_paper)
        tsr_canvas_rectangle(canvas, square, TSR_COLOUR_INK);
    if (kind == TSR_PIECE_GOAL && square.width >= SMALLEST_DETAILED)
        paint_chequers(canvas, square);
}

/* The Start and the Goal keep their colours when they are lit, and get a bright rim instead. */
static void paint_face(TsrCanvas *canvas, TsrPiece piece, TsrRect square, TsrPieceLook look)
{
    gboolean has_rim = look.lit && !piece.hidden;
    TsrColour outline = piece.held ? TSR_COLOUR_INK : TSR_COLOUR_TILE_EDGE;

    tsr_canvas_rectangle(canvas, square, face_of(piece, look.lit));
    if (square.width < SMALLEST_OUTLINED)
        return;
    if (has_rim && square.width < SMALLEST_RIMMED)
        outline = TSR_COLOUR_LIT_TILE;
    else if (has_rim)
        tsr_canvas_frame(canvas, square, look.edge + ceil(square.width / 20), TSR_COLOUR_LIT_TILE);
    tsr_canvas_frame(canvas, square, piece.held ? 2 * look.edge : look.edge, outline);
}

void tsr_piece_art_paint(TsrCanvas *canvas, TsrPiece piece, TsrRect square, TsrPieceLook look)
{
    if (piece.kind == TSR_PIECE_NONE)
        return;

    paint_face(canvas, piece, square, look);
    if (piece.hidden && !look.uncovered)
        tsr_piece_art_paint(
            canvas, (TsrPiece){piece.guess}, place_guess(square),
            (TsrPieceLook){look.edge, .on_paper = look.on_paper, .without_curves = TRUE});
    else
        paint_inside(canvas, piece.kind, square, look);
    if (!look.without_curves)
        tsr_piece_art_paint_curves(canvas, piece, square, look);
    if (piece.pinned && square.width >= SMALLEST_DETAILED)
        paint_rivets(canvas, square);

    /* On paper the outline crosses the passages too, so that each tile can be told and cut out. */
    if (look.on_paper && square.width >= SMALLEST_DETAILED)
        tsr_canvas_frame(canvas, square, look.edge, TSR_COLOUR_TILE_EDGE);
}

void tsr_piece_art_annotate(TsrCanvas *canvas, TsrPiece piece, TsrRect square, gboolean uncovered)
{
    TsrXY above_passage = point_in(square, 0.5, 0.17);
    double size = square.width * 0.27;

    if (square.width < SMALLEST_DETAILED)
        return;
    if (piece.hidden && !uncovered) {
        if (piece.guess == TSR_PIECE_NONE)
            tsr_canvas_text(canvas, tsr_rect_centre(square), square.width * 0.6, "?",
                            TSR_COLOUR_DARK_INK);
        tsr_piece_art_annotate(canvas, (TsrPiece){piece.guess}, place_guess(square), FALSE);
        return;
    }
    /* Translators: one letter each, on the Start tile and on the Goal tile. */
    if (piece.kind == TSR_PIECE_START)
        tsr_canvas_text(canvas, above_passage, size, C_("tile", "S"), TSR_COLOUR_DARK_INK);
    if (piece.kind == TSR_PIECE_GOAL)
        tsr_canvas_text(canvas, above_passage, size, C_("tile", "G"), TSR_COLOUR_DARK_INK);
    if (piece.hidden) {
        tsr_canvas_ring(canvas, tsr_rect_centre(square), 0, size * 0.6, TSR_COLOUR_COVER);
        tsr_canvas_text(canvas, tsr_rect_centre(square), size, "?", TSR_COLOUR_DARK_INK);
    }
}

void tsr_piece_art_mark(TsrCanvas *canvas, TsrXY centre, double radius, gboolean good)
{
    static const TsrXY STROKES[2][2][2] = {
        {{{-0.4, -0.4}, {0.4, 0.4}}, {{-0.4, 0.4}, {0.4, -0.4}}},
        {{{-0.5, 0}, {-0.15, 0.4}}, {{-0.15, 0.4}, {0.5, -0.35}}},
    };

    tsr_canvas_ring(canvas, centre, 0, radius * 1.15, TSR_COLOUR_PANEL);
    tsr_canvas_ring(canvas, centre, 0, radius, good ? TSR_COLOUR_GOOD : TSR_COLOUR_BAD);
    for (int i = 0; i < 2; i++) {
        const TsrXY *ends = STROKES[good][i];

        tsr_canvas_line(canvas,
                        (TsrXY){centre.x + ends[0].x * radius, centre.y + ends[0].y * radius},
                        (TsrXY){centre.x + ends[1].x * radius, centre.y + ends[1].y * radius},
                        radius / 4, TSR_COLOUR_PANEL);
    }
}

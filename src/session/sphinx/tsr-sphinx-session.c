#include "tsr-sphinx-session.h"

#include "base/tsr-i18n.h"
#include "tsr-sphinx-draw.h"
#include "tsr-sphinx-play.h"
#include "tsr-sphinx-solver-mode.h"
#include "tsr-sphinx-tiles.h"
#include "tsr-sphinx-type.h"

enum { SECTION_PLAY, SECTION_DESIGN, SECTION_SOLVE };
enum { PAPER_SILHOUETTE, PAPER_SOLUTION, PAPER_ALL, PAPER_DISTINCT, PAPER_KIT };

struct _TsrSphinxSession {
    TsrLevelSession parent_instance;
    TsrMode *play;
    TsrSphinxTiles *tiles;
    TsrSketcher *draw;
    TsrSphinxType *type;
    TsrMode *solve;
    TsrMode *tool; /* the last of Design's three modes that was used */

    /* Properties */
    int section;
    int paper;
    gboolean is_designing;
    gboolean has_tiles;
};

G_DEFINE_FINAL_TYPE(TsrSphinxSession, tsr_sphinx_session, TSR_TYPE_LEVEL_SESSION)

/* A design that is not a silhouette yet is saved as the document's progress. */

static char *dup_progress(TsrSphinxSession *self)
{
    g_autofree char *path = NULL;
    TsrDesign design = {tsr_sphinx_tiles_get_unfinished(self->tiles)};

    g_object_get(self->type, "path", &path, NULL);
    design.drawn = tsr_sketcher_is_unfinished(self->draw) ? self->draw->sketch : NULL;
    design.typed = tsr_sketcher_is_unfinished(self->type) ? path : NULL;
    return tsr_design_dup_text(&design);
}

static void resume_design(TsrSphinxSession *self, const char *lines)
{
    g_auto(TsrDesign) design = {0};

    tsr_design_parse(&design, lines);
    tsr_sphinx_tiles_resume(self->tiles, &design.arranged);
    if (design.arranged.down != 0)
        tsr_session_set_mode(TSR_SESSION(self), self->tiles);
    if (design.drawn != NULL) {
        tsr_sketcher_take(self->draw, g_steal_pointer(&design.drawn));
        tsr_session_set_mode(TSR_SESSION(self), self->draw);
    }
    if (design.typed != NULL) {
        tsr_sphinx_type_resume(self->type, design.typed);
        tsr_session_set_mode(TSR_SESSION(self), self->type);
    }
}

/* A game opens to be played. A bare silhouette opens in whatever mode the teacher was using. */
static void load(TsrSession *session)
{
    TsrSphinxSession *self = TSR_SPHINX_SESSION(session);

    if (TSR_MAT(self->play)->table.down != 0 || TSR_IS_MAT(tsr_session_get_mode(session)))
        tsr_session_set_mode(session, self->play);
    resume_design(self, tsr_document_get_progress(tsr_session_get_document(session)));
}

/* Undo, or a pasted text, may bring a design with it. */
static void edited(TsrSession *session)
{
    const char *lines = tsr_document_get_progress(tsr_session_get_document(session));
    g_autofree char *shown = dup_progress(TSR_SPHINX_SESSION(session));

    if (*lines != '\0' && !g_str_equal(lines, shown))
        resume_design(TSR_SPHINX_SESSION(session), lines);
}

static void show(TsrSession *session, TsrDisplay *display)
{
    TsrSphinxSession *self = TSR_SPHINX_SESSION(session);
    TsrMode *mode = tsr_session_get_mode(session);
    gboolean has_tile = TSR_IS_MAT(mode) && TSR_MAT(mode)->figure->selected != TSR_NO_TILE;
    g_autofree char *lines = dup_progress(self);

    tsr_document_set_progress(tsr_session_get_document(session), lines, FALSE);
    tsr_store_int(self, &self->is_designing, mode != self->play && mode != self->solve);
    tsr_store_int(self, &self->has_tiles, TSR_IS_MAT(mode));
    if (self->is_designing) {
        self->tool = mode;
        tsr_store_int(self, &self->section, SECTION_DESIGN);
    } else {
        tsr_store_int(self, &self->section, mode == self->play ? SECTION_PLAY : SECTION_SOLVE);
    }
    tsr_level_session_set_won(TSR_LEVEL_SESSION(self),
                              mode == self->play && tsr_sphinx_play_is_won(TSR_SPHINX_PLAY(mode)));
    tsr_display_enable(display, "turn", has_tile);
    tsr_display_enable(display, "flip", has_tile);
}

static void on_section(TsrSphinxSession *self)
{
    TsrMode *const modes[] = {self->play, self->tool, self->solve};

    tsr_session_set_mode(TSR_SESSION(self), modes[self->section]);
}

static void on_turn(TsrSession *session, GVariant *points)
{
    if (g_variant_get_int32(points) % TSR_POINTS_PER_ROSE != 0)
        tsr_mat_turn(TSR_MAT(tsr_session_get_mode(session)),
                     g_variant_get_int32(points) % TSR_POINTS_PER_ROSE);
}

static void on_flip(TsrSession *session)
{
    tsr_mat_turn(TSR_MAT(tsr_session_get_mode(session)), 0);
}

/* Tiles that make a silhouette are saved as that silhouette. */
static void prepare_save(TsrSession *session)
{
    if (TSR_IS_SPHINX_TILES(tsr_session_get_mode(session)))
        tsr_sphinx_tiles_take(TSR_SPHINX_SESSION(session)->tiles);
}

static void complete_request(TsrSession *session, TsrSheetRequest *request)
{
    TsrSphinxSession *self = TSR_SPHINX_SESSION(session);

    request->as_kit = self->paper == PAPER_KIT;
    request->only_distinct = self->paper == PAPER_DISTINCT;
    request->lists_solutions =
        request->solution && (self->paper == PAPER_ALL || request->only_distinct);
    request->solution = request->solution && self->paper == PAPER_SOLUTION;
    if (request->solution || request->lists_solutions)
        tsr_sphinx_give_away(self->play);
}

static void complete_scene(TsrSession *session, TsrScene *scene)
{
    tsr_document_set_progress(scene->document, "", FALSE);
    if (!TSR_SPHINX_SESSION(session)->is_designing)
        return;
    tsr_sphinx_clear_tiles(scene->document);
    tsr_session_toast(session, _("A scene shows the finished figure, in Play"));
}

static void tsr_sphinx_session_class_init(TsrSphinxSessionClass *klass)
{
    static const char *const SECTIONS[] = {"play", "design", "solve", NULL};
    static const char *const PAPERS[] = {"silhouette", "solution", "all", "distinct", "kit", NULL};
    static const TsrAction ACTIONS[] = {
        {"turn", G_CALLBACK(on_turn), "i"}, {"flip", G_CALLBACK(on_flip)}, {NULL}};
    static const TsrProperty PROPERTIES[] = {
        TSR_CHOICE(TsrSphinxSession, section, SECTIONS, on_section),
        TSR_CHOICE(TsrSphinxSession, paper, PAPERS, NULL),
        TSR_READABLE(TsrSphinxSession, is_designing, BOOLEAN),
        TSR_READABLE(TsrSphinxSession, has_tiles, BOOLEAN),
        {NULL},
    };
    TsrSessionClass *session_class = TSR_SESSION_CLASS(klass);

    tsr_session_class_install_properties(klass, PROPERTIES);
    session_class->actions = ACTIONS;
    session_class->load = load;
    session_class->edited = edited;
    session_class->show = show;
    session_class->prepare_save = prepare_save;
    session_class->complete_request = complete_request;
    session_class->complete_scene = complete_scene;
}

static void tsr_sphinx_session_init(TsrSphinxSession *self)
{
    self->play = tsr_session_add_mode(self, TSR_TYPE_SPHINX_PLAY);
    self->tiles = tsr_session_add_mode(self, TSR_TYPE_SPHINX_TILES);
    self->draw = tsr_session_add_mode(self, TSR_TYPE_SPHINX_DRAW);
    self->type = tsr_session_add_mode(self, TSR_TYPE_SPHINX_TYPE);
    self->solve = tsr_session_add_mode(self, TSR_TYPE_SPHINX_SOLVER_MODE);
    self->tool = TSR_MODE(self->draw);
    self->paper = PAPER_SOLUTION;
}

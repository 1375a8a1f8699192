/* The Lines tab: its descriptor, and its session, whose properties are those of the line. */
#include "base/tsr-i18n.h"
#include "line/tsr-line-runs.h"
#include "line/tsr-line-sheet.h"
#include "line/tsr-line-skills.h"
#include "line/tsr-topic.h"
#include "tsr-line-modes.h"

G_DECLARE_FINAL_TYPE(TsrLineSession, tsr_line_session, TSR, LINE_SESSION, TsrSession)

struct _TsrLineSession {
    TsrSession parent_instance;
    TsrMode *step;

    /* Properties */
    int x0, y0, x1, y1;
    int ties;
    gboolean has_ties;
    gboolean y_up;
};

G_DEFINE_FINAL_TYPE(TsrLineSession, tsr_line_session, TSR_TYPE_SESSION)

static void show(TsrSession *session, TsrDisplay *display)
{
    TsrLineSession *self = TSR_LINE_SESSION(session);
    TsrSegment segment = tsr_line_segment_of(session);

    display->has_timeline = TRUE; /* or it would come and go as an end is dragged past the other */
    tsr_store_int(self, &self->x0, segment.ends[0].x);
    tsr_store_int(self, &self->y0, segment.ends[0].y);
    tsr_store_int(self, &self->x1, segment.ends[1].x);
    tsr_store_int(self, &self->y1, segment.ends[1].y);
    tsr_store_int(self, &self->ties, (int)segment.ties);
    tsr_store_int(self, &self->y_up, segment.y_up);
    tsr_store_int(self, &self->has_ties,
                  tsr_session_get_mode(session) != self->step ||
                      self->step->algorithm->data == &TSR_BRESENHAM_TOPIC);
}

static void on_written(TsrLineSession *self)
{
    TsrTies ties = self->ties == TSR_TIES_STRAIGHT ? TSR_TIES_STRAIGHT : TSR_TIES_DIAGONAL;

    tsr_line_move_to(TSR_SESSION(self),
                     (TsrSegment){{{self->x0, self->y0}, {self->x1, self->y1}}, ties, self->y_up});
}

static void on_swap_ends(TsrSession *session)
{
    TsrSegment segment = tsr_line_segment_of(session);

    tsr_line_move_to(session, tsr_segment_reverse(&segment));
}

static void follow_scene(TsrSession *session, const TsrScene *scene)
{
    g_object_set(TSR_LINE_SESSION(session)->step, "answer", "", NULL);
}

static void tsr_line_session_class_init(TsrLineSessionClass *klass)
{
    static const TsrAction ACTIONS[] = {{"swap-ends", G_CALLBACK(on_swap_ends)}, {NULL}};
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrLineSession, x0, INT, on_written),
        TSR_WRITABLE(TsrLineSession, y0, INT, on_written),
        TSR_WRITABLE(TsrLineSession, x1, INT, on_written),
        TSR_WRITABLE(TsrLineSession, y1, INT, on_written),
        TSR_WRITABLE(TsrLineSession, ties, INT, on_written),
        TSR_WRITABLE(TsrLineSession, y_up, BOOLEAN, on_written),
        TSR_READABLE(TsrLineSession, has_ties, BOOLEAN),
        {NULL},
    };

    tsr_session_class_install_properties(klass, PROPERTIES);
    TSR_SESSION_CLASS(klass)->actions = ACTIONS;
    TSR_SESSION_CLASS(klass)->show = show;
    TSR_SESSION_CLASS(klass)->follow_scene = follow_scene;
}

static void tsr_line_session_init(TsrLineSession *self)
{
    self->step = tsr_session_add_mode(self, TSR_TYPE_LINE_STEP);
    tsr_session_add_mode(self, TSR_TYPE_LINE_COMPARE);
}

static const TsrDocumentKind DOCUMENTS[] = {{tsr_line_document_get_type, "0 0 7 4\n"}, {NULL}};

static const TsrExample EXAMPLES[] = {
    {N_("A First Line"), "line/first.line"},
    {N_("Eight by Five"), "line/eight-by-five.line"},
    {N_("Across the Field"), "line/long.line"},
    {N_("Steep and Backwards"), "line/steep.line"},
    {NULL},
};

const TsrActivity TSR_LINE_ACTIVITY = {
    .id = "line",
    .title = N_("Lines"),
    .tab = "line",
    .documents = DOCUMENTS,
    .algorithms = TSR_LINE_ALGORITHMS,
    .examples = EXAMPLES,
    .fill_sheet = tsr_line_sheet_fill,
    .dup_heading = tsr_line_sheet_dup_heading,
    .get_session_type = tsr_line_session_get_type,
    .predict_advice =
        N_("To predict the next pixel, choose Step, and Bresenham’s line or the circle."),
    .skills = TSR_LINE_SKILLS,
    .generators = TSR_LINE_GENERATORS,
};

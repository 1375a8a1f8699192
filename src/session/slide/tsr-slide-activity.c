/* Slides: their descriptor, and a session with one mode. The dialog for a scene edits them. */
#include "base/tsr-i18n.h"
#include "core/tsr-session.h"
#include "slide/tsr-slide-document.h"
#include "slide/tsr-slide-runs.h"

G_DECLARE_FINAL_TYPE(TsrSlideMode, tsr_slide_mode, TSR, SLIDE_MODE, TsrMode)

struct _TsrSlideMode {
    TsrMode parent_instance;
    TsrRun *run;
};

G_DEFINE_FINAL_TYPE(TsrSlideMode, tsr_slide_mode, TSR_TYPE_MODE)

static void load(TsrMode *mode)
{
    g_clear_object(&TSR_SLIDE_MODE(mode)->run);
    TSR_SLIDE_MODE(mode)->run = mode->algorithm->run(
        mode->algorithm, tsr_session_get_document(mode->session), (TsrRunOptions){0}, NULL, NULL);
}

static TsrRun *get_run(TsrMode *mode)
{
    return TSR_SLIDE_MODE(mode)->run;
}

static void tsr_slide_mode_finalize(GObject *object)
{
    g_clear_object(&TSR_SLIDE_MODE(object)->run);
    G_OBJECT_CLASS(tsr_slide_mode_parent_class)->finalize(object);
}

static void tsr_slide_mode_class_init(TsrSlideModeClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_slide_mode_finalize;
    TSR_MODE_CLASS(klass)->id = "show";
    TSR_MODE_CLASS(klass)->load = load;
    TSR_MODE_CLASS(klass)->edited = load;
    TSR_MODE_CLASS(klass)->get_run = get_run;
}

static void tsr_slide_mode_init(TsrSlideMode *self)
{
}

G_DECLARE_FINAL_TYPE(TsrSlideSession, tsr_slide_session, TSR, SLIDE_SESSION, TsrSession)

struct _TsrSlideSession {
    TsrSession parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrSlideSession, tsr_slide_session, TSR_TYPE_SESSION)

static void tsr_slide_session_class_init(TsrSlideSessionClass *klass)
{
}

static void tsr_slide_session_init(TsrSlideSession *self)
{
    tsr_session_add_mode(self, tsr_slide_mode_get_type());
}

static char *dup_heading(TsrDocument *document)
{
    return g_strdup(_("Slide"));
}

static const TsrDocumentKind DOCUMENTS[] = {{tsr_slide_document_get_type, ""}, {NULL}};
static const TsrExample EXAMPLES[] = {{N_("Ways to Write"), "slide/ways-to-write.slide"}, {NULL}};

const TsrActivity TSR_SLIDE_ACTIVITY = {
    .id = "slide",
    .title = N_("Slide"),
    .tab = "slide",
    .is_only_in_lessons = TRUE,
    .documents = DOCUMENTS,
    .algorithms = TSR_SLIDE_ALGORITHMS,
    .examples = EXAMPLES,
    .fill_sheet = tsr_slide_sheet_fill,
    .dup_heading = dup_heading,
    .get_session_type = tsr_slide_session_get_type,
    .predict_advice = N_("A slide has no steps to predict."),
};

#include "tsr-page-private.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "tsr-dialogs.h"
#include "tsr-toast.h"

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrPage, tsr_page, ADW_TYPE_BIN)

enum { PROP_VIEW = 1, PROP_STATUS, PROP_CONTROLS };

static guint changed_signal;
static guint job_started_signal;
static guint document_offered_signal;

TsrPagePrivate *tsr_page_get_private(TsrPage *self)
{
    return tsr_page_get_instance_private(self);
}

/* The question comes first, since while it waits the answers are hidden. */
static void bring_up_to_date(TsrPage *self)
{
    const TsrPagePrivate *priv = tsr_page_get_private(self);

    if (priv->quiz != NULL)
        tsr_quiz_follow(priv->quiz, priv->stepper);
    TSR_PAGE_GET_CLASS(self)->refresh(self);
}

void tsr_page_refresh(TsrPage *self)
{
    TsrPagePrivate *priv = tsr_page_get_private(self);
    const TsrStepper *before = priv->stepper;

    if (priv->settling || priv->stepper == NULL)
        return;
    bring_up_to_date(self);
    if (priv->quiz != NULL && priv->stepper != before)
        bring_up_to_date(self);
    if (priv->step_awaited && tsr_stepper_get_length(priv->stepper) > 0) {
        priv->step_awaited = FALSE;
        tsr_stepper_seek(priv->stepper, priv->wanted_step);
    }
    tsr_figure_view_redraw(priv->view);
    g_signal_emit(self, changed_signal, 0);
}

static void on_document_changed(TsrPage *self)
{
    TsrPagePrivate *priv = tsr_page_get_private(self);

    priv->step_awaited = FALSE;
    priv->settling = TRUE;
    if (TSR_PAGE_GET_CLASS(self)->edited != NULL)
        TSR_PAGE_GET_CLASS(self)->edited(self);
    priv->settling = FALSE;
    tsr_page_refresh(self);
}

static void on_document_notify(TsrPage *self)
{
    g_signal_emit(self, changed_signal, 0);
}

TsrDocument *tsr_page_get_document(TsrPage *self)
{
    return tsr_page_get_private(self)->document;
}

void tsr_page_load(TsrPage *self, TsrDocument *document, const TsrScene *scene)
{
    TsrPagePrivate *priv = tsr_page_get_private(self);

    priv->revealed = FALSE;
    g_free(priv->stock_name);
    priv->stock_name =
        tsr_document_get_file(document) == NULL ? g_strdup(tsr_document_get_name(document)) : NULL;
    g_set_object(&priv->document, document);
    g_signal_group_set_target(priv->document_signals, document);
    priv->from_lesson = priv->step_awaited = scene != NULL;
    priv->wanted_step = scene != NULL ? scene->step : 0;

    priv->settling = TRUE;
    TSR_PAGE_GET_CLASS(self)->load(self);
    if (scene != NULL)
        TSR_PAGE_GET_CLASS(self)->follow_scene(self, scene);
    priv->settling = FALSE;
    tsr_page_refresh(self);
}

void tsr_page_set_document(TsrPage *self, TsrDocument *document)
{
    tsr_page_load(self, document, NULL);
}

gboolean tsr_page_has_stock_name(TsrPage *self)
{
    const TsrPagePrivate *priv = tsr_page_get_private(self);

    return priv->stock_name != NULL &&
           g_strcmp0(priv->stock_name, tsr_document_get_name(priv->document)) == 0;
}

gboolean tsr_page_get_hide_answers(TsrPage *self)
{
    const TsrPagePrivate *priv = tsr_page_get_private(self);

    if (tsr_quiz_get_question(priv->quiz) != NULL)
        return tsr_quiz_is_waiting(priv->quiz);
    return priv->hide_answers && !priv->revealed;
}

void tsr_page_set_hide_answers(TsrPage *self, gboolean hide_answers)
{
    tsr_page_get_private(self)->hide_answers = hide_answers;
    tsr_page_get_private(self)->revealed = FALSE;
    tsr_page_refresh(self);
}

gboolean tsr_page_hides_outcome(TsrPage *self)
{
    return tsr_page_get_hide_answers(self) || tsr_page_get_private(self)->secret_outcome;
}

void tsr_page_keep_outcome_secret(TsrPage *self, gboolean secret)
{
    tsr_page_get_private(self)->secret_outcome = secret;
}

void tsr_page_reveal(TsrPage *self)
{
    tsr_page_get_private(self)->revealed = TRUE;
    tsr_page_refresh(self);
}

gboolean tsr_page_conceal(TsrPage *self)
{
    TsrPagePrivate *priv = tsr_page_get_private(self);
    gboolean was_revealed = priv->hide_answers && priv->revealed;

    tsr_page_set_hide_answers(self, priv->hide_answers);
    return was_revealed;
}

TsrStepper *tsr_page_get_stepper(TsrPage *self)
{
    return tsr_page_get_private(self)->stepper;
}

void tsr_page_take_stepper(TsrPage *self, gpointer stepper)
{
    TsrPagePrivate *priv = tsr_page_get_private(self);

    g_signal_group_set_target(priv->stepper_signals, stepper);
    g_clear_object(&priv->stepper);
    priv->stepper = TSR_STEPPER(stepper);
}

TsrHistory *tsr_page_get_history(TsrPage *self, gboolean for_redo)
{
    const TsrPageClass *klass = TSR_PAGE_GET_CLASS(self);

    return klass->get_history != NULL
               ? klass->get_history(self, for_redo)
               : tsr_document_get_history(tsr_page_get_private(self)->document);
}

TsrFigureView *tsr_page_get_view(TsrPage *self)
{
    return tsr_page_get_private(self)->view;
}

GtkWidget *tsr_page_get_controls(TsrPage *self)
{
    return tsr_page_get_private(self)->controls;
}

GActionMap *tsr_page_get_actions(TsrPage *self)
{
    return G_ACTION_MAP(tsr_page_get_private(self)->actions);
}

void tsr_page_enable_action(TsrPage *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(tsr_page_get_actions(self), name)), enabled);
}

void tsr_page_set_action_state(TsrPage *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(tsr_page_get_actions(self), name)), state);
}

void tsr_page_offer_document(TsrPage *self, TsrDocument *document)
{
    g_signal_emit(self, document_offered_signal, 0, document);
}

void tsr_page_copy(TsrPage *self)
{
    const TsrPageClass *klass = TSR_PAGE_GET_CLASS(self);
    g_autofree char *part = klass->copy_part != NULL ? klass->copy_part(self) : NULL;
    g_autofree char *whole =
        part == NULL ? tsr_document_to_text(tsr_page_get_private(self)->document) : NULL;

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), part != NULL ? part : whole);
    tsr_page_show_toast(self, _("Copied as text"));
}

void tsr_page_paste(TsrPage *self, TsrDocument *pasted)
{
    const TsrPageClass *klass = TSR_PAGE_GET_CLASS(self);
    TsrDocument *document = tsr_page_get_private(self)->document;

    if (klass->paste_part == NULL || !klass->paste_part(self, pasted))
        tsr_document_apply(document, tsr_document_move_replace(document, pasted));
    tsr_page_report_warnings(self, pasted);
}

void tsr_page_report_warnings(TsrPage *self, TsrDocument *document)
{
    enum { MAX_LISTED = 100 };
    const TsrWarnings *warnings = tsr_document_get_warnings(document);
    g_autofree char *text = tsr_warnings_dup_text(warnings, MAX_LISTED);

    if (warnings->len == 1)
        tsr_page_show_toast(self, text);
    else if (warnings->len > 1)
        tsr_dialogs_show_error(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                               _("Check These Lines"), text);
}

void tsr_page_reset(TsrPage *self)
{
    tsr_page_get_private(self)->revealed = FALSE;
    tsr_figure_view_zoom(tsr_page_get_private(self)->view, 0);
    TSR_PAGE_GET_CLASS(self)->reset(self);
    tsr_page_refresh(self);
}

void tsr_page_prepare_save(TsrPage *self)
{
    if (TSR_PAGE_GET_CLASS(self)->prepare_save != NULL)
        TSR_PAGE_GET_CLASS(self)->prepare_save(self);
}

const char *tsr_page_take_note_of_save(TsrPage *self)
{
    return TSR_PAGE_GET_CLASS(self)->saved != NULL ? TSR_PAGE_GET_CLASS(self)->saved(self) : NULL;
}

TsrSheetRequest tsr_page_make_request(TsrPage *self)
{
    const TsrPagePrivate *priv = tsr_page_get_private(self);
    TsrSheetRequest request = {tsr_document_duplicate(priv->document),
                               !tsr_page_get_hide_answers(self),
                               .step = tsr_stepper_get_position(priv->stepper)};

    if (TSR_PAGE_GET_CLASS(self)->complete_request != NULL)
        TSR_PAGE_GET_CLASS(self)->complete_request(self, &request);
    return request;
}

void tsr_page_show_job(TsrPage *self, TsrJob *job, const char *label)
{
    g_signal_emit(self, job_started_signal, 0, job, label);
}

void tsr_page_show_toast(TsrPage *self, const char *text)
{
    tsr_toast_show(GTK_WIDGET(self), text);
}

static void tsr_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    TsrPagePrivate *priv = tsr_page_get_private(TSR_PAGE(object));

    if (id == PROP_VIEW)
        priv->view = g_value_get_object(value); /* a descendant, so it needs no reference */
    else if (id == PROP_STATUS)
        priv->status = g_value_get_object(value);
    else
        priv->controls = g_object_ref_sink(g_value_get_object(value));
}

void tsr_page_keep_ticking(TsrPage *self, GSourceFunc tick)
{
    enum { MILLISECONDS = 100 };
    TsrPagePrivate *priv = tsr_page_get_private(self);

    if (tick == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        g_clear_handle_id(&priv->ticker, g_source_remove);
    else if (priv->ticker == 0)
        priv->ticker = g_timeout_add(MILLISECONDS, tick, self);
}

static void tsr_page_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tsr_page_parent_class)->unmap(widget);
    tsr_page_keep_ticking(TSR_PAGE(widget), NULL);
}

static void tsr_page_dispose(GObject *object)
{
    TsrPagePrivate *priv = tsr_page_get_private(TSR_PAGE(object));

    g_clear_handle_id(&priv->ticker, g_source_remove);
    g_clear_object(&priv->document_signals);
    g_clear_object(&priv->stepper_signals);
    g_clear_object(&priv->stepper);
    g_clear_object(&priv->quiz);
    g_clear_object(&priv->document);
    g_clear_pointer(&priv->stock_name, g_free);
    g_clear_object(&priv->controls);
    g_clear_object(&priv->actions);
    G_OBJECT_CLASS(tsr_page_parent_class)->dispose(object);
}

static void tsr_page_class_init(TsrPageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

    g_type_ensure(TSR_TYPE_STATUS_BAR);
    object_class->set_property = tsr_page_set_property;
    object_class->dispose = tsr_page_dispose;
    GTK_WIDGET_CLASS(klass)->unmap = tsr_page_unmap;
    g_object_class_install_property(
        object_class, PROP_VIEW,
        g_param_spec_object("view", NULL, NULL, TSR_TYPE_FIGURE_VIEW, flags));
    g_object_class_install_property(
        object_class, PROP_CONTROLS,
        g_param_spec_object("controls", NULL, NULL, GTK_TYPE_WIDGET, flags));
    g_object_class_install_property(
        object_class, PROP_STATUS,
        g_param_spec_object("status", NULL, NULL, TSR_TYPE_STATUS_BAR, flags));
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    job_started_signal =
        g_signal_new("job-started", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 2, TSR_TYPE_JOB, G_TYPE_STRING);
    document_offered_signal =
        g_signal_new("document-offered", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, TSR_TYPE_DOCUMENT);
}

static void tsr_page_init(TsrPage *self)
{
    TsrPagePrivate *priv = tsr_page_get_private(self);

    priv->actions = g_simple_action_group_new();
    priv->document_signals = g_signal_group_new(TSR_TYPE_DOCUMENT);
    priv->stepper_signals = g_signal_group_new(TSR_TYPE_STEPPER);
    /* After the document's stepper, if that follows it by itself. */
    g_signal_group_connect_data(priv->document_signals, "changed", G_CALLBACK(on_document_changed),
                                self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_group_connect_swapped(priv->document_signals, "notify", G_CALLBACK(on_document_notify),
                                   self);
    g_signal_group_connect_swapped(priv->stepper_signals, "changed", G_CALLBACK(tsr_page_refresh),
                                   self);
}

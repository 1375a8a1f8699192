#include "tsr-level-session.h"

#include "tsr-catalogue.h"
#include "tsr-examples.h"

typedef struct {
    /* The puzzle that was last won, and what the catalogue said of it, as asking takes a while. */
    TsrDocument *won;
    gboolean is_level;
    char *next;

    /* Properties */
    gboolean offers_next;
} TsrLevelSessionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrLevelSession, tsr_level_session, TSR_TYPE_SESSION)

#define PRIVATE(self) ((TsrLevelSessionPrivate *)tsr_level_session_get_instance_private(self))

static void look_up(TsrLevelSession *self, TsrDocument *document)
{
    TsrLevelSessionPrivate *priv = PRIVATE(self);
    const TsrCatalogue *catalogue = tsr_session_get_activity(TSR_SESSION(self))->catalogue;
    g_autoptr(TsrDocument) unplayed = tsr_catalogue_dup_unplayed(catalogue, document);

    if (priv->won != NULL && tsr_document_equal(priv->won, unplayed))
        return;
    g_set_object(&priv->won, unplayed);
    g_free(priv->next);
    priv->is_level = tsr_catalogue_find(catalogue, unplayed,
                                        tsr_session_hides_answers(TSR_SESSION(self)), &priv->next);
}

/* A lesson and an assignment have their own order, so they offer nothing. */
void tsr_level_session_set_won(TsrLevelSession *self, gboolean is_won)
{
    TsrLevelSessionPrivate *priv = PRIVATE(self);
    TsrDocument *document = tsr_session_get_document(TSR_SESSION(self));
    gboolean counts = is_won && !tsr_session_is_from_lesson(TSR_SESSION(self)) &&
                      !tsr_session_is_task(TSR_SESSION(self));

    if (counts)
        look_up(self, document);
    tsr_store_int(self, &priv->offers_next, counts && priv->next != NULL);

    /* Nothing in a level is the user's own, unless they have saved it as a file. */
    if (counts && priv->is_level && tsr_document_get_file(document) == NULL)
        tsr_document_mark_spent(document);
}

static void on_next_level(TsrLevelSession *self)
{
    g_autoptr(TsrDocument) next = tsr_examples_load(PRIVATE(self)->next);

    tsr_session_offer(TSR_SESSION(self), next);
}

static void tsr_level_session_constructed(GObject *object)
{
    static const TsrAction ACTIONS[] = {
        {"next-level", G_CALLBACK(on_next_level), .enabled = "offers-next"}, {NULL}};

    G_OBJECT_CLASS(tsr_level_session_parent_class)->constructed(object);
    tsr_actions_add(tsr_session_get_actions(TSR_SESSION(object)), ACTIONS, object);
}

static void tsr_level_session_finalize(GObject *object)
{
    TsrLevelSessionPrivate *priv = PRIVATE(TSR_LEVEL_SESSION(object));

    g_clear_object(&priv->won);
    g_free(priv->next);
    G_OBJECT_CLASS(tsr_level_session_parent_class)->finalize(object);
}

static void tsr_level_session_class_init(TsrLevelSessionClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrLevelSessionPrivate, offers_next, BOOLEAN), {NULL}};

    G_OBJECT_CLASS(klass)->constructed = tsr_level_session_constructed;
    G_OBJECT_CLASS(klass)->finalize = tsr_level_session_finalize;
    tsr_properties_install(klass, PROPERTIES, TsrLevelSession_private_offset, NULL);
}

static void tsr_level_session_init(TsrLevelSession *self)
{
}

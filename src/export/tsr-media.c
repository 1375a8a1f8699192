#include "tsr-media.h"

#include "assignment/tsr-assignment.h"
#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-animation.h"
#include "tsr-slides.h"
#include "tsr-snapshot.h"
#include "web/tsr-homework-page.h"
#include "web/tsr-player-page.h"

const char *const TSR_MEDIUM_SUFFIXES[] = {".html", ".pdf", ".gif", ".svg", ".png", NULL};

gboolean tsr_medium_find(const char *name, TsrMedium *medium, GError **error)
{
    for (*medium = 0; *medium < TSR_N_MEDIA; ++*medium)
        if (tsr_name_has_suffix(name, TSR_MEDIUM_SUFFIXES[*medium]))
            return TRUE;

    g_autofree char *suffixes = g_strjoinv(", ", (GStrv)TSR_MEDIUM_SUFFIXES);
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                _("%s: the name must end in one of these: %s"), name, suffixes);
    return FALSE;
}

/* The last step of the run, or the first frame of the last scene, on a usual screen. */
static GBytes *write_picture(TsrSnapshotFunc *take, const TsrExportOrder *order, char **note,
                             TsrJob *job, GError **error)
{
    static const TsrScreen SCREEN = {960, 600, 15, TSR_PALETTE_LIGHT, .density = 2};
    g_autoptr(TsrScene) last = order->scene != NULL ? tsr_scene_copy(order->scene) : NULL;
    TsrExportOrder one = {last, order->document};

    if (last != NULL)
        last->step = last->until;
    else
        one.first_scene = one.last_scene =
            MAX(order->first_scene,
                MIN(order->last_scene, tsr_lesson_count(TSR_LESSON(order->document)) - 1));

    g_autoptr(TsrStoryboard) storyboard = tsr_storyboard_new(&one, job);
    const TsrFrame *frame = tsr_storyboard_next(storyboard);

    return tsr_storyboard_finish(storyboard, note, error) ? take(&SCREEN, frame->figure, error)
                                                          : NULL;
}

GBytes *tsr_medium_write(TsrMedium medium, const TsrExportOrder *order, char **note, TsrJob *job,
                         GError **error)
{
    static TsrMediumFunc *const PLAYERS[] = {tsr_player_page_write, tsr_slides_write,
                                             tsr_animation_write};

    if (TSR_IS_ASSIGNMENT(order->document) && medium == TSR_MEDIUM_PAGE)
        return tsr_homework_page_write(order, note, job, error);
    if (TSR_IS_ASSIGNMENT(order->document)) {
        g_set_error_literal(
            error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
            _("An assignment exports only as a web page, with a name that ends in .html. For paper, print it."));
        return NULL;
    }
    if (medium < G_N_ELEMENTS(PLAYERS))
        return PLAYERS[medium](order, note, job, error);
    return write_picture(medium == TSR_MEDIUM_SVG ? tsr_snapshot_dup_svg : tsr_snapshot_dup_png,
                         order, note, job, error);
}

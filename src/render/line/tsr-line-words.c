/* The picture in words, for a screen reader. */
#include "tsr-line-scene.h"

#include "tsr-i18n.h"

void tsr_line_scene_tell(const TsrScene *base, GString *words)
{
    const TsrLineScene *scene = (const TsrLineScene *)base;
    const TsrPixel *ends = scene->segment.ends;
    guint n_drawn = scene->dots != NULL ? MIN(scene->n_dots, scene->dots->len)
                    : scene->blank      ? 0
                                        : scene->step + 1;

    if (scene->guide == TSR_GUIDE_LINE)
        tsr_scene_say(words, _("A line from (%d, %d) to (%d, %d)."), ends[0].x, ends[0].y,
                      ends[1].x, ends[1].y);
    else if (scene->guide == TSR_GUIDE_CIRCLE)
        tsr_scene_say(words, _("A circle round (%d, %d), through (%d, %d)."), ends[0].x, ends[0].y,
                      ends[1].x, ends[1].y);
    if (n_drawn > 0) {
        TsrPixel last = scene->dots != NULL ? g_array_index(scene->dots, TsrDot, n_drawn - 1).pixel
                                            : tsr_segment_walk(&scene->segment, scene->step).pixel;
        tsr_scene_say(words, _("Pixels drawn: %u, the last at (%d, %d)."), n_drawn, last.x, last.y);
    }
}

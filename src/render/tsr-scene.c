#include "tsr-scene.h"

#include "tsr-choices.h"

#include <math.h>

enum { HAIRLINES_PER_EM = 14, BUTTON_ROOM_EMS = 6 };

TsrScene tsr_scene(const TsrSceneClass *klass)
{
    return (TsrScene){klass, TSR_COLOUR_BACKGROUND, TSR_VIEWPORT_INIT, FALSE, 1};
}

void tsr_scene_fit(TsrScene *scene, TsrRect area, double em)
{
    scene->em = em;
    scene->bounds = area;
    if (scene->quiz != NULL && scene->klass->has_buttons)
        area.width -= MIN(ceil(BUTTON_ROOM_EMS * em), area.width / 2);
    if (scene->klass->fit != NULL)
        scene->klass->fit(scene, area);
}

TsrCell tsr_scene_get_place(const TsrScene *scene, guint choice)
{
    return tsr_quiz_get_question(scene->quiz)->choices[choice].place;
}

double tsr_scene_get_hairline(const TsrScene *scene)
{
    return scene->em / HAIRLINES_PER_EM;
}

void tsr_scene_paint(const TsrScene *scene, TsrCanvas *canvas)
{
    if (scene->klass->paint != NULL)
        scene->klass->paint(scene, canvas);
}

void tsr_scene_annotate(const TsrScene *scene, TsrCanvas *canvas)
{
    if (scene->klass->annotate != NULL)
        scene->klass->annotate(scene, canvas);
    tsr_choices_annotate(scene, canvas);
}

void tsr_scene_say(GString *words, const char *format, ...)
{
    va_list arguments;

    g_string_append(words, words->len > 0 ? " " : "");
    va_start(arguments, format);
    g_string_append_vprintf(words, format, arguments);
    va_end(arguments);
}

#include "tsr-goalless.h"

#include "tsr-lesson.h"

static gboolean is_goalless(TsrDocument *document)
{
    return TSR_IS_TAQUIN_DOCUMENT(document) &&
           tsr_taquin_document_get_goalless_line(TSR_TAQUIN_DOCUMENT(document)) > 0;
}

TsrTaquinDocument *tsr_find_goalless(TsrDocument *document, guint *scene)
{
    TsrLesson *lesson = TSR_IS_LESSON(document) ? TSR_LESSON(document) : NULL;
    guint number = 0;

    while (lesson != NULL && number < tsr_lesson_count(lesson) && !is_goalless(document))
        document = tsr_lesson_get_scene(lesson, number++)->document;
    if (scene != NULL)
        *scene = number;
    return is_goalless(document) ? TSR_TAQUIN_DOCUMENT(document) : NULL;
}

#include "round-trip.h"

#include "assignment/tsr-assignment.h"
#include "class-work.h"
#include "classroom/tsr-goalless.h"
#include "classroom/tsr-lesson.h"
#include "document/tsr-activity.h"
#include "taquin/format/tsr-batch-format.h"
#include "taquin/format/tsr-keys-format.h"
#include "tsr-screen.h"
#include "tsr-sheets.h"

enum { WIDTH = 160, HEIGHT = 100, EM = 8, MAX_FIGURES = 3 };

/* Returns its checksum and its words. The first algorithm of each activity needs no solver. */
static char *draw(TsrDocument *document, const char *input, guint step)
{
    const TsrAlgorithm *first = tsr_activity_of(document)->algorithms;
    g_autoptr(TsrRun) run =
        first->run(first, document, (TsrRunOptions){.input = input}, NULL, NULL);
    g_autoptr(TsrIndexedCanvas) buffer = tsr_indexed_canvas_new();
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    TsrScreen screen = {WIDTH, HEIGHT, EM};

    tsr_stepper_seek(tsr_run_get_stepper(run), step);

    TsrFigure *figure = tsr_run_draw(run);
    tsr_screen_draw(&screen, tsr_screen_fit(&screen, figure), figure, buffer, cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    char *checksum =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(surface),
                                    (gsize)cairo_image_surface_get_stride(surface) * HEIGHT);
    cairo_surface_destroy(surface);

    g_autoptr(TsrStep) words = tsr_run_describe(run);
    g_autofree char *picture = checksum;

    g_assert_true(g_utf8_validate(words->why, -1, NULL));
    return g_strconcat(picture, words->why, NULL);
}

/* What a user would see of it. */
static char *look_at(TsrDocument *document)
{
    if (TSR_IS_ASSIGNMENT(document))
        return tsr_document_dup_remarks(document);

    GString *seen = g_string_new(NULL);
    g_autofree char *remarks = tsr_document_dup_remarks(document);
    g_autofree char *whole = TSR_IS_LESSON(document) ? NULL : draw(document, NULL, TSR_LAST_STEP);

    g_string_printf(seen, "%s\n%s\n", remarks, whole != NULL ? whole : "");
    for (guint i = 0; whole == NULL && i < MIN(tsr_lesson_count(TSR_LESSON(document)), MAX_FIGURES);
         i++) {
        const TsrScene *scene = tsr_lesson_get_scene(TSR_LESSON(document), i);
        g_autofree char *figure = draw(scene->document, scene->input, scene->step);

        g_string_append_printf(seen, "%s %u %u %s\n", figure, scene->until, scene->options,
                               scene->caption != NULL ? scene->caption : "");
    }
    return g_string_free(seen, FALSE);
}

static void assert_clear(const GError *error, const char *name)
{
    guint line = 0;

    g_assert_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT);
    g_assert_true(g_str_has_prefix(error->message, name));
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    g_assert_cmpstr(tsr_error_get_problem(error, &line), !=, "");
    g_assert_cmpuint(line, >=, 1);
}

static void save_and_load(TsrDocument *document, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = tsr_document_to_text(document);
    g_autoptr(TsrDocument) again =
        tsr_document_parse_text(G_OBJECT_TYPE(document), text, name, &error);

    g_assert_no_error(error);
    g_autofree char *second = tsr_document_to_text(again);
    g_assert_cmpstr(second, ==, text);
    g_assert_cmpstr(tsr_document_get_name(again), ==, tsr_document_get_name(document));

    g_autoptr(TsrDocument) copy = tsr_document_copy(document);
    g_assert_true(tsr_document_equal(copy, document));

    /* The text of a recording leaves out its ignored keys, which are steps too. */
    g_autofree char *seen = look_at(document);
    if (!tsr_document_get_file_is_raw(document)) {
        g_autofree char *seen_again = look_at(again);
        g_assert_cmpstr(seen_again, ==, seen);
    } else {
        const TsrRawFormat *raw = TSR_DOCUMENT_GET_CLASS(document)->raw;
        g_autoptr(GBytes) keys = raw->write(document, NULL);
        g_autoptr(TsrDocument) replayed =
            tsr_activity_parse_any(keys, TSR_KEYS_FILE_NAME, NULL, NULL);
        g_autoptr(GBytes) same = raw->write(replayed, NULL);

        g_assert_true(g_bytes_equal(keys, same));
    }
}

void check_round_trip(const char *name, GBytes *bytes)
{
    if (check_class_work(name, bytes))
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(TsrDocument) document = tsr_activity_parse_any(bytes, name, NULL, &error);

    /* A file with no suffix may also be given as a batch of taquins. */
    if (tsr_activity_type_for_name(name) == G_TYPE_NONE) {
        g_autoptr(GError) refusal = NULL;
        g_autoptr(GPtrArray) warnings = tsr_warnings_new();
        g_autoptr(GArray) batch =
            tsr_batch_format_read(bytes, name, &(TsrGoal){TSR_GOAL_SPIRAL}, warnings, &refusal);

        if (batch == NULL)
            assert_clear(refusal, name);
    }
    if (document == NULL) {
        assert_clear(error, name);
        return;
    }
    for (TsrTaquinDocument *taquin; (taquin = tsr_find_goalless(document, NULL)) != NULL;)
        if (!tsr_taquin_document_give_goal(taquin, &(TsrGoal){TSR_GOAL_SPIRAL}, NULL))
            return;
    save_and_load(document, name);
}

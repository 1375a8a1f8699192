#include "tsr-lesson-format.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"

#define END_WORD "end"

enum { FIRST_PROSE_KEY = 12, FIRST_REPEATED_KEY = 18 };

static const char *const KEYS[] = {
    "document", "algorithm", "step",   "until", "options", "zoom",    "seed",    "node",
    "beside",   "limit",     "weight", "view",  "scene",   "input",   "caption", "note",
    "question", "why",       "right",  "wrong", "ink",     TSR_QUOTE, NULL};

/* In the order of their bits. */
static const char *const OPTIONS[] = {"predict", "hide-answers", "inspector", "skip", NULL};

const TsrSyntax TSR_LESSON_SYNTAX = {.keys = KEYS, .prose_keys = KEYS + FIRST_PROSE_KEY};

/* Reading. Each of these leaves its result alone if the scene has no such line. */

static gboolean read_step(const TsrSection *section, const char *key, guint *step, GError **error)
{
    const TsrLine *line = tsr_section_get(section, key);

    if (line == NULL)
        return TRUE;
    if (line->n_words == 1 && g_ascii_strcasecmp(line->words[0], END_WORD) == 0) {
        *step = TSR_LAST_STEP;
        return TRUE;
    }
    return tsr_section_read_number(section, key, 0, G_MAXUINT32, step, NULL) ||
           tsr_reader_fail(section->reader, line, error, _("“%s:” needs a whole number, or “end”"),
                           key);
}

static gboolean read_zoom(const TsrSection *section, int *zoom, GError **error)
{
    const TsrLine *line = tsr_section_get(section, "zoom");

    return line == NULL ||
           (line->n_words == 1 &&
            tsr_word_to_int(line->words[0], -TSR_SCENE_MAX_ZOOM, TSR_SCENE_MAX_ZOOM, zoom)) ||
           tsr_reader_fail(section->reader, line, error,
                           _("“zoom:” needs a whole number from -%d to %d"), TSR_SCENE_MAX_ZOOM,
                           TSR_SCENE_MAX_ZOOM);
}

static gboolean read_algorithm(const TsrSection *section, TsrScene *scene, GError **error)
{
    const TsrLine *line = tsr_section_get(section, "algorithm");
    const TsrAlgorithm *table = tsr_activity_of(scene->document)->algorithms;
    g_auto(GStrv) ids = tsr_algorithm_list_ids(table);
    int index = 0;
    gboolean is_known = line == NULL || tsr_reader_choose(section->reader, line,
                                                          (const char *const *)ids, &index, error);

    scene->algorithm = &table[index];
    return is_known;
}

static gboolean read_search_options(const TsrSection *section, TsrScene *scene, GError **error)
{
    for (TsrSearchOption option = 0; option < TSR_N_OPTIONS; option++) {
        const TsrLine *line = tsr_section_get(section, TSR_SEARCH_OPTION_KEYS[option]);

        if (line == NULL)
            continue;

        g_autofree char *text = g_strjoinv(" ", line->words);
        g_autofree char *problem =
            tsr_search_options_read(&scene->search, option, text, scene->algorithm,
                                    tsr_activity_of(scene->document)->algorithms);
        if (problem != NULL)
            /* Translators: the second %s says why, as in "it needs a whole number". */
            return tsr_reader_fail(section->reader, line, error, _("“%s:” is wrong here: %s"),
                                   line->key, problem);
    }
    return TRUE;
}

static gboolean read_question(const TsrSection *section, TsrScene *scene, GError **error)
{
    const TsrLine *prompt = tsr_section_get(section, "question");
    const TsrLine *reason = tsr_section_get(section, "why");
    const TsrLine *blamed = prompt != NULL ? prompt : reason;

    tsr_scene_set_question(scene, prompt != NULL ? prompt->text : "",
                           reason != NULL ? reason->text : "");
    for (guint i = 0; i < section->lines->len; i++) {
        const TsrLine *line = section->lines->pdata[i];

        if (!g_str_equal(line->key, "right") && !g_str_equal(line->key, "wrong"))
            continue;
        if (scene->question->n_choices == TSR_SCENE_MAX_CHOICES)
            return tsr_reader_fail(section->reader, line, error,
                                   _("a question can have at most %d answers"),
                                   TSR_SCENE_MAX_CHOICES);
        if (!tsr_section_check_length(section, line, error))
            return FALSE;
        tsr_scene_add_choice(scene, line->text, g_str_equal(line->key, "right"));
        blamed = blamed != NULL ? blamed : line;
    }
    if (blamed == NULL)
        g_clear_pointer(&scene->question, tsr_question_free);
    else if (tsr_scene_check_question(scene) != NULL)
        return tsr_reader_fail(section->reader, blamed, error, "%s",
                               tsr_scene_check_question(scene));
    return tsr_section_check_length(section, prompt, error) &&
           tsr_section_check_length(section, reason, error);
}

static gboolean read_ink(const TsrSection *section, TsrScene *scene, GError **error)
{
    for (guint i = 0; i < section->lines->len; i++) {
        const TsrLine *line = section->lines->pdata[i];

        if (!g_str_equal(line->key, "ink"))
            continue;

        TsrInk *more = tsr_ink_with_text(scene->ink, line->text);
        if (more == NULL)
            return tsr_reader_fail(section->reader, line, error,
                                   _("“ink:” needs “pen” or “highlighter”, and pairs of numbers"));
        tsr_ink_unref(scene->ink);
        scene->ink = more;
        if (tsr_ink_is_past_limits(more))
            return tsr_reader_fail(section->reader, line, error,
                                   _("the limits of a scene’s ink are %d strokes and %d points"),
                                   TSR_INK_MAX_STROKES, TSR_INK_MAX_POINTS);
    }
    return TRUE;
}

static gboolean read_scene(const TsrSection *section, TsrScene *scene, GError **error)
{
    const TsrLine *input = tsr_section_get(section, "input");

    scene->document = tsr_section_read_document(section, error);
    if (scene->document == NULL || !read_algorithm(section, scene, error) ||
        !read_step(section, "step", &scene->step, error))
        return FALSE;
    scene->until = scene->step;
    if (!read_step(section, "until", &scene->until, error))
        return FALSE;
    if (scene->until < scene->step)
        return tsr_reader_fail(section->reader, tsr_section_get(section, "until"), error,
                               _("“until:” is before “step:”"));
    if (input != NULL)
        tsr_scene_set_input(scene, input->text);
    if (section->comments->len > 0)
        scene->comments = g_strdup(section->comments->str);
    return tsr_section_read_number(section, "seed", 0, G_MAXUINT32, &scene->seed, error) &&
           tsr_section_read_number(section, "node", 0, G_MAXUINT32, &scene->node, error) &&
           read_search_options(section, scene, error) &&
           tsr_section_read_flags(section, "options", OPTIONS, &scene->options, error) &&
           read_zoom(section, &scene->zoom, error) &&
           tsr_section_read_prose(section, "scene", &scene->title, error) &&
           tsr_section_check_length(section, input, error) &&
           tsr_section_read_prose(section, "caption", &scene->caption, error) &&
           tsr_section_read_prose(section, "note", &scene->note, error) &&
           read_question(section, scene, error) && read_ink(section, scene, error);
}

gboolean tsr_scenes_read(GPtrArray *scenes, TsrReader *reader, GError **error)
{
    static const TsrSectionSyntax SCENE = {"scene", KEYS, KEYS + FIRST_REPEATED_KEY};
    g_autoptr(GError) excess = NULL;
    guint next = 0;

    while (next < reader->lines->len && scenes->len <= TSR_LESSON_MAX_SCENES) {
        g_autoptr(TsrSection) section = tsr_section_read(reader, &next, &SCENE, error);
        TsrScene *scene = tsr_scene_new();

        g_ptr_array_add(scenes, scene);
        if (section == NULL || !read_scene(section, scene, error))
            return FALSE;
    }
    return tsr_scenes_check_size(scenes, &excess) ||
           tsr_reader_fail(reader, tsr_reader_get_line(reader, next - 1), error, "%s",
                           excess->message);
}

/* Writing */

static void write_step(GString *text, const char *key, guint step, guint usual)
{
    g_autofree char *digits = g_strdup_printf("%u", step);

    if (step != usual)
        tsr_section_write(text, key, step == TSR_LAST_STEP ? END_WORD : digits);
}

static void write_question(const TsrQuestion *question, GString *text)
{
    tsr_section_write(text, "question", question->prompt);
    for (guint i = 0; i < question->n_choices; i++)
        tsr_section_write(text, question->choices[i].right ? "right" : "wrong",
                          question->choices[i].label);
    tsr_section_write(text, "why", *question->reason != '\0' ? question->reason : NULL);
}

static void write_scene(const TsrScene *scene, GString *text)
{
    g_string_append_c(text, '\n');
    tsr_section_write(text, "scene", scene->title != NULL ? scene->title : "");
    tsr_section_write(text, "caption", scene->caption);
    tsr_section_write(text, "note", scene->note);
    if (scene->question != NULL)
        write_question(scene->question, text);
    tsr_section_write(text, "algorithm", scene->algorithm->id);
    for (TsrSearchOption option = 0; option < TSR_N_OPTIONS; option++) {
        g_autofree char *value =
            tsr_search_options_dup_text(&scene->search, option, scene->algorithm);

        tsr_section_write(text, TSR_SEARCH_OPTION_KEYS[option], value);
    }
    write_step(text, "step", scene->step, 0);
    write_step(text, "until", scene->until, scene->step);
    tsr_section_write_flags(text, "options", OPTIONS, scene->options);
    if (scene->zoom != 0)
        g_string_append_printf(text, "zoom: %d\n", scene->zoom);
    if (scene->seed != 0)
        g_string_append_printf(text, "seed: %u\n", scene->seed);
    if (scene->node != 0)
        g_string_append_printf(text, "node: %u\n", scene->node);
    tsr_section_write(text, "input", scene->input);
    tsr_section_write_document(text, scene->document);
    for (guint i = 0; i < tsr_ink_count_strokes(scene->ink); i++) {
        g_autofree char *stroke = tsr_ink_stroke_dup_text(scene->ink->pdata[i]);
        tsr_section_write(text, "ink", stroke);
    }
    if (scene->comments != NULL)
        g_string_append(text, scene->comments);
}

void tsr_scenes_write(const GPtrArray *scenes, GString *text)
{
    for (guint i = 0; i < scenes->len; i++)
        write_scene(g_ptr_array_index(scenes, i), text);
}

gboolean tsr_scenes_check_size(const GPtrArray *scenes, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint n_lines = 0;

    tsr_scenes_write(scenes, text);
    for (gsize i = 0; i < text->len; i++)
        n_lines += text->str[i] == '\n';
    if (scenes->len <= TSR_LESSON_MAX_SCENES && n_lines <= TSR_LESSON_MAX_LINES &&
        text->len <= (gsize)TSR_LESSON_MAX_MIB << 20)
        return TRUE;
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                _("the limits of a lesson are %d scenes, %d lines and %d MiB, images included"),
                TSR_LESSON_MAX_SCENES, TSR_LESSON_MAX_LINES, TSR_LESSON_MAX_MIB);
    return FALSE;
}

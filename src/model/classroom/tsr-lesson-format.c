#include "tsr-lesson-format.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"

#define END_WORD "end"

enum {
    KEY_DOCUMENT,
    KEY_ALGORITHM,
    KEY_STEP,
    KEY_UNTIL,
    KEY_OPTIONS,
    KEY_ZOOM,
    KEY_SEED,
    KEY_NODE,
    KEY_BESIDE, /* the options of a search, in their own order */
    KEY_LIMIT,
    KEY_WEIGHT,
    KEY_VIEW,
    KEY_SCENE,
    KEY_INPUT,
    KEY_CAPTION,
    KEY_NOTE,
    KEY_QUESTION,
    KEY_WHY,
    KEY_RIGHT, /* a scene may have many lines of this key and of the next three */
    KEY_WRONG,
    KEY_INK,
    KEY_QUOTE,
    N_KEYS
};

static const char *const KEYS[] = {
    "document", "algorithm", "step",   "until", "options", "zoom",    "seed",    "node",
    "beside",   "limit",     "weight", "view",  "scene",   "input",   "caption", "note",
    "question", "why",       "right",  "wrong", "ink",     TSR_QUOTE, NULL};

/* In the order of their bits. */
static const char *const OPTIONS[] = {"predict", "hide-answers", "inspector", "skip", NULL};

const TsrSyntax TSR_LESSON_SYNTAX = {.keys = KEYS, .prose_keys = KEYS + KEY_SCENE};

/* Reading */

/* The lines of one scene, sorted by their keys. */
typedef struct {
    const TsrLine *by_key[N_KEYS];
    GPtrArray *choices;
    GPtrArray *strokes;
    GPtrArray *quoted;
    GString *comments;
} Lines;

/* Takes the lines from `*next` to the start of the next scene. */
static gboolean sort_lines(const TsrReader *reader, guint *next, Lines *lines, GError **error)
{
    for (; *next < reader->lines->len; ++*next) {
        const TsrLine *line = tsr_reader_get_line(reader, *next);
        int key = tsr_words_find(KEYS, line->key);

        if (g_strcmp0(line->key, TSR_COMMENT) == 0) {
            g_string_append_printf(lines->comments, "%s\n", line->text);
            continue;
        }
        if (line->key == NULL)
            return tsr_reader_fail(
                reader, line, error,
                _("a line must begin with a key such as “caption:”, or with | if it is part of a document"));
        if (key < 0)
            return tsr_reader_fail_key(
                reader, line,
                _("a scene takes document, algorithm, step, until, options, zoom, seed, node, beside, limit, weight, view, input, caption, note, question, right, wrong, why and ink"),
                error);
        if (key == KEY_SCENE && lines->by_key[KEY_SCENE] != NULL)
            break;
        if (key != KEY_SCENE && lines->by_key[KEY_SCENE] == NULL)
            return tsr_reader_fail(reader, line, error, _("a “scene:” line must come before this"));
        if (key == KEY_QUOTE)
            g_ptr_array_add(lines->quoted, (gpointer)line);
        else if (key == KEY_INK)
            g_ptr_array_add(lines->strokes, (gpointer)line);
        else if (key == KEY_RIGHT || key == KEY_WRONG)
            g_ptr_array_add(lines->choices, (gpointer)line);
        else if (lines->by_key[key] != NULL)
            return tsr_reader_fail(reader, line, error, _("this scene has a second “%s:”"),
                                   line->key);
        lines->by_key[key] = line;
    }
    return TRUE;
}

/* The line of the lesson that a problem of a scene's document is about, and the problem's words. */
static const TsrLine *locate_problem(const Lines *lines, const GError *problem, const char **words)
{
    guint number = 0;

    *words = tsr_error_get_problem(problem, &number);
    return number >= 1 && number <= lines->quoted->len
               ? g_ptr_array_index(lines->quoted, number - 1)
               : lines->by_key[KEY_DOCUMENT];
}

/* The type of document that has this word, or G_TYPE_NONE. Lists all the words in `known`. */
static GType find_type(const char *word, GString *known)
{
    GType type = G_TYPE_NONE;

    for (guint i = 0; i < tsr_activity_count(); i++) {
        for (const TsrDocumentKind *kind = tsr_activity_at(i)->documents; kind->get_type != NULL;
             kind++) {
            g_string_append_printf(known, "%s%s", known->len > 0 ? ", " : "",
                                   tsr_document_kind_get_word(kind));
            if (g_ascii_strcasecmp(word, tsr_document_kind_get_word(kind)) == 0)
                type = kind->get_type();
        }
    }
    return type;
}

static gboolean read_document(TsrReader *reader, const Lines *lines, TsrScene *scene,
                              GError **error)
{
    const TsrLine *line = lines->by_key[KEY_DOCUMENT];
    g_autoptr(GString) words_known = g_string_new(NULL);
    GType type = find_type(line != NULL && line->n_words == 1 ? line->words[0] : "", words_known);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) problem = NULL;

    g_assert(lines->by_key[KEY_SCENE] != NULL); /* sort_lines() takes nothing before it */
    if (type == G_TYPE_NONE)
        return tsr_reader_fail(reader, line != NULL ? line : lines->by_key[KEY_SCENE], error,
                               _("a scene needs “document:” and one of these: %s"),
                               words_known->str);
    for (guint i = 0; i < lines->quoted->len; i++)
        g_string_append_printf(text, "%s\n",
                               ((TsrLine *)g_ptr_array_index(lines->quoted, i))->text);

    /* A scene's document is read as a file with its own suffix would be. */
    g_autofree char *name = g_strconcat(".", line->words[0], NULL);
    const char *words = NULL;

    scene->document = tsr_document_parse_text(type, text->str, name, &problem);
    if (scene->document == NULL) {
        line = locate_problem(lines, problem, &words);
        return tsr_reader_fail(reader, line, error, "%s", words);
    }

    const TsrWarnings *warnings = tsr_document_get_warnings(scene->document);
    for (guint i = 0; i < warnings->len; i++) {
        line = locate_problem(lines, tsr_warnings_get(warnings, i), &words);
        tsr_reader_warn(reader, line, "%s", words);
    }
    return TRUE;
}

/* Each of these leaves its result alone if `line` is NULL. */

static gboolean read_number(const TsrReader *reader, const TsrLine *line, gboolean is_step,
                            guint *value, GError **error)
{
    guint64 number = TSR_LAST_STEP;

    if (line == NULL)
        return TRUE;
    if (line->n_words != 1 ||
        !((is_step && g_ascii_strcasecmp(line->words[0], END_WORD) == 0) ||
          g_ascii_string_to_unsigned(line->words[0], 10, 0, G_MAXUINT32, &number, NULL)))
        return tsr_reader_fail(reader, line, error,
                               is_step ? _("“%s:” needs a whole number, or “end”")
                                       : _("“%s:” needs a whole number"),
                               line->key);
    *value = (guint)number;
    return TRUE;
}

static gboolean read_zoom(const TsrReader *reader, const TsrLine *line, int *zoom, GError **error)
{
    return line == NULL ||
           (line->n_words == 1 &&
            tsr_word_to_int(line->words[0], -TSR_SCENE_MAX_ZOOM, TSR_SCENE_MAX_ZOOM, zoom)) ||
           tsr_reader_fail(reader, line, error, _("“zoom:” needs a whole number from -%d to %d"),
                           TSR_SCENE_MAX_ZOOM, TSR_SCENE_MAX_ZOOM);
}

static gboolean read_options(const TsrReader *reader, const TsrLine *line, TsrScene *scene,
                             GError **error)
{
    for (guint i = 0; line != NULL && i < line->n_words; i++) {
        int bit = tsr_words_find(OPTIONS, line->words[i]);

        if (bit < 0)
            return tsr_reader_fail(
                reader, line, error,
                _("there is no option “%s”; there are predict, hide-answers, inspector and skip"),
                line->words[i]);
        scene->options |= 1U << bit;
    }
    return TRUE;
}

static gboolean check_length(const TsrReader *reader, const TsrLine *line, GError **error)
{
    return line == NULL || g_utf8_strlen(line->text, -1) <= TSR_SCENE_MAX_CHARACTERS ||
           tsr_reader_fail(reader, line, error, _("the limit for “%s:” is %d characters"),
                           line->key, TSR_SCENE_MAX_CHARACTERS);
}

static gboolean read_text(const TsrReader *reader, const TsrLine *line, char **field,
                          GError **error)
{
    if (line != NULL)
        tsr_scene_set_text(field, line->text);
    return check_length(reader, line, error);
}

static gboolean read_algorithm(const TsrReader *reader, const TsrLine *line, TsrScene *scene,
                               GError **error)
{
    const TsrAlgorithm *table = tsr_activity_of(scene->document)->algorithms;
    g_auto(GStrv) ids = tsr_algorithm_list_ids(table);
    int index = 0;
    gboolean is_known =
        line == NULL || tsr_reader_choose(reader, line, (const char *const *)ids, &index, error);

    scene->algorithm = &table[index];
    return is_known;
}

static gboolean read_search_options(const TsrReader *reader, const Lines *lines, TsrScene *scene,
                                    GError **error)
{
    for (TsrSearchOption option = 0; option < TSR_N_OPTIONS; option++) {
        const TsrLine *line = lines->by_key[KEY_BESIDE + option];

        if (line == NULL)
            continue;

        g_autofree char *text = g_strjoinv(" ", line->words);
        g_autofree char *problem =
            tsr_search_options_read(&scene->search, option, text, scene->algorithm,
                                    tsr_activity_of(scene->document)->algorithms);
        if (problem != NULL)
            /* Translators: the second %s says why, as in "it needs a whole number". */
            return tsr_reader_fail(reader, line, error, _("“%s:” is wrong here: %s"), line->key,
                                   problem);
    }
    return TRUE;
}

static gboolean read_question(const TsrReader *reader, const Lines *lines, TsrScene *scene,
                              GError **error)
{
    const TsrLine *prompt = lines->by_key[KEY_QUESTION];
    const TsrLine *reason = lines->by_key[KEY_WHY];
    const TsrLine *first_choice = lines->choices->len > 0 ? lines->choices->pdata[0] : NULL;
    const TsrLine *blamed = prompt != NULL ? prompt : reason != NULL ? reason : first_choice;

    if (blamed == NULL)
        return TRUE;
    tsr_scene_set_question(scene, prompt != NULL ? prompt->text : "",
                           reason != NULL ? reason->text : "");
    for (guint i = 0; i < lines->choices->len; i++) {
        const TsrLine *line = lines->choices->pdata[i];

        if (i == TSR_SCENE_MAX_CHOICES)
            return tsr_reader_fail(reader, line, error, _("a question can have at most %d answers"),
                                   TSR_SCENE_MAX_CHOICES);
        if (!check_length(reader, line, error))
            return FALSE;
        tsr_scene_add_choice(scene, line->text, g_str_equal(line->key, KEYS[KEY_RIGHT]));
    }
    if (tsr_scene_check_question(scene) != NULL)
        return tsr_reader_fail(reader, blamed, error, "%s", tsr_scene_check_question(scene));
    return check_length(reader, prompt, error) && check_length(reader, reason, error);
}

static gboolean read_ink(const TsrReader *reader, const Lines *lines, TsrScene *scene,
                         GError **error)
{
    for (guint i = 0; i < lines->strokes->len; i++) {
        const TsrLine *line = lines->strokes->pdata[i];
        TsrInk *more = tsr_ink_with_text(scene->ink, line->text);

        if (more == NULL)
            return tsr_reader_fail(reader, line, error,
                                   _("“ink:” needs “pen” or “highlighter”, and pairs of numbers"));
        tsr_ink_unref(scene->ink);
        scene->ink = more;
        if (tsr_ink_is_past_limits(more))
            return tsr_reader_fail(reader, line, error,
                                   _("the limits of a scene’s ink are %d strokes and %d points"),
                                   TSR_INK_MAX_STROKES, TSR_INK_MAX_POINTS);
    }
    return TRUE;
}

static gboolean read_scene(TsrReader *reader, const Lines *lines, TsrScene *scene, GError **error)
{
    const TsrLine *const *line = lines->by_key;

    if (!read_document(reader, lines, scene, error) ||
        !read_algorithm(reader, line[KEY_ALGORITHM], scene, error) ||
        !read_number(reader, line[KEY_STEP], TRUE, &scene->step, error))
        return FALSE;
    scene->until = scene->step;
    if (!read_number(reader, line[KEY_UNTIL], TRUE, &scene->until, error))
        return FALSE;
    if (scene->until < scene->step)
        return tsr_reader_fail(reader, line[KEY_UNTIL], error, _("“until:” is before “step:”"));
    if (line[KEY_INPUT] != NULL)
        tsr_scene_set_input(scene, line[KEY_INPUT]->text);
    if (lines->comments->len > 0)
        scene->comments = g_strdup(lines->comments->str);
    return read_number(reader, line[KEY_SEED], FALSE, &scene->seed, error) &&
           read_number(reader, line[KEY_NODE], FALSE, &scene->node, error) &&
           read_search_options(reader, lines, scene, error) &&
           read_options(reader, line[KEY_OPTIONS], scene, error) &&
           read_zoom(reader, line[KEY_ZOOM], &scene->zoom, error) &&
           read_text(reader, line[KEY_SCENE], &scene->title, error) &&
           check_length(reader, line[KEY_INPUT], error) &&
           read_text(reader, line[KEY_CAPTION], &scene->caption, error) &&
           read_text(reader, line[KEY_NOTE], &scene->note, error) &&
           read_question(reader, lines, scene, error) && read_ink(reader, lines, scene, error);
}

gboolean tsr_scenes_read(GPtrArray *scenes, TsrReader *reader, GError **error)
{
    g_autoptr(GError) excess = NULL;
    guint next = 0;

    while (next < reader->lines->len && scenes->len <= TSR_LESSON_MAX_SCENES) {
        g_autoptr(GPtrArray) choices = g_ptr_array_new();
        g_autoptr(GPtrArray) strokes = g_ptr_array_new();
        g_autoptr(GPtrArray) quoted = g_ptr_array_new();
        g_autoptr(GString) comments = g_string_new(NULL);
        Lines lines = {
            .choices = choices, .strokes = strokes, .quoted = quoted, .comments = comments};
        TsrScene *scene = tsr_scene_new();

        g_ptr_array_add(scenes, scene);
        if (!sort_lines(reader, &next, &lines, error) || !read_scene(reader, &lines, scene, error))
            return FALSE;
    }
    return tsr_scenes_check_size(scenes, &excess) ||
           tsr_reader_fail(reader, tsr_reader_get_line(reader, next - 1), error, "%s",
                           excess->message);
}

/* Writing */

static void write_text(GString *text, int key, const char *value)
{
    if (value != NULL)
        g_string_append_printf(text, "%s:%s%s\n", KEYS[key], *value != '\0' ? " " : "", value);
}

static void write_number(GString *text, int key, guint value, guint usual)
{
    g_autofree char *digits = g_strdup_printf("%u", value);

    if (value != usual)
        write_text(text, key, value == TSR_LAST_STEP && key <= KEY_UNTIL ? END_WORD : digits);
}

static void write_question(const TsrQuestion *question, GString *text)
{
    write_text(text, KEY_QUESTION, question->prompt);
    for (guint i = 0; i < question->n_choices; i++)
        write_text(text, question->choices[i].right ? KEY_RIGHT : KEY_WRONG,
                   question->choices[i].label);
    write_text(text, KEY_WHY, *question->reason != '\0' ? question->reason : NULL);
}

static void write_scene(const TsrScene *scene, GString *text)
{
    g_autofree char *document = tsr_document_to_text(scene->document);
    g_autoptr(GString) options = g_string_new(NULL);

    for (int bit = 0; OPTIONS[bit] != NULL; bit++)
        if (scene->options & 1U << bit)
            g_string_append_printf(options, "%s%s", options->len > 0 ? " " : "", OPTIONS[bit]);

    write_text(g_string_append_c(text, '\n'), KEY_SCENE, scene->title != NULL ? scene->title : "");
    write_text(text, KEY_CAPTION, scene->caption);
    write_text(text, KEY_NOTE, scene->note);
    if (scene->question != NULL)
        write_question(scene->question, text);
    write_text(text, KEY_ALGORITHM, scene->algorithm->id);
    for (TsrSearchOption option = 0; option < TSR_N_OPTIONS; option++) {
        g_autofree char *value =
            tsr_search_options_dup_text(&scene->search, option, scene->algorithm);

        write_text(text, KEY_BESIDE + (int)option, value);
    }
    write_number(text, KEY_STEP, scene->step, 0);
    write_number(text, KEY_UNTIL, scene->until, scene->step);
    write_text(text, KEY_OPTIONS, options->len > 0 ? options->str : NULL);
    if (scene->zoom != 0)
        g_string_append_printf(text, "%s: %d\n", KEYS[KEY_ZOOM], scene->zoom);
    write_number(text, KEY_SEED, scene->seed, 0);
    write_number(text, KEY_NODE, scene->node, 0);
    write_text(text, KEY_INPUT, scene->input);
    write_text(text, KEY_DOCUMENT, tsr_document_get_suffix(scene->document) + 1);
    for (char *rest = document; rest != NULL && *rest != '\0';) {
        const char *line = strsep(&rest, "\n");
        g_string_append_printf(text, TSR_QUOTE "%s%s\n", *line != '\0' ? " " : "", line);
    }
    for (guint i = 0; i < tsr_ink_count_strokes(scene->ink); i++) {
        g_autofree char *stroke = tsr_ink_stroke_dup_text(scene->ink->pdata[i]);
        write_text(text, KEY_INK, stroke);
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

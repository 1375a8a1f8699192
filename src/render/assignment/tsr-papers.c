#include "tsr-papers.h"

#include "base/tsr-i18n.h"

enum { KEY_PICTURES_IN_ROW = 10, KEY_PICTURE_HEIGHT = 40 };

typedef struct {
    TsrSheet *sheet;
    TsrAssignment *assignment; /* NULL for worksheets */
    const TsrWorksheetOrder *order;
    guint n_versions;
    guint count;          /* of exercises in each */
    GPtrArray *exercises; /* version by version */
} Papers;

void tsr_papers_add_heading(TsrSheet *sheet, TsrHeading heading)
{
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", heading.title);
    if (heading.instructions != NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", heading.instructions);
}

static const TsrExercise *get_exercise(const Papers *papers, guint version, guint place)
{
    return g_ptr_array_index(papers->exercises, version * papers->count + place);
}

/* Names */

static char *dup_label(const Papers *papers, guint version)
{
    if (papers->assignment == NULL)
        return tsr_worksheet_dup_code(papers->order, version);
    return papers->n_versions <= TSR_LETTERED_VERSIONS ? g_strdup_printf("%c", 'A' + (int)version)
                                                       : g_strdup_printf("%u", version + 1);
}

static char *dup_title(const Papers *papers, guint version)
{
    g_autofree char *label = dup_label(papers, version);

    if (papers->assignment == NULL)
        /* Translators: %s is the sheet's code, such as T8-4-2026-07. */
        return g_strdup_printf(_("Worksheet %s"), label);
    /* Translators: a title, and a letter or a number. */
    return papers->n_versions > 1
               ? g_strdup_printf(_("%s, Version %s"), papers->sheet->title, label)
               : g_strdup(papers->sheet->title);
}

static char *dup_subtitle(const Papers *papers)
{
    if (papers->assignment != NULL)
        return g_strconcat("Tessera · ", _("Assignment"), NULL);
    return g_strdup_printf("Tessera · %s · %s: %u", _(papers->order->kind->title),
                           _(papers->order->kind->measure), papers->order->difficulty);
}

/* The answer in brief. */
static char *dup_key(const TsrExercise *exercise)
{
    if (tsr_answer_is_none(exercise->model))
        return g_strdup(_("There is no solution."));
    if (exercise->model == NULL)
        return g_strdup(_("The solver gave up, so any solution is right."));
    return exercise->skill->printer->dup_key(exercise);
}

/* Sheets */

static void add_exercise(const Papers *papers, guint version, guint place, gboolean as_answer)
{
    const TsrAssignmentTask *task =
        papers->assignment != NULL ? tsr_assignment_get_task(papers->assignment, place) : NULL;
    const TsrExercise *exercise = get_exercise(papers, version, place);
    const TsrExercise *above = place > 0 ? get_exercise(papers, version, place - 1) : NULL;
    const TsrPrinter *printer = exercise->skill->printer;
    g_autofree char *title = task != NULL && task->title != NULL
                                 ? g_strdup_printf("%u. %s", place + 1, task->title)
                                 : g_strdup_printf(_("Exercise %u"), place + 1);
    TsrHeading heading = {title, task != NULL && !as_answer ? task->instructions : NULL};
    gboolean is_new_sort = above != NULL && above->skill != exercise->skill;

    tsr_sheet_begin_group(papers->sheet, is_new_sort);
    if (is_new_sort)
        above = NULL;
    if (!as_answer) {
        printer->print(papers->sheet, exercise, heading, above);
    } else if (printer->print_answer != NULL && exercise->model != NULL &&
               !tsr_answer_is_none(exercise->model)) {
        printer->print_answer(papers->sheet, exercise, heading, above);
    } else {
        g_autofree char *key = dup_key(exercise);

        tsr_sheet_clear_floats(papers->sheet);
        tsr_papers_add_heading(papers->sheet, heading);
        tsr_sheet_add_text(papers->sheet, TSR_BLOCK_PARAGRAPH, "%s", key);
    }
}

/* On a worksheet, one code is for all its exercises. */
static char *dup_codes(const Papers *papers, guint version)
{
    GString *codes = g_string_new(NULL);

    for (guint place = 0; papers->assignment != NULL && place < papers->count; place++)
        if (get_exercise(papers, version, place)->code != NULL)
            g_string_append_printf(codes, "   %u:\u00a0%s", place + 1,
                                   get_exercise(papers, version, place)->code);
    return g_string_free(codes, FALSE);
}

static void add_version(const Papers *papers, guint version)
{
    g_autofree char *title = dup_title(papers, version);
    g_autofree char *subtitle = dup_subtitle(papers);
    g_autofree char *codes = dup_codes(papers, version);
    const char *instructions =
        papers->assignment != NULL ? tsr_assignment_get_instructions(papers->assignment) : NULL;

    tsr_sheet_begin_part(papers->sheet, title, subtitle);
    if (*codes != '\0')
        tsr_sheet_add_text(papers->sheet, TSR_BLOCK_REMARK, "%s%s", _("Codes:"), codes);
    tsr_sheet_add_text(papers->sheet, TSR_BLOCK_BLANKS, "%s\t%s", _("Name:"), _("Date:"));
    if (instructions != NULL)
        tsr_sheet_add_text(papers->sheet, TSR_BLOCK_PARAGRAPH, "%s", instructions);
    for (guint place = 0; place < papers->count; place++)
        add_exercise(papers, version, place, FALSE);
}

/* The key */

static gboolean is_in_all(const Papers *papers, guint place)
{
    for (guint version = 1; version < papers->n_versions; version++)
        if (!tsr_document_equal(get_exercise(papers, 0, place)->document,
                                get_exercise(papers, version, place)->document))
            return FALSE;
    return TRUE;
}

static gboolean has_key_picture(const TsrExercise *exercise)
{
    return exercise->skill->printer->add_key_picture != NULL &&
           !tsr_answer_is_none(exercise->model);
}

/* One paragraph, with either the exercises that all versions share or the others. */
static void add_keys(const Papers *papers, guint version, const char *label, gboolean shared)
{
    g_autoptr(GString) keys = g_string_new(NULL);

    for (guint place = 0; place < papers->count; place++) {
        const TsrExercise *exercise = get_exercise(papers, version, place);

        if (is_in_all(papers, place) == shared && !has_key_picture(exercise)) {
            g_autofree char *key = dup_key(exercise);
            g_string_append_printf(keys, "   [%u]\u00a0%s", place + 1, key);
        }
    }
    if (keys->len > 0)
        tsr_sheet_add_text(papers->sheet,
                           papers->n_versions > TSR_LETTERED_VERSIONS ? TSR_BLOCK_KEY
                                                                      : TSR_BLOCK_PARAGRAPH,
                           "%s:%s", label, keys->str);
}

static void add_key_pictures(const Papers *papers, guint version, const char *label,
                             gboolean shared)
{
    for (guint place = 0; place < papers->count; place++) {
        const TsrExercise *exercise = get_exercise(papers, version, place);
        g_autofree char *caption = g_strdup_printf("%s [%u]", label, place + 1);

        if (is_in_all(papers, place) == shared && has_key_picture(exercise))
            exercise->skill->printer->add_key_picture(papers->sheet, exercise, caption);
    }
}

/* A class's key has each answer in brief. A worksheet's label is the end of its code. */
static void add_class_key(const Papers *papers)
{
    typedef void AddFunc(const Papers *papers, guint version, const char *label, gboolean shared);
    AddFunc *const passes[] = {add_keys, add_key_pictures};

    tsr_sheet_add_text(
        papers->sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("Each exercise’s number is in square brackets. Other answers may be right too: to check one, type its code in Tessera."));
    for (gsize i = 0; i < G_N_ELEMENTS(passes); i++) {
        if (passes[i] == add_key_pictures)
            tsr_sheet_begin_gallery(papers->sheet, KEY_PICTURES_IN_ROW, KEY_PICTURE_HEIGHT);
        passes[i](papers, 0, _("All"), TRUE);
        for (guint version = 0; version < papers->n_versions; version++) {
            g_autofree char *label = dup_label(papers, version);

            passes[i](papers, version, papers->assignment == NULL ? strrchr(label, '-') + 1 : label,
                      FALSE);
        }
    }
}

static void add_key(const Papers *papers)
{
    g_autofree char *name =
        papers->assignment == NULL ? dup_label(papers, 0) : g_strdup(papers->sheet->title);
    g_autofree char *subtitle = dup_subtitle(papers);

    if (papers->assignment == NULL && papers->n_versions > 1)
        *strrchr(name, '-') = '\0';

    g_autofree char *title = g_strdup_printf(
        papers->assignment == NULL ? _("Answer Key %s") : _("Answer Key: %s"), name);

    tsr_sheet_begin_part(papers->sheet, title, subtitle);
    if (papers->n_versions > 1)
        add_class_key(papers);
    for (guint place = 0; papers->n_versions == 1 && place < papers->count; place++)
        add_exercise(papers, 0, place, TRUE);
}

/* Making them */

/*
 * The first variant from `*variant` on whose puzzle is not yet in `used`, while fresh ones are easy
 * to find. The first version is always variant 0, which a class without variants has on screen.
 */
static TsrExercise *draw_exercise(const TsrAssignmentTask *task, guint *variant, GHashTable *used,
                                  TsrJob *job, GError **error)
{
    enum { PATIENCE = 8, FEW_VERSIONS = 60 };

    for (int draw = 1;; draw++) {
        g_autoptr(TsrExercise) exercise =
            tsr_assignment_task_dup_exercise(task, (*variant)++ % TSR_MAX_VERSIONS, job, error);

        if (exercise == NULL || g_hash_table_add(used, tsr_exercise_dup_fingerprint(exercise)) ||
            draw == PATIENCE || *variant == 1 || *variant > FEW_VERSIONS)
            return g_steal_pointer(&exercise);
    }
}

static GPtrArray *make_exercises(const Papers *papers, TsrJob *job, GError **error)
{
    g_autoptr(GPtrArray) exercises =
        g_ptr_array_new_with_free_func((GDestroyNotify)tsr_exercise_unref);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint variants[TSR_ASSIGNMENT_MAX_TASKS] = {0};
    guint total = papers->n_versions * papers->count;

    for (guint i = 0; i < total; i++) {
        guint place = i % papers->count;
        const TsrAssignmentTask *task = tsr_assignment_get_task(papers->assignment, place);

        tsr_job_begin_phase(job, (double)i / total, (i + 1.0) / total);

        TsrExercise *exercise = task->generator == NULL && i > place
                                    ? tsr_exercise_ref(exercises->pdata[place])
                                    : draw_exercise(task, &variants[place], used, job, error);
        if (exercise == NULL)
            return NULL;
        g_ptr_array_add(exercises, exercise);
    }
    tsr_job_begin_phase(job, 0, 1);
    return g_steal_pointer(&exercises);
}

gboolean tsr_papers_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                         GError **error)
{
    Papers papers = {sheet, NULL, &request->worksheet, request->worksheet.pupils,
                     request->worksheet.count};

    if (request->endless) {
        g_set_error_literal(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                            _("Worksheets need pages, so the name must end in .pdf"));
        return FALSE;
    }
    if (request->document != NULL) {
        papers.assignment = TSR_ASSIGNMENT(request->document);
        papers.n_versions = MAX(request->n_versions, 1);
        papers.count = tsr_assignment_count(papers.assignment);
    }
    papers.exercises = papers.assignment != NULL ? make_exercises(&papers, job, error)
                                                 : tsr_worksheet_make(papers.order, 0, job, error);
    if (papers.exercises == NULL)
        return FALSE;
    tsr_sheet_keep(sheet, papers.exercises, (GDestroyNotify)g_ptr_array_unref);
    sheet->has_solution = TRUE;
    for (guint version = 0; request->part != TSR_WORKSHEET_KEY && version < papers.n_versions;
         version++) {
        if (!tsr_job_report(job, 1, error))
            return FALSE;
        add_version(&papers, version);
    }
    if (request->part != TSR_WORKSHEET_EXERCISES)
        add_key(&papers);
    return TRUE;
}

#include "tsr-program-marker.h"

#include "base/tsr-i18n.h"
#include "core/tsr-examples.h"
#include "document/tsr-activity.h"

/* A program that is handed in as a file may be in any language, which this first line names. */
#define LANGUAGE_KEY "language: "

static const char *source_of(TsrDocument *document)
{
    return tsr_program_document_get_source(TSR_PROGRAM_DOCUMENT(document));
}

static TsrLanguage language_of(TsrDocument *document)
{
    return tsr_program_document_get_language(TSR_PROGRAM_DOCUMENT(document));
}

/* The text of a shipped program, in the language of `like`. */
static char *dup_example(const char *name, TsrDocument *like)
{
    g_autofree char *path = g_strconcat("program/", name, tsr_document_get_suffix(like), NULL);
    g_autoptr(TsrDocument) example = tsr_examples_load(path);

    return g_strdup(source_of(example));
}

TsrCheckOrder *tsr_program_order_check(TsrProgramDocument *document, TsrProgramRules rules)
{
    TsrCheckOrder order = {tsr_program_document_get_language(document),
                           g_strdup(tsr_program_document_get_source(document)),
                           dup_example("start", TSR_DOCUMENT(document)), rules, TRUE};
    return g_memdup2(&order, sizeof order);
}

static char *dup_model(const TsrSkill *skill, TsrDocument *like)
{
    return dup_example(skill->rules & TSR_ALL_OCTANTS ? "octants" : "line", like);
}

static void solve(TsrExercise *exercise, TsrJob *job)
{
    exercise->model = dup_model(exercise->skill, exercise->document);
}

/* Answers */

static char *dup_answer(const TsrExercise *exercise, TsrDocument *edited)
{
    return g_strdup(tsr_document_equal(exercise->document, edited) ? "" : source_of(edited));
}

static char *dup_handed_in(TsrDocument *document)
{
    return g_strconcat(LANGUAGE_KEY, tsr_document_get_suffix(document), "\n", source_of(document),
                       NULL);
}

static TsrDocument *dup_played(const TsrExercise *exercise, const char *answer)
{
    gsize length = strcspn(answer, "\n");
    g_autofree char *first_line = g_strndup(answer, length);
    GType type = g_str_has_prefix(answer, LANGUAGE_KEY) ? tsr_activity_type_for_name(first_line)
                                                        : G_TYPE_NONE;
    gboolean is_named = g_type_is_a(type, TSR_TYPE_PROGRAM_DOCUMENT);
    TsrDocument *edited = is_named && type != G_OBJECT_TYPE(exercise->document)
                              ? tsr_activity_new_document(type)
                              : tsr_document_copy(exercise->document);

    if (*answer != '\0')
        tsr_document_apply(edited,
                           tsr_program_document_move_to(
                               TSR_PROGRAM_DOCUMENT(edited),
                               is_named ? answer + length + (answer[length] == '\n') : answer));
    return edited;
}

static gboolean needs_asking(const TsrExercise *exercise, const char *answer)
{
    g_autoptr(TsrDocument) edited = dup_played(exercise, answer);
    return *answer != '\0' && tsr_program_document_is_native(TSR_PROGRAM_DOCUMENT(edited));
}

/* Marking */

static TsrMark mark(TsrExercise *exercise, const char *answer, TsrJob *job)
{
    g_autoptr(TsrDocument) edited = dup_played(exercise, answer);
    g_autoptr(TsrCheckOrder) order =
        tsr_program_order_check(TSR_PROGRAM_DOCUMENT(edited), exercise->skill->rules);
    gboolean is_as_set = order->language == language_of(exercise->document);
    g_autoptr(GError) error = NULL;

    order->is_thorough = FALSE;
    if (is_as_set) {
        g_free(order->starter);
        order->starter = g_strdup(source_of(exercise->document));
    }

    g_autoptr(TsrProgramCheck) check = tsr_program_check_run(order, job, &error);
    if (check == NULL || check->is_unsure)
        return (TsrMark){.is_unmarked = TRUE,
                         .feedback =
                             g_strdup_printf(_("It is not marked. %s"),
                                             check != NULL ? check->report : error->message)};

    TsrMark result = {.is_finished = check->outcome != TSR_CHECK_PROBLEMS,
                      .mistake = check->mistake};
    gboolean has_remark =
        !is_as_set || (order->rules & TSR_INTEGERS_ONLY && tsr_language_is_native(order->language));

    tsr_mark_set_share(&result, check->score, TSR_FULL_SCORE);
    if (check->mistake != NULL || has_remark)
        result.feedback =
            is_as_set
                ? g_strdup(check->report)
                : g_strdup_printf("%s: %s", tsr_language_get_name(order->language), check->report);
    return result;
}

const TsrMarker TSR_PROGRAM_MARKER = {solve,
                                      mark,
                                      dup_answer,
                                      dup_played,
                                      .dup_handed_in = dup_handed_in,
                                      .needs_asking = needs_asking};

/* This is asked when a file is opened, so a native program is only compared with the model. */
const char *tsr_program_find_obstacle(const TsrSkill *skill, TsrDocument *document)
{
    g_autofree char *model = dup_model(skill, document);
    g_autofree char *source = g_strdup(source_of(document));
    g_autoptr(TsrProgramCheck) check =
        tsr_program_document_is_native(TSR_PROGRAM_DOCUMENT(document))
            ? NULL
            : tsr_program_check_run(
                  &(TsrCheckOrder){language_of(document), source, NULL, skill->rules}, NULL, NULL);

    return (check != NULL ? check->outcome == TSR_CHECK_RIGHT : g_str_equal(source, model))
               ? _("this program is right already; give pupils one to finish or to mend")
               : NULL;
}

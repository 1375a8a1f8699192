#include "tsr-answers.h"

#include "base/tsr-i18n.h"
#include "text/tsr-text.h"

enum { MAX_HINTS = 1000000 };

#define KEY_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NAME_KEYS "assignment", "pupil"
#define TASK_KEYS "task", "puzzle", "hints", "seen", TSR_QUOTE

static const char *const SEEN[] = {"solution", NULL};

/* Names */

char *tsr_name_dup_tidy(const char *typed)
{
    g_autofree char *clean = tsr_text_dup_clean(typed, strlen(typed));
    g_autofree char *composed = g_utf8_normalize(clean, -1, G_NORMALIZE_NFC);
    g_auto(GStrv) words = g_regex_split_simple("\\s+", composed, 0, G_REGEX_MATCH_DEFAULT);
    g_autofree char *spaced = g_strjoinv(" ", words);

    return tsr_notes_tidy_name(spaced);
}

char *tsr_name_dup_key(const char *name)
{
    g_autofree char *tidy = tsr_name_dup_tidy(name);
    return g_utf8_casefold(tidy != NULL ? tidy : "", -1);
}

gboolean tsr_name_equal(const char *a, const char *b)
{
    g_autofree char *first = tsr_name_dup_key(a);
    g_autofree char *second = tsr_name_dup_key(b);

    return g_str_equal(first, second);
}

/* Answers */

TsrAnswers *tsr_answers_new(TsrAssignment *assignment, const char *pupil)
{
    TsrAnswers *self = g_new0(TsrAnswers, 1);

    self->assignment = tsr_document_dup_title(TSR_DOCUMENT(assignment));
    self->pupil = tsr_name_dup_tidy(pupil);
    return self;
}

void tsr_work_done_clear(TsrWorkDone *work)
{
    g_free(work->text);
    g_free(work->fingerprint);
    *work = (TsrWorkDone){NULL};
}

TsrAnswers *tsr_answers_copy(const TsrAnswers *answers)
{
    TsrAnswers *copy = g_memdup2(answers, sizeof *answers);

    copy->assignment = g_strdup(answers->assignment);
    copy->pupil = g_strdup(answers->pupil);
    for (guint i = 0; i < TSR_ASSIGNMENT_MAX_TASKS; i++) {
        copy->tasks[i].text = g_strdup(answers->tasks[i].text);
        copy->tasks[i].fingerprint = g_strdup(answers->tasks[i].fingerprint);
    }
    return copy;
}

void tsr_answers_free(TsrAnswers *answers)
{
    for (guint i = 0; i < TSR_ASSIGNMENT_MAX_TASKS; i++)
        tsr_work_done_clear(&answers->tasks[i]);
    g_free(answers->assignment);
    g_free(answers->pupil);
    g_free(answers);
}

gboolean tsr_answers_are_for(const TsrAnswers *answers, TsrAssignment *assignment)
{
    const char *name = tsr_document_get_name(TSR_DOCUMENT(assignment));
    return name == NULL || answers->assignment == NULL || tsr_name_equal(name, answers->assignment);
}

static gboolean read_names(TsrAnswers *self, TsrReader *reader, guint *next, GError **error)
{
    const TsrSectionSyntax names = {"task", KEY_LIST(NAME_KEYS), KEY_LIST(NULL), TRUE};
    g_autoptr(TsrSection) section = tsr_section_read(reader, next, &names, error);
    g_autofree char *pupil = NULL;

    if (section == NULL ||
        !tsr_section_read_prose(section, "assignment", &self->assignment, error) ||
        !tsr_section_read_prose(section, "pupil", &pupil, error))
        return FALSE;
    self->pupil = pupil != NULL ? tsr_name_dup_tidy(pupil) : NULL;
    return TRUE;
}

static gboolean read_task(TsrAnswers *self, const TsrSection *section, GError **error)
{
    const TsrLine *puzzle = tsr_section_get(section, "puzzle");
    guint number = 1;
    guint seen = 0;

    if (!tsr_section_read_number(section, "task", 1, TSR_ASSIGNMENT_MAX_TASKS, &number, error))
        return FALSE;

    TsrWorkDone *work = &self->tasks[number - 1];

    if (work->text != NULL)
        return tsr_reader_fail(section->reader, tsr_section_get(section, "task"), error,
                               _("this is a second answer to task %u"), number);
    if (!tsr_section_read_number(section, "hints", 0, MAX_HINTS, &work->n_hints, error) ||
        !tsr_section_read_flags(section, "seen", SEEN, &seen, error))
        return FALSE;
    work->text = tsr_section_dup_quoted(section);
    work->fingerprint = puzzle != NULL ? g_strdup(puzzle->words[0]) : NULL;
    work->saw_solution = seen != 0;
    return TRUE;
}

TsrAnswers *tsr_answers_parse(GBytes *bytes, const char *source, GError **error)
{
    const TsrSectionSyntax task = {"task", KEY_LIST(TASK_KEYS), KEY_LIST(TSR_QUOTE)};
    const TsrSyntax syntax = {.keys = KEY_LIST(NAME_KEYS, TASK_KEYS),
                              .prose_keys = KEY_LIST(NAME_KEYS, TSR_QUOTE)};
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, source, &syntax, error);
    g_autoptr(TsrAnswers) self = g_new0(TsrAnswers, 1);
    guint next = 0;

    if (reader == NULL || !read_names(self, reader, &next, error))
        return NULL;
    if (reader->lines->len == 0) {
        tsr_fail_at(error, source, 1, _("there are no answers in this file"));
        return NULL;
    }
    while (next < reader->lines->len) {
        g_autoptr(TsrSection) section = tsr_section_read(reader, &next, &task, error);

        if (section == NULL || !read_task(self, section, error))
            return NULL;
    }
    return g_steal_pointer(&self);
}

char *tsr_answers_dup_text(const TsrAnswers *answers)
{
    GString *text = g_string_new(NULL);

    tsr_section_write(text, "assignment", answers->assignment);
    tsr_section_write(text, "pupil", answers->pupil);
    for (guint i = 0; i < TSR_ASSIGNMENT_MAX_TASKS; i++) {
        const TsrWorkDone *work = &answers->tasks[i];
        const char *answer = work->text != NULL ? work->text : "";

        if (*answer == '\0' && work->n_hints == 0 && !work->saw_solution)
            continue;
        g_string_append_printf(text, "\ntask: %u\n", i + 1);
        tsr_section_write(text, "puzzle", work->fingerprint);
        if (work->n_hints > 0)
            g_string_append_printf(text, "hints: %u\n", work->n_hints);
        tsr_section_write_flags(text, "seen", SEEN, work->saw_solution ? 1 : 0);
        tsr_section_write_quoted(text, answer);
    }
    return g_string_free(text, FALSE);
}

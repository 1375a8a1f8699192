#include "tsr-moodle.h"

#include "base/tsr-i18n.h"
#include "text/tsr-csv.h"

#define BYTE_ORDER_MARK "\uFEFF"

/* The headings are translated, so columns are known by their places and by what they hold. */
typedef struct {
    guint grade;    /* the maximum comes next */
    guint feedback; /* 0 if there is none */
} Columns;

static gboolean is_maximum(const GPtrArray *table, guint column)
{
    const char *first = ((GStrv)table->pdata[1])[column];

    for (guint i = 2; i < table->len; i++)
        if (!g_str_equal(((GStrv)table->pdata[i])[column], first))
            return FALSE;
    return g_regex_match_simple("^[1-9]\\d*([.,]\\d+)?$", first, 0, G_REGEX_MATCH_DEFAULT);
}

static gboolean has_brackets(const char *heading)
{
    return strchr(heading, '(') != NULL || strstr(heading, "（") != NULL;
}

/*
 * The last columns are these, of which those in square brackets may be absent: Grade, Maximum
 * grade, [Marking workflow state], Grade can be changed, [Last modified (submission)], [Online
 * text], Last modified (grade), [Feedback comments].
 */
static gboolean find_columns(const GPtrArray *table, Columns *columns)
{
    GStrv headings = table->pdata[0];
    int modified = (int)g_strv_length(headings) - 1;

    while (modified > 0 && !has_brackets(headings[modified]))
        modified--;
    if (headings[modified + 1] != NULL && *headings[modified + 1] != '\0')
        columns->feedback = (guint)modified + 1;
    if (modified > 2 && has_brackets(headings[modified - 1]))
        modified -= 1;
    else if (modified > 2 && has_brackets(headings[modified - 2]))
        modified -= 2;
    for (int column = modified - 2; column >= MAX(modified - 3, 2) && columns->grade == 0; column--)
        if (is_maximum(table, (guint)column))
            columns->grade = (guint)column - 1;
    return columns->grade > 0;
}

/* The first cell is such as "Participant 501". */
static const TsrPupilRow *find_row(const TsrMarkBook *book, const char *identifier)
{
    const char *id = identifier + strcspn(identifier, G_CSET_DIGITS);

    for (guint i = 0; i < book->rows->len; i++) {
        const TsrPupilRow *row = book->rows->pdata[i];

        if (row->counts && row->site == TSR_SITE_MOODLE && g_str_equal(row->id, id))
            return row;
    }
    return NULL;
}

/* With the decimal sign that the maximum has. */
static char *dup_grade(const TsrPupilRow *row, const char *maximum)
{
    g_autofree char *plain = g_strdelimit(g_strdup(maximum), ",", '.');
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd(digits, sizeof digits, "%.2f",
                    g_ascii_strtod(plain, NULL) * tsr_pupil_row_get_mean(row) / TSR_FULL_SCORE);
    return g_strdelimit(g_strdup(digits), ".", strchr(maximum, ',') != NULL ? ',' : '.');
}

/* Moodle shows it as HTML. */
static char *dup_feedback(const TsrPupilRow *row)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint task = 0; task < row->marks->len; task++) {
        g_autofree char *verdict = tsr_mark_dup_verdict(tsr_pupil_row_get_mark(row, task));

        tsr_say(text, _("Task %u: %s"), task + 1, verdict);
    }
    return g_markup_escape_text(text->str, -1);
}

static void replace(char **cell, char *text)
{
    g_free(*cell);
    *cell = text;
}

GBytes *tsr_moodle_fill_worksheet(const TsrMarkBook *book, GBytes *worksheet, const char *source,
                                  guint *n_filled, GError **error)
{
    g_autoptr(GPtrArray) table = tsr_csv_parse(worksheet, source, error);
    g_autoptr(GString) csv = g_string_new(BYTE_ORDER_MARK);
    Columns columns = {0};

    if (table == NULL)
        return NULL;
    if (table->len < 2 || !find_columns(table, &columns)) {
        tsr_fail_at(
            error, source, 1,
            _("no column here has one maximum grade in every row; give the grading worksheet as Moodle made it, for an assignment that is graded in points"));
        return NULL;
    }
    *n_filled = 0;
    for (guint i = 0; i < table->len; i++) {
        GStrv cells = table->pdata[i];
        const TsrPupilRow *row = i > 0 ? find_row(book, cells[0]) : NULL;

        if (row != NULL) {
            replace(&cells[columns.grade], dup_grade(row, cells[columns.grade + 1]));
            if (columns.feedback > 0 && *cells[columns.feedback] == '\0')
                replace(&cells[columns.feedback], dup_feedback(row));
            ++*n_filled;
        }
        tsr_csv_append_row_unchanged(csv, (const char *const *)cells);
    }
    if (*n_filled > 0)
        return g_string_free_to_bytes(g_steal_pointer(&csv));
    tsr_fail_at(
        error, source, 1,
        _("no participant here has answers in the mark book; mark the ZIP file that Moodle gives for the same assignment"));
    return NULL;
}

#include "tsr-drill.h"

#include "base/tsr-i18n.h"
#include "text/tsr-text.h"
#include "text/tsr-words.h"

#define CORRECTED "corrected"
enum { MAX_NUMBER = 99999, MAX_QUOTED = 40 };

const char *const TSR_YES_OR_NO[] = {"yes", "no", NULL};

typedef struct {
    GArray *entries;
    TsrDrillStep step; /* its question is NULL after the last */
    gboolean forbids_undo;
    char *refused;
} TsrDrillPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrDrill, tsr_drill, TSR_TYPE_STEPPER)

#define PRIVATE(self) ((TsrDrillPrivate *)tsr_drill_get_instance_private(self))

/* Stepping */

static void pose(TsrDrill *self)
{
    TsrDrillStep *step = &PRIVATE(self)->step;

    g_clear_pointer(&step->question, tsr_question_free);
    *step = (TsrDrillStep){g_new0(TsrQuestion, 1)};
    if (!TSR_DRILL_GET_CLASS(self)->pose(self, step))
        g_clear_pointer(&step->question, tsr_question_free);
}

static void seek(TsrStepper *stepper, guint position)
{
    TsrDrill *self = TSR_DRILL(stepper);

    TSR_DRILL_GET_CLASS(self)->restart(self);
    for (guint i = 0; i < position; i++)
        TSR_DRILL_GET_CLASS(self)->take(self, tsr_drill_get_entry(self, i)->taken);
    pose(self);
}

TsrDrill *tsr_drill_begin(gpointer self)
{
    seek(self, 0);
    return self;
}

const TsrDrillStep *tsr_drill_get_step(TsrDrill *self)
{
    return PRIVATE(self)->step.question != NULL ? &PRIVATE(self)->step : NULL;
}

const TsrEntry *tsr_drill_get_entry(TsrDrill *self, guint index)
{
    GArray *entries = PRIVATE(self)->entries;
    return index < entries->len ? &g_array_index(entries, TsrEntry, index) : NULL;
}

/* Entering */

static int find_right(const TsrQuestion *question)
{
    for (guint i = 0; !question->is_number && i < question->n_choices; i++)
        if (question->choices[i].right)
            return question->choices[i].value;
    return question->number;
}

/* NULL if the value is right. */
static const char *find_mistake(const TsrDrillStep *step, int value)
{
    const TsrQuestion *question = step->question;

    if (value == find_right(question) || (step->has_truth && value == step->truth))
        return NULL;
    for (guint i = 0; i < question->n_slips; i++)
        if (question->slips[i].number == value)
            return question->slips[i].mistake;
    for (guint i = 0; !question->is_number && i < question->n_choices; i++) {
        const TsrChoice *choice = &question->choices[i];

        if (choice->value == value && (choice->right || choice->mistake != NULL))
            return choice->right ? NULL : choice->mistake;
    }
    return step->mistake;
}

void tsr_drill_enter(TsrDrill *self, int value, gboolean corrects)
{
    TsrDrillPrivate *priv = PRIVATE(self);
    const TsrDrillStep *step = &priv->step;

    tsr_stepper_seek(TSR_STEPPER(self), priv->entries->len);
    if (step->question == NULL)
        return;

    const char *mistake = find_mistake(step, value);
    gboolean is_corrected = corrects && mistake != NULL && TSR_DRILL_GET_CLASS(self)->write == NULL;
    g_autofree char *written =
        step->names != NULL ? g_strdup(step->names[value]) : g_strdup_printf("%d", value);
    TsrEntry entry = {
        value,           is_corrected ? find_right(step->question) : value,
        mistake == NULL, g_strjoin(" ", step->word, written, is_corrected ? CORRECTED : NULL, NULL),
        mistake,         g_strdup(step->question->reason)};

    g_array_append_val(priv->entries, entry);
    TSR_DRILL_GET_CLASS(self)->take(self, entry.taken);
    pose(self);
    tsr_stepper_set_run(TSR_STEPPER(self), priv->entries->len, priv->entries->len);
}

void tsr_drill_complete(TsrDrill *self)
{
    tsr_stepper_seek(TSR_STEPPER(self), G_MAXUINT);
    while (tsr_drill_get_step(self) != NULL)
        tsr_drill_enter(self, find_right(tsr_drill_get_step(self)->question), FALSE);
}

void tsr_drill_forbid_undo(TsrDrill *self)
{
    PRIVATE(self)->forbids_undo = TRUE;
}

gboolean tsr_drill_allows_undo(TsrDrill *self)
{
    return !PRIVATE(self)->forbids_undo;
}

void tsr_drill_undo(TsrDrill *self)
{
    GArray *entries = PRIVATE(self)->entries;

    g_return_if_fail(entries->len > 0);
    g_array_set_size(entries, entries->len - 1);
    seek(TSR_STEPPER(self), entries->len);
    tsr_stepper_set_run(TSR_STEPPER(self), entries->len, entries->len);
}

/* As text */

static gboolean read_value(const TsrDrillStep *step, const char *word, int *value)
{
    const TsrQuestion *question = step->question;

    if (step->names != NULL)
        *value = tsr_words_find(step->names, word);
    else if (!tsr_word_to_int(word, -MAX_NUMBER, MAX_NUMBER, value))
        return FALSE;
    for (guint i = 0; i < question->n_choices; i++)
        if (question->choices[i].value == *value)
            return TRUE;
    return question->is_number;
}

static gboolean read_entry(TsrDrill *self, const char *line)
{
    const TsrDrillStep *step = tsr_drill_get_step(self);
    g_auto(GStrv) words = tsr_words_split(line);
    guint n_words = g_strv_length(words);
    gboolean is_corrected = n_words == 3 && g_ascii_strcasecmp(words[2], CORRECTED) == 0;
    int value = 0;

    if (n_words == 0)
        return TRUE;
    if (step == NULL || (n_words != 2 && !is_corrected) ||
        g_ascii_strcasecmp(words[0], step->word) != 0 || !read_value(step, words[1], &value))
        return FALSE;
    tsr_drill_enter(self, value, is_corrected);
    return TRUE;
}

static void read_entries(TsrDrill *self, const char *text)
{
    g_autofree char *copy = g_strdup(text);

    for (char *rest = copy; rest != NULL && PRIVATE(self)->refused == NULL;) {
        const char *line = strsep(&rest, "\n");

        if (!read_entry(self, line))
            tsr_drill_refuse(self, line);
    }
}

void tsr_drill_refuse(TsrDrill *self, const char *text)
{
    if (PRIVATE(self)->refused == NULL)
        PRIVATE(self)->refused = tsr_text_dup_short(text, strlen(text), MAX_QUOTED);
}

void tsr_drill_read(TsrDrill *self, const char *text)
{
    if (TSR_DRILL_GET_CLASS(self)->read != NULL)
        TSR_DRILL_GET_CLASS(self)->read(self, text);
    else
        read_entries(self, text);
}

char *tsr_drill_dup_text(TsrDrill *self)
{
    GString *text = g_string_new(NULL);

    if (TSR_DRILL_GET_CLASS(self)->write != NULL)
        TSR_DRILL_GET_CLASS(self)->write(self, text);
    else
        for (guint i = 0; i < PRIVATE(self)->entries->len; i++)
            g_string_append_printf(text, "%s\n", tsr_drill_get_entry(self, i)->text);
    return g_string_free(text, FALSE);
}

/* Marking */

TsrMark tsr_drill_mark(TsrDrill *self)
{
    TsrDrillPrivate *priv = PRIVATE(self);
    guint n_entered = priv->entries->len;
    guint n_right = 0;
    TsrMark mark = {TSR_RESULT_WRONG};

    for (guint i = 0; i < n_entered; i++) {
        const TsrEntry *entry = tsr_drill_get_entry(self, i);

        if (entry->is_right)
            n_right++;
        else
            /* Translators: two sentences, which name a mistake and then give the right answer. */
            tsr_mark_blame(&mark, i, entry->mistake, _("Step %u: %s %s"), i + 1, entry->mistake,
                           entry->reason);
    }
    tsr_drill_complete(self);
    mark.is_finished = n_entered == priv->entries->len;
    if (priv->refused != NULL)
        tsr_mark_blame(&mark, n_entered, _("The answer cannot be read."),
                       mark.is_finished ? _("Step %u: “%s” comes after the end.")
                                        : _("Step %u: “%s” does not answer the question."),
                       n_entered + 1, priv->refused);
    if (!mark.is_finished)
        tsr_mark_blame(&mark, n_entered, _("The task is not finished."),
                       _("It stops before step %u of %u."), n_entered + 1, priv->entries->len);
    tsr_mark_set_share(&mark, n_right,
                       priv->entries->len + (mark.is_finished && priv->refused != NULL ? 1 : 0));
    return mark;
}

char *tsr_entry_dup_verdict(const TsrEntry *entry)
{
    return entry->is_right ? g_strdup_printf(_("✓ Right. %s"), entry->reason)
                           : g_strdup_printf("✗ %s %s", entry->mistake, entry->reason);
}

/* As a stepper */

static void describe(TsrStepper *stepper, TsrStep *described)
{
    const TsrDrillStep *step = tsr_drill_get_step(TSR_DRILL(stepper));

    tsr_step_explain(described, TSR_NO_CODE_LINE, "%s",
                     step != NULL ? step->question->prompt : _("That was the last step."));
}

/* A number is typed, so it has no choices. */
static void ask(TsrStepper *stepper, TsrQuestion *question)
{
    const TsrDrillStep *step = tsr_drill_get_step(TSR_DRILL(stepper));

    if (step == NULL || step->question->is_number)
        return;

    g_autofree TsrQuestion *copy = tsr_question_copy(step->question);
    *question = *copy;
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    return !tsr_drill_get_entry(TSR_DRILL(stepper), position)->is_right;
}

static void entry_clear(gpointer data)
{
    TsrEntry *entry = data;

    g_free(entry->text);
    g_free(entry->reason);
}

static void tsr_drill_finalize(GObject *object)
{
    TsrDrillPrivate *priv = PRIVATE(TSR_DRILL(object));

    g_array_unref(priv->entries);
    g_clear_pointer(&priv->step.question, tsr_question_free);
    g_free(priv->refused);
    G_OBJECT_CLASS(tsr_drill_parent_class)->finalize(object);
}

static void tsr_drill_class_init(TsrDrillClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_drill_finalize;
    stepper_class->event_label = N_("Next Mistake");
    stepper_class->is_event = is_event;
    stepper_class->seek = seek;
    stepper_class->describe = describe;
    stepper_class->ask = ask;
}

static void tsr_drill_init(TsrDrill *self)
{
    PRIVATE(self)->entries = g_array_new(FALSE, FALSE, sizeof(TsrEntry));
    g_array_set_clear_func(PRIVATE(self)->entries, entry_clear);
}

/*
 * An algorithm that a pupil carries out, by answering one question for each step.
 *
 * The run goes on from what the pupil said and not from what was right, so one slip costs one step,
 * and the next question gives no answer away. Step n is the state after n entries.
 *
 * As text, each entry is a line such as "h 4" or "fits yes". One that ends in "corrected" was
 * wrong, and the pupil was told so and went on from the right answer.
 */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-mark.h"

/* A question, and how its answer is written and judged. */
typedef struct {
    TsrQuestion *question;    /* its right answers follow from the pupil's earlier entries */
    const char *word;         /* begins the entry */
    const char *const *names; /* for each value, ending in NULL; or NULL if those are numbers */
    const char *hint;         /* the rule, translated */
    const char *mistake;      /* for a wrong answer that is no known slip, translated */
    /* What is right if no earlier entry was wrong. It too is accepted. */
    gboolean has_truth;
    int truth;
} TsrDrillStep;

/* The names of the choices that tsr_question_offer_yes_or_no() makes. */
extern const char *const TSR_YES_OR_NO[];

typedef struct {
    int value;
    int taken; /* what the run went on from */
    gboolean is_right;
    char *text;
    const char *mistake; /* NULL if it is right */
    char *reason;
} TsrEntry;

#define TSR_TYPE_DRILL (tsr_drill_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrDrill, tsr_drill, TSR, DRILL, TsrStepper)

struct _TsrDrillClass {
    TsrStepperClass parent_class;

    void (*restart)(TsrDrill *self);
    /* Fills in the next step, and its empty question. Returns FALSE if the run is over. */
    gboolean (*pose)(TsrDrill *self, TsrDrillStep *step);
    void (*take)(TsrDrill *self, int value);

    /*
     * Optional: a text that is the same for any two ways here after which all goes on alike, but
     * for the numbers that were typed. With `has_trail`, those ways still differ in the marks that
     * their choices have left on the picture.
     */
    char *(*dup_state)(TsrDrill *self);
    gboolean has_trail;

    /* Optional: for answers that have a form of their own, which cannot hold a correction. */
    void (*read)(TsrDrill *self, const char *text);
    void (*write)(TsrDrill *self, GString *text);
};

/* For subclasses: goes to the first question, with no entries. Returns `self`. */
TsrDrill *tsr_drill_begin(gpointer self);

/* For subclasses whose next question shows how the last came out, so that none may be taken back.
 */
void tsr_drill_forbid_undo(TsrDrill *self);

/* The question at the present step, or NULL after the last. */
const TsrDrillStep *tsr_drill_get_step(TsrDrill *self);

/* NULL if there are not so many. */
const TsrEntry *tsr_drill_get_entry(TsrDrill *self, guint index);

/* Answers the first open question, if there is one, and steps past it. */
void tsr_drill_enter(TsrDrill *self, int value, gboolean corrects);

gboolean tsr_drill_allows_undo(TsrDrill *self);
void tsr_drill_undo(TsrDrill *self);

/* Gives right answers to all the questions that are left. */
void tsr_drill_complete(TsrDrill *self);

/* Enters what the text has, up to any line that does not answer the question. */
void tsr_drill_read(TsrDrill *self, const char *text);
char *tsr_drill_dup_text(TsrDrill *self);

/* For a subclass's `read`: says that the text goes on with something that is no entry. */
void tsr_drill_refuse(TsrDrill *self, const char *text);

/* It completes the drill, to learn how many steps were left. */
TsrMark tsr_drill_mark(TsrDrill *self);

/* "✓ …" or "✗ …", with the reason. */
char *tsr_entry_dup_verdict(const TsrEntry *entry);

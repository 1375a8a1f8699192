#include "tsr-taquin-stepper.h"

#include "base/tsr-i18n.h"

enum { CODE_REPEAT, CODE_READ, CODE_QUIT, CODE_MOVE_KEY, CODE_ROOM, CODE_SLIDE, CODE_UNTIL };

struct _TsrTaquinStepper {
    TsrStepper parent_instance;
    TsrTaquinDocument *document;
    TsrTaquinReview *review;
    guint n_reviewed; /* how many of its distances hold */
};

G_DEFINE_FINAL_TYPE(TsrTaquinStepper, tsr_taquin_stepper, TSR_TYPE_STEPPER)

static const TsrTaquinRecord *record_of(gpointer stepper)
{
    return tsr_taquin_document_get_record(TSR_TAQUIN_STEPPER(stepper)->document);
}

TsrTaquinGame tsr_taquin_stepper_get_game(TsrTaquinStepper *self)
{
    return tsr_taquin_record_replay(record_of(self), tsr_stepper_get_position(TSR_STEPPER(self)));
}

void tsr_taquin_stepper_set_review(TsrTaquinStepper *self, TsrTaquinReview *review, guint n_valid)
{
    if (review != NULL)
        tsr_taquin_review_ref(review);
    g_clear_pointer(&self->review, tsr_taquin_review_unref);
    self->review = review;
    self->n_reviewed = n_valid;
    const char *label = review != NULL && review->kind == TSR_REVIEW_PROVED ? N_("Next Mistake")
                                                                            : N_("Next Detour");
    tsr_stepper_set_event_label(TSR_STEPPER(self), review != NULL ? label : NULL);
}

static gboolean led_away(TsrTaquinStepper *self, const TsrTaquinGame *game)
{
    return game->effect == TSR_KEY_MOVED && game->moves < self->n_reviewed &&
           tsr_taquin_review_led_away(self->review, game->moves);
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    TsrTaquinStepper *self = TSR_TAQUIN_STEPPER(stepper);
    TsrTaquinGame game = tsr_taquin_record_replay(record_of(stepper), position);

    return self->review != NULL ? led_away(self, &game) : game.effect == TSR_KEY_MOVED;
}

static char *name_key(guint8 key)
{
    if (key == TSR_TAQUIN_QUIT_KEY)
        return g_strdup(C_("key", "Space"));
    if (g_ascii_isgraph(key))
        return g_strdup_printf("%c", key);
    return g_strdup_printf(_("code %u"), key);
}

/* A click is recorded as a key too, so keys are named only in a KEYS recording. */
static void explain_move(TsrStep *step, const TsrTaquinGame *game, guint8 key, gboolean names_keys)
{
    TsrSide direction = TSR_SIDE_RIGHT;
    int tile = game->board.tiles[game->moved_to];

    tsr_taquin_slide_for_key(key, &direction);
    const char *way = tsr_side_get_name(direction);

    if (game->effect == TSR_KEY_BLOCKED)
        /* Translators: %s is left, right, up or down. */
        tsr_step_explain(step, CODE_ROOM,
                         _("No tile can slide %s into the hole, so no move is counted."), way);
    else if (game->state == TSR_GAME_WON)
        /* Translators: %s is left, right, up or down. */
        tsr_step_explain(step, CODE_UNTIL,
                         _("This move slides tile %d %s, and every tile is home."), tile, way);
    else if (names_keys)
        /* Translators: %s is left, right, up or down. */
        tsr_step_explain(step, CODE_SLIDE, _("Key %c slides tile %d %s into the hole."), key, tile,
                         way);
    else
        /* Translators: %s is left, right, up or down. */
        tsr_step_explain(step, CODE_SLIDE, _("This move slides tile %d %s into the hole."), tile,
                         way);
}

static void explain_mistake(TsrStep *step, const TsrTaquinReview *review, guint move)
{
    g_autofree char *what = g_steal_pointer(&step->why);
    guint before = tsr_taquin_review_get_distance(review, move - 1);

    if (review->kind == TSR_REVIEW_PROVED)
        /* Translators: %s is a sentence that says what the move was. */
        tsr_step_explain(
            step, step->code_line,
            _("%s That led away from the goal: the moves still needed went up from %u to %u."),
            what, before, before + 1);
    else if (review->kind == TSR_REVIEW_BEST_FOUND)
        /* Translators: %s is a sentence that says what the move was. */
        tsr_step_explain(
            step, step->code_line,
            _("%s That seems to have led away from the goal: the best solution found went up from %u moves to %u."),
            what, before, before + 1);
    else
        tsr_step_explain(step, step->code_line, _("%s That took it farther from its home."), what);
}

static void explain_start(TsrStep *step, const TsrTaquinRecord *record)
{
    if (record->keys->len > 0)
        tsr_step_explain(
            step, CODE_REPEAT,
            _("This is the position before the first move. Step forward to replay the game."));
    else
        tsr_step_explain(
            step, CODE_REPEAT,
            _("Slide the tiles to the goal: click them, or use the arrow keys or 8, 2, 4 and 6."));
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const TsrTaquinRecord *record = record_of(stepper);
    guint position = tsr_stepper_get_position(stepper);
    TsrTaquinGame game = tsr_taquin_record_replay(record, position);
    guint8 key = position > 0 ? record->keys->data[position - 1] : 0;
    g_autofree char *key_name = position > 0 ? name_key(key) : g_strdup(TSR_NO_VALUE);
    gboolean names_keys =
        tsr_document_get_file_is_raw(TSR_DOCUMENT(TSR_TAQUIN_STEPPER(stepper)->document));

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(_("repeat\n"
                            "  wait for a click or a key\n"
                            "  if it is Space: quit\n"
                            "  if it asks for a move:\n"
                            "    if a tile can go that way:\n"
                            "      slide it; count the move\n"
                            "until the tiles are in order"));
    tsr_step_add(step, names_keys ? TSR_VALUE_PLAIN : TSR_VALUE_TRACE, _("Key"), "%s", key_name);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Moves"), "%u", game.moves);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Tiles out of place"), "%d",
                 tsr_taquin_count_misplaced(&game.board));
    tsr_step_add(step, TSR_VALUE_ANSWER | TSR_VALUE_ASIDE, _("Can be solved"), "%s",
                 tsr_taquin_is_solvable(&game.board) ? _("yes") : _("no"));

    if (game.effect == TSR_KEY_NONE)
        explain_start(step, record);
    else if (game.effect == TSR_KEY_QUIT)
        tsr_step_explain(step, CODE_QUIT,
                         _("Space quits the game; Undo takes that back, and Reset starts again."));
    else if (game.effect == TSR_KEY_IGNORED)
        tsr_step_explain(step, CODE_MOVE_KEY,
                         _("“%s” is not a move, so it is recorded and ignored."), key_name);
    else
        explain_move(step, &game, key, names_keys);
    if (led_away(TSR_TAQUIN_STEPPER(stepper), &game))
        explain_mistake(step, TSR_TAQUIN_STEPPER(stepper)->review, game.moves);
}

static void on_document_changed(TsrStepper *stepper)
{
    guint length = record_of(stepper)->keys->len;
    tsr_stepper_set_run(stepper, length, length);
}

static void tsr_taquin_stepper_finalize(GObject *object)
{
    g_clear_object(&TSR_TAQUIN_STEPPER(object)->document);
    g_clear_pointer(&TSR_TAQUIN_STEPPER(object)->review, tsr_taquin_review_unref);
    G_OBJECT_CLASS(tsr_taquin_stepper_parent_class)->finalize(object);
}

static void tsr_taquin_stepper_class_init(TsrTaquinStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_taquin_stepper_finalize;
    stepper_class->event_label = N_("Next Move");
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
}

static void tsr_taquin_stepper_init(TsrTaquinStepper *self)
{
}

TsrTaquinStepper *tsr_taquin_stepper_new(TsrTaquinDocument *document)
{
    TsrTaquinStepper *self = g_object_new(TSR_TYPE_TAQUIN_STEPPER, NULL);
    const TsrTaquinRecord *record = tsr_taquin_document_get_record(document);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    tsr_stepper_set_run(TSR_STEPPER(self), record->keys->len,
                        record->end.state == TSR_GAME_PLAYING ? record->keys->len : 0);
    return self;
}

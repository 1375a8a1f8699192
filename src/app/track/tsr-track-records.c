/* What is remembered of the games that were won. */
#include "tsr-track-page-private.h"

#include "track/tsr-board-format.h"
#include "tsr-records.h"

/* How a board is meant to open makes no difference to its records. */
char *tsr_track_dup_record_key(const TsrBoard *design, TsrPlay play)
{
    g_autofree char *contest = g_strconcat("track-", TSR_PLAY_TOKENS[play], NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    TsrRules rules = design->rules;

    rules.play = TSR_PLAY_LIVE;
    tsr_board_format_write(design, text);
    tsr_rules_format_write(&rules, TSR_NO_PAR, text);
    return tsr_records_dup_key(contest, text->str);
}

void tsr_track_page_record_win(TsrTrackPage *self)
{
    guint score = 0;

    if (!self->resuming && tsr_track_game_get_score(self->played, &score))
        tsr_records_offer(self->record_key, score);
    if (tsr_track_game_is_revealed(self->played))
        tsr_track_page_give_away(self, TRUE);
}

void tsr_track_page_give_away(TsrTrackPage *self, gboolean only_covers)
{
    for (int play = only_covers ? TSR_PLAY_DEDUCE : 0; play <= TSR_PLAY_DEDUCE; play++) {
        g_autofree char *key = tsr_track_dup_record_key(self->design, (TsrPlay)play);

        tsr_records_mark_shown(key);
    }
    if (!only_covers && !tsr_track_game_was_helped(self->played))
        tsr_track_game_mark_helped(self->played);
}

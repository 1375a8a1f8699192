#include "tsr-track-records.h"

#include "core/tsr-records.h"
#include "track/tsr-board-format.h"
#include "track/tsr-rules-format.h"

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

void tsr_track_give_away(const TsrBoard *design, gboolean only_covers)
{
    for (int play = only_covers ? TSR_PLAY_DEDUCE : 0; play <= TSR_PLAY_DEDUCE; play++) {
        g_autofree char *key = tsr_track_dup_record_key(design, (TsrPlay)play);
        tsr_records_mark_shown(key);
    }
}

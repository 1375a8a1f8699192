#include "tsr-track-inquiry.h"

#include "base/tsr-i18n.h"

void tsr_track_inquiry_start(TsrTrackInquiry *inquiry, TsrPage *page, const TsrBoard *board,
                             gboolean thorough)
{
    gpointer request =
        tsr_track_request_new(board, thorough ? TSR_LIMITS_FULL : TSR_LIMITS_QUICK, TRUE);

    tsr_track_inquiry_clear(inquiry);
    inquiry->board = tsr_board_copy(board);
    inquiry->thorough = thorough;
    tsr_inquiry_start(&inquiry->base, page, &TSR_TRACK_SOLVING, request);
    if (thorough)
        tsr_page_show_job(page, inquiry->base.job, _("Searching…"));
}

void tsr_track_inquiry_clear(TsrTrackInquiry *inquiry)
{
    tsr_inquiry_clear(&inquiry->base);
    g_clear_pointer(&inquiry->board, g_free);
    inquiry->thorough = FALSE;
}

void tsr_track_inquiry_keep_for(TsrTrackInquiry *inquiry, const TsrBoard *board)
{
    if (inquiry->board != NULL && !tsr_board_equal(inquiry->board, board))
        tsr_track_inquiry_clear(inquiry);
}

gboolean tsr_track_inquiry_is_settled(const TsrTrackInquiry *inquiry)
{
    const TsrTrackAnswer *answer = inquiry->base.answer;
    return answer != NULL && answer->outcome != TSR_ANSWER_UNFINISHED;
}

char *tsr_track_inquiry_dup_report(const TsrTrackInquiry *inquiry)
{
    if (inquiry->base.answer != NULL)
        return tsr_track_answer_dup_verdict(inquiry->base.answer);

    char *bound = inquiry->base.job != NULL ? tsr_job_dup_status(inquiry->base.job) : NULL;
    return bound != NULL ? bound : g_strdup("");
}

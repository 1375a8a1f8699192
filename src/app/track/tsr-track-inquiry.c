#include "tsr-track-inquiry.h"

#include "tsr-i18n.h"

static void on_answered(GObject *page, GAsyncResult *result, gpointer user_data)
{
    TsrTrackInquiry *inquiry = user_data;
    g_autoptr(GObject) job = g_async_result_get_source_object(result);
    g_autoptr(TsrTrackAnswer) answer = tsr_job_finish(result, NULL);

    if (TSR_JOB(job) != inquiry->job)
        return; /* something else has been asked since */
    inquiry->answer = g_steal_pointer(&answer);
    tsr_page_refresh(TSR_PAGE(page));
}

void tsr_track_inquiry_start(TsrTrackInquiry *inquiry, TsrPage *page, const TsrBoard *board,
                             gboolean thorough)
{
    gpointer question =
        tsr_track_question_new(board, thorough ? TSR_LIMITS_FULL : TSR_LIMITS_QUICK, TRUE);

    tsr_track_inquiry_clear(inquiry);
    inquiry->board = tsr_board_copy(board);
    inquiry->thorough = thorough;
    inquiry->job = tsr_job_start(&TSR_TRACK_SOLVING, question, page, on_answered, inquiry);
    if (thorough)
        tsr_page_show_job(page, inquiry->job, _("Searching…"));
}

void tsr_track_inquiry_clear(TsrTrackInquiry *inquiry)
{
    if (inquiry->job != NULL)
        tsr_job_cancel(inquiry->job);
    g_clear_object(&inquiry->job);
    g_clear_pointer(&inquiry->answer, tsr_track_answer_unref);
    g_clear_pointer(&inquiry->board, g_free);
    inquiry->thorough = FALSE;
}

void tsr_track_inquiry_keep_for(TsrTrackInquiry *inquiry, const TsrBoard *board)
{
    if (inquiry->board != NULL && !tsr_board_equal(inquiry->board, board))
        tsr_track_inquiry_clear(inquiry);
}

gboolean tsr_track_inquiry_is_running(const TsrTrackInquiry *inquiry)
{
    return inquiry->job != NULL && inquiry->answer == NULL;
}

gboolean tsr_track_inquiry_is_settled(const TsrTrackInquiry *inquiry)
{
    return inquiry->answer != NULL && inquiry->answer->outcome != TSR_ANSWER_UNFINISHED;
}

char *tsr_track_inquiry_dup_report(const TsrTrackInquiry *inquiry)
{
    if (inquiry->answer != NULL)
        return tsr_track_answer_dup_verdict(inquiry->answer);

    char *bound = inquiry->job != NULL ? tsr_job_dup_status(inquiry->job) : NULL;
    return bound != NULL ? bound : g_strdup("");
}

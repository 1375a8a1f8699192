#include "tsr-inquiry.h"

static void on_answered(GObject *page, GAsyncResult *result, gpointer user_data)
{
    TsrInquiry *inquiry = user_data;
    g_autoptr(GObject) job = g_async_result_get_source_object(result);

    tsr_page_count_inquiry(TSR_PAGE(page), -1);
    if (TSR_JOB(job) != inquiry->job)
        return; /* something else has been asked since */
    inquiry->answer = tsr_job_finish(result, &inquiry->error);
    tsr_page_refresh(TSR_PAGE(page));
}

void tsr_inquiry_start(TsrInquiry *inquiry, TsrPage *page, const TsrWork *work, gpointer input)
{
    tsr_inquiry_clear(inquiry);
    tsr_page_count_inquiry(page, 1);
    inquiry->work = work;
    inquiry->job = tsr_job_start(work, input, page, on_answered, inquiry);
}

void tsr_inquiry_clear(TsrInquiry *inquiry)
{
    if (inquiry->job != NULL)
        tsr_job_cancel(inquiry->job);
    if (inquiry->answer != NULL)
        inquiry->work->free_result(g_steal_pointer(&inquiry->answer));
    g_clear_object(&inquiry->job);
    g_clear_error(&inquiry->error);
}

gboolean tsr_inquiry_is_running(const TsrInquiry *inquiry)
{
    return inquiry->job != NULL && inquiry->answer == NULL && inquiry->error == NULL;
}

gpointer tsr_inquiry_take_answer(TsrInquiry *inquiry)
{
    gpointer answer = g_steal_pointer(&inquiry->answer);

    if (answer != NULL)
        tsr_inquiry_clear(inquiry);
    return answer;
}

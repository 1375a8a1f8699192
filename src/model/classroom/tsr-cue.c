#include "tsr-cue.h"

#include "tsr-text.h"

TsrCue *tsr_cue_new(void)
{
    return g_atomic_rc_box_new0(TsrCue);
}

TsrCue *tsr_cue_copy(const TsrCue *cue)
{
    TsrCue *copy = g_atomic_rc_box_dup(sizeof *cue, (TsrCue *)cue);

    g_object_ref(copy->document);
    copy->title = g_strdup(cue->title);
    copy->caption = g_strdup(cue->caption);
    copy->note = g_strdup(cue->note);
    copy->input = g_strdup(cue->input);
    copy->comments = g_strdup(cue->comments);
    return copy;
}

TsrCue *tsr_cue_ref(TsrCue *cue)
{
    return g_atomic_rc_box_acquire(cue);
}

static void cue_clear(gpointer data)
{
    TsrCue *cue = data;

    g_clear_object(&cue->document);
    g_free(cue->title);
    g_free(cue->caption);
    g_free(cue->note);
    g_free(cue->input);
    g_free(cue->comments);
}

void tsr_cue_unref(TsrCue *cue)
{
    g_atomic_rc_box_release_full(cue, cue_clear);
}

void tsr_cue_set_text(char **field, const char *text)
{
    g_autofree char *clean = tsr_text_dup_clean(text, strlen(text));

    if (g_utf8_strlen(clean, -1) > TSR_CUE_MOST_CHARACTERS)
        *g_utf8_offset_to_pointer(clean, TSR_CUE_MOST_CHARACTERS) = '\0';
    g_free(*field);
    *field = tsr_notes_tidy_name(clean);
}

void tsr_cue_set_input(TsrCue *cue, const char *text)
{
    tsr_cue_set_text(&cue->input, text);
    if (cue->input == NULL)
        cue->input = g_strdup("");
}

char *tsr_cue_dup_title(const TsrCue *cue)
{
    return cue->title != NULL ? g_strdup(cue->title) : tsr_document_dup_title(cue->document);
}

/* What a class reads below the picture: the step's explanation or its question, and the tally. */
#pragma once

#include "tsr-page.h"

#include <adwaita.h>

#define TSR_TYPE_SPEECH_BAR (tsr_speech_bar_get_type())
G_DECLARE_FINAL_TYPE(TsrSpeechBar, tsr_speech_bar, TSR, SPEECH_BAR, AdwBin)

/* `place` says which scene of a lesson `scene` is. Both are NULL if none is showing. */
void tsr_speech_bar_show(TsrSpeechBar *self, TsrPage *page, const TsrStep *step,
                         const TsrScene *scene, const char *place);
void tsr_speech_bar_set_presenting(TsrSpeechBar *self, gboolean presenting);

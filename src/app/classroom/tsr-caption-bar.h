/* The title and the caption of a lesson's scene, above the picture. */
#pragma once

#include "classroom/tsr-scene.h"

#include <adwaita.h>

#define TSR_TYPE_CAPTION_BAR (tsr_caption_bar_get_type())
G_DECLARE_FINAL_TYPE(TsrCaptionBar, tsr_caption_bar, TSR, CAPTION_BAR, AdwBin)

/* NULL hides it. */
void tsr_caption_bar_show(TsrCaptionBar *self, const TsrScene *scene);

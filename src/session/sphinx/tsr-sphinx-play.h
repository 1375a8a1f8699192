/* Play: filling the silhouette, with hints. The tiles that are down are part of the document. */
#pragma once

#include "tsr-mat.h"

#define TSR_TYPE_SPHINX_PLAY (tsr_sphinx_play_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxPlay, tsr_sphinx_play, TSR, SPHINX_PLAY, TsrMat)

/* Whether the tiles fill the figure, with none in the hand. */
gboolean tsr_sphinx_play_is_won(TsrSphinxPlay *self);

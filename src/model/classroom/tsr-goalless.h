/* A taquin's goal is never guessed, so whoever reads a user's text must ask for any that it lacks.
 */
#pragma once

#include "taquin/tsr-taquin-document.h"

/*
 * The document itself, or the first scene's of a lesson, if that is a taquin with no goal; or NULL.
 * `scene`, unless it is NULL, is set to the number of the scene, from 1, or else to 0.
 */
TsrTaquinDocument *tsr_find_goalless(TsrDocument *document, guint *scene);

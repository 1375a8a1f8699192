/* Translation, for both programs. */
#pragma once

#include <glib/gi18n.h>

/* Takes up the user's locale and finds the message catalogues. Call it first in main(). */
void tsr_i18n_init(void);

/* Turns translation off, for what a script will read, or on again. No job may be running. */
void tsr_i18n_set_enabled(gboolean enabled);

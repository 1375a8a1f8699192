#include "tsr-keys.h"

#include <gdk/gdk.h>

gboolean tsr_keys_get_arrow(guint keyval, TsrSide *side)
{
    static const guint ARROWS[TSR_N_SIDES] = {GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left,
                                              GDK_KEY_Up};

    for (int i = 0; i < TSR_N_SIDES; i++) {
        if (keyval == ARROWS[i]) {
            *side = (TsrSide)i;
            return TRUE;
        }
    }
    return FALSE;
}

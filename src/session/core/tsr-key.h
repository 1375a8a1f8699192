/* A key is the character that it types. These are the ones that have no letter. */
#pragma once

#include "base/tsr-side.h"

enum {
    TSR_KEY_BACKSPACE = '\b',
    TSR_KEY_ENTER = '\r',
    TSR_KEY_ESCAPE = 0x1B,
    TSR_KEY_DELETE = 0x7F,
    TSR_KEY_RIGHT = 0xE000, /* in Unicode's private area, and in the order of TsrSide */
    TSR_KEY_DOWN,
    TSR_KEY_LEFT,
    TSR_KEY_UP,
};

static inline gboolean tsr_key_is_arrow(gunichar key)
{
    return key >= TSR_KEY_RIGHT && key <= TSR_KEY_UP;
}

/* The way that an arrow points. */
static inline TsrSide tsr_key_get_side(gunichar key)
{
    return (TsrSide)(key - TSR_KEY_RIGHT);
}

static inline gboolean tsr_key_erases(gunichar key)
{
    return key == TSR_KEY_DELETE || key == TSR_KEY_BACKSPACE;
}

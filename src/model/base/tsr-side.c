#include "tsr-side.h"

#include "tsr-i18n.h"

const char *const TSR_SIDE_IDS[] = {"right", "down", "left", "up", NULL};

const char *tsr_side_get_name(TsrSide side)
{
    static const char *const NAMES[TSR_N_SIDES] = {
        NC_("direction", "right"),
        NC_("direction", "down"),
        NC_("direction", "left"),
        NC_("direction", "up"),
    };
    return g_dpgettext2(NULL, "direction", NAMES[side]);
}

const char *tsr_side_get_arrow(TsrSide side)
{
    static const char *const ARROWS[TSR_N_SIDES] = {"→", "↓", "←", "↑"};
    return ARROWS[side];
}

#include "tsr-palette.h"

#include <math.h>

#define WASH_ALPHA 0.35

/* On paper the VGA colours are pale, so that black digits show on them and ink is saved. */
static const guint32 COLOURS[TSR_COLOUR_FIRST_MIX][TSR_N_PALETTES] = {
    /* light, dark, print */
    {0x000000, 0x000000, 0x000000},
    {0x0000AA, 0x0000AA, 0xD5D9F5},
    {0x00AA00, 0x00AA00, 0xCFEBCF},
    {0x00AAAA, 0x00AAAA, 0xCCEBEB},
    {0xAA0000, 0xAA0000, 0xF2D0D0},
    {0xAA00AA, 0xAA00AA, 0xEDD3ED},
    {0xAA5500, 0xAA5500, 0xEEDCC6},
    {0xAAAAAA, 0xAAAAAA, 0xE4E4E4},
    {0x555555, 0x555555, 0xD6D6D6},
    {0x5555FF, 0x5555FF, 0xE2E4FF},
    {0x55FF55, 0x55FF55, 0xE2FBE2},
    {0x55FFFF, 0x55FFFF, 0xE0FBFB},
    {0xFF5555, 0xFF5555, 0xFFE2E2},
    {0xFF55FF, 0xFF55FF, 0xFDE4FD},
    {0xFFFF55, 0xFFFF55, 0xFDFBD2},
    {0xFFFFFF, 0xFFFFFF, 0xF3EFE4},
    [TSR_COLOUR_BACKGROUND] = {0xF4F2EC, 0x14171E, 0xFFFFFF},
    [TSR_COLOUR_PANEL] = {0xFFFFFF, 0x20252F, 0xFFFFFF},
    [TSR_COLOUR_GRID] = {0xDAD7CE, 0x353C4B, 0xC4C4C4},
    [TSR_COLOUR_INK] = {0x1D212B, 0xF2F4F8, 0x000000},
    [TSR_COLOUR_FAINT_INK] = {0x5F6572, 0xA3ACBD, 0x555555},
    [TSR_COLOUR_DARK_INK] = {0x1D212B, 0x0C0E13, 0x000000},
    [TSR_COLOUR_ACCENT] = {0x1C64C8, 0x78B4FF, 0x1A4F9C},
    [TSR_COLOUR_PIXEL] = {0x8FBCF2, 0x2F6BBE, 0xB4CCEB},
    [TSR_COLOUR_GOOD] = {0x14884A, 0x57E389, 0x14683A},
    [TSR_COLOUR_BAD] = {0xC8202C, 0xFF6B6B, 0xB01822},
    [TSR_COLOUR_NOTICE] = {0xB85300, 0xFFC23D, 0xA04A00},
    [TSR_COLOUR_TILE] = {0x9DC1EA, 0x3F6FAE, 0xE6EEF8},
    [TSR_COLOUR_TILE_EDGE] = {0x62789A, 0x1B2B44, 0x333333},
    [TSR_COLOUR_LIT_TILE] = {0xFFDA5C, 0xDDA414, 0xFDF3C8},
    [TSR_COLOUR_START] = {0x7ED69B, 0x4DBA78, 0xD8F2E0},
    [TSR_COLOUR_GOAL] = {0xF7A277, 0xEE8A5A, 0xFBE0D2},
    [TSR_COLOUR_BLOCKER] = {0x6F7480, 0x565D6D, 0xC8C8C8},
    [TSR_COLOUR_COVER] = {0xC4A8E6, 0xA385D1, 0xEBE2F6},
    [TSR_COLOUR_GROOVE] = {0x2C3547, 0xDCE2EC, 0xB9C1CE},
    [TSR_COLOUR_BALL] = {0xFF4D4D, 0xE01B24, 0xC8202C},
    [TSR_COLOUR_SHINE] = {0xFFFFFF, 0xFFFFFF, 0xFFFFFF},
    [TSR_COLOUR_SILHOUETTE] = {0xC3C8D4, 0x465066, 0xE2E2E2},
    [TSR_COLOUR_FIRST_OF_SEVEN] = {0xF7E05A, 0xF0D94F, 0xFDF7CF},
    {0xF59A86, 0xF08A73, 0xFBDDD6},
    {0x8CCBF5, 0x74BCEE, 0xD9EDFB},
    {0x7FD9C8, 0x5FCDB9, 0xD4F3ED},
    {0xF7B556, 0xF2A93E, 0xFCE6C4},
    {0xCDA9EB, 0xBE96E3, 0xEDE0F8},
    {0xA9D977, 0x96CD5E, 0xE3F2D2},
    [TSR_COLOUR_BAD_WASH] = {0xE01B24, 0xFF5555, 0xB01822},
    [TSR_COLOUR_NOTICE_WASH] = {0xFF9A1F, 0xFFC23D, 0xA04A00},
    [TSR_COLOUR_SHADE] = {0x000000, 0x000000, 0xFFFFFF},
};

static guint32 value_of(int level, int n_levels)
{
    return (guint32)(level % n_levels * 0xFF / (n_levels - 1));
}

static int level_of(int value, int n_levels)
{
    return (CLAMP(value, 0, 0xFF) * (n_levels - 1) + 0xFF / 2) / 0xFF;
}

TsrColour tsr_palette_find_mix(int red, int green, int blue)
{
    int mix = level_of(red, TSR_N_REDS) * TSR_N_GREENS + level_of(green, TSR_N_GREENS);
    return (TsrColour)(TSR_COLOUR_FIRST_MIX + mix * TSR_N_BLUES + level_of(blue, TSR_N_BLUES));
}

TsrColour tsr_palette_find_tint(double ink)
{
    return (TsrColour)(TSR_COLOUR_FIRST_TINT + lround(ink * (TSR_N_TINTS - 1)));
}

static guint32 get_tint(TsrPalette palette, guint32 level)
{
    guint32 rgb = 0;

    for (int shift = 0; shift <= 16; shift += 8)
        rgb |= ((COLOURS[TSR_COLOUR_ACCENT][palette] >> shift & 0xFF) * level +
                (COLOURS[TSR_COLOUR_PANEL][palette] >> shift & 0xFF) * (TSR_N_TINTS - 1 - level)) /
                   (TSR_N_TINTS - 1)
               << shift;
    return rgb;
}

guint32 tsr_palette_get_rgb(TsrPalette palette, TsrColour colour)
{
    int mix = (int)colour - TSR_COLOUR_FIRST_MIX;

    if (mix < 0)
        return COLOURS[colour][palette];
    if (colour >= TSR_COLOUR_FIRST_TINT)
        return get_tint(palette, colour - TSR_COLOUR_FIRST_TINT);
    return value_of(mix / (TSR_N_GREENS * TSR_N_BLUES), TSR_N_REDS) << 16 |
           value_of(mix / TSR_N_BLUES, TSR_N_GREENS) << 8 | value_of(mix, TSR_N_BLUES);
}

TsrRgba tsr_palette_get_rgba(TsrPalette palette, TsrColour colour)
{
    guint32 rgb = tsr_palette_get_rgb(palette, colour);

    return (TsrRgba){(rgb >> 16 & 0xFF) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0,
                     colour >= TSR_COLOUR_BAD_WASH && colour < TSR_COLOUR_FIRST_MIX ? WASH_ALPHA
                                                                                    : 1};
}

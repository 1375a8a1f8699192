#include "testing.h"

#include "taquin/tsr-taquin-figure.h"

#include <math.h>

typedef struct {
    double parts[3];
} Light;

/* For no defect, and for each kind of dichromacy: Machado, Oliveira and Fernandes (2009). */
static const double EYES[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

static Light see(TsrPalette palette, TsrColour colour, gsize eye)
{
    TsrRgba rgba = tsr_palette_get_rgba(palette, colour);
    const double coded[] = {rgba.red, rgba.green, rgba.blue};
    Light light = {{0}};

    for (int i = 0; i < 3 * 3; i++)
        light.parts[i / 3] += EYES[eye][i / 3][i % 3] *
                              (coded[i % 3] <= 0.04045 ? coded[i % 3] / 12.92
                                                       : pow((coded[i % 3] + 0.055) / 1.055, 2.4));
    return light;
}

/* As WCAG 2 defines it. */
static double contrast(TsrPalette palette, TsrColour a, TsrColour b)
{
    const Light lights[] = {see(palette, a, 0), see(palette, b, 0)};
    double levels[2];

    for (int i = 0; i < 2; i++)
        levels[i] = 0.2126 * lights[i].parts[0] + 0.7152 * lights[i].parts[1] +
                    0.0722 * lights[i].parts[2] + 0.05;
    return MAX(levels[0], levels[1]) / MIN(levels[0], levels[1]);
}

/* The least that any eye sees, as a distance between gamma-coded colours. */
static double difference(TsrPalette palette, TsrColour a, TsrColour b)
{
    double min = G_MAXDOUBLE;

    for (gsize eye = 0; eye < G_N_ELEMENTS(EYES); eye++) {
        double sum = 0;

        for (int i = 0; i < 3; i++)
            sum += pow(pow(MAX(see(palette, a, eye).parts[i], 0), 1 / 2.2) -
                           pow(MAX(see(palette, b, eye).parts[i], 0), 1 / 2.2),
                       2);
        min = MIN(min, sqrt(sum));
    }
    return min;
}

static void test_high_contrast_is_seven_to_one(void)
{
    static const TsrColour PAIRS[][2] = {
        {TSR_COLOUR_INK, TSR_COLOUR_BACKGROUND}, {TSR_COLOUR_FAINT_INK, TSR_COLOUR_PANEL},
        {TSR_COLOUR_ACCENT, TSR_COLOUR_PANEL},   {TSR_COLOUR_GOOD, TSR_COLOUR_PANEL},
        {TSR_COLOUR_BAD, TSR_COLOUR_PANEL},      {TSR_COLOUR_NOTICE, TSR_COLOUR_PANEL},
        {TSR_COLOUR_GROOVE, TSR_COLOUR_TILE},    {TSR_COLOUR_DARK_INK, TSR_COLOUR_CHOICE},
        {TSR_COLOUR_DARK_INK, TSR_COLOUR_START}, {TSR_COLOUR_DARK_INK, TSR_COLOUR_GOAL},
    };

    for (TsrPalette palette = TSR_PALETTE_CONTRAST_LIGHT; palette <= TSR_PALETTE_CONTRAST_DARK;
         palette++) {
        for (gsize i = 0; i < G_N_ELEMENTS(PAIRS); i++)
            g_assert_cmpfloat(contrast(palette, PAIRS[i][0], PAIRS[i][1]), >=, 7);
        for (int tile = 1; tile < TSR_N_VGA_COLOURS; tile++)
            g_assert_cmpfloat(
                contrast(palette, tsr_taquin_figure_colour_of(tile), TSR_COLOUR_BLACK), >=, 7);
    }
}

static void test_projected_digits_are_legible_in_every_palette(void)
{
    for (TsrPalette palette = 0; palette < TSR_N_PALETTES; palette++)
        for (int tile = 1; tile < TSR_N_VGA_COLOURS; tile++)
            g_assert_cmpfloat(contrast(palette, tsr_taquin_figure_colour_of(tile),
                                       tsr_taquin_figure_find_legible_ink(tile)),
                              >=, 4.5);
}

static void test_opposites_differ_for_every_eye(void)
{
    static const TsrColour PAIRS[][2] = {{TSR_COLOUR_GOOD, TSR_COLOUR_BAD},
                                         {TSR_COLOUR_START, TSR_COLOUR_GOAL},
                                         {TSR_COLOUR_TILE, TSR_COLOUR_LIT_TILE},
                                         {TSR_COLOUR_BAD, TSR_COLOUR_ACCENT},
                                         {TSR_COLOUR_BALL, TSR_COLOUR_GROOVE}};

    g_assert_cmpfloat(difference(TSR_PALETTE_LIGHT, TSR_COLOUR_GOOD, TSR_COLOUR_BAD), <, 0.3);
    for (TsrPalette palette = TSR_PALETTE_SAFE_LIGHT; palette <= TSR_PALETTE_SAFE_DARK; palette++)
        for (gsize i = 0; i < G_N_ELEMENTS(PAIRS); i++)
            g_assert_cmpfloat(difference(palette, PAIRS[i][0], PAIRS[i][1]), >=, 0.3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/palettes/high-contrast-is-seven-to-one", test_high_contrast_is_seven_to_one);
    g_test_add_func("/palettes/projected-digits-are-legible-in-every-palette",
                    test_projected_digits_are_legible_in_every_palette);
    g_test_add_func("/palettes/opposites-differ-for-every-eye",
                    test_opposites_differ_for_every_eye);
    return g_test_run();
}

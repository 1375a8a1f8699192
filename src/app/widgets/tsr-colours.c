#include "tsr-colours.h"

#include "core/tsr-settings.h"

TsrPalette tsr_colours_get_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    g_autofree char *choice = g_settings_get_string(tsr_settings_get(), "colours");
    gboolean dark = adw_style_manager_get_dark(style);

    if (g_str_equal(choice, "colour-blind"))
        return dark ? TSR_PALETTE_SAFE_DARK : TSR_PALETTE_SAFE_LIGHT;
    if (g_str_equal(choice, "high-contrast") || adw_style_manager_get_high_contrast(style))
        return dark ? TSR_PALETTE_CONTRAST_DARK : TSR_PALETTE_CONTRAST_LIGHT;
    return dark ? TSR_PALETTE_DARK : TSR_PALETTE_LIGHT;
}

void tsr_colours_follow(GtkWidget *widget)
{
    g_signal_connect_object(tsr_settings_get(), "changed::colours",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

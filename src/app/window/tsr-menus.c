#include "tsr-menus.h"

#include "base/tsr-i18n.h"
#include "tsr-exporter.h"

static void append(GMenu *menu, const char *label, const char *action, const char *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
    g_menu_append_item(menu, item);
}

GMenuModel *tsr_menus_new_examples(const TsrActivity *activity)
{
    GMenu *menu = g_menu_new();

    for (const TsrExample *example = activity->examples; example->path != NULL; example++)
        append(menu, _(example->title), "win.example", example->path);
    return G_MENU_MODEL(menu);
}

void tsr_menus_fill_export(GMenu *menu)
{
    for (const TsrExporter *exporter = TSR_EXPORTERS; exporter->suffix != NULL; exporter++)
        append(menu, _(exporter->title),
               exporter->layout == TSR_EXPORT_TABLES ? "win.export-table" : "win.export",
               exporter->suffix + strlen("."));
}

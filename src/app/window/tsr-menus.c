#include "tsr-menus.h"

#include "base/tsr-i18n.h"
#include "core/tsr-catalogue.h"
#include "tsr-exporter.h"

static void append(GMenu *menu, const char *label, const char *action, const char *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
    g_menu_append_item(menu, item);
}

void tsr_menus_fill_examples(GMenu *menu, const TsrActivity *activity)
{
    g_menu_remove_all(menu);
    if (activity->catalogue != NULL) {
        g_autofree char *label = g_strconcat(_(activity->catalogue->title), "…", NULL);
        g_menu_append(menu, label, "win.catalogue");
    }
    for (const TsrExample *example = activity->examples; example->path != NULL; example++)
        append(menu, _(example->title), "win.example", example->path);
}

void tsr_menus_fill_export(GMenu *menu)
{
    for (const TsrExporter *exporter = TSR_EXPORTERS; exporter->suffix != NULL; exporter++)
        if (exporter->title != NULL)
            append(menu, _(exporter->title),
                   exporter->layout == TSR_EXPORT_TABLES ? "win.export-table" : "win.export",
                   exporter->suffix + strlen("."));
}

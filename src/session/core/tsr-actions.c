#include "tsr-actions.h"

void tsr_actions_add(gpointer map, const TsrAction *table, gpointer object)
{
    for (const TsrAction *row = table; row != NULL && row->name != NULL; row++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(row->name, (const GVariantType *)row->parameter_type);

        g_signal_connect_object(action, "activate", row->activate, object, G_CONNECT_SWAPPED);
        if (row->enabled != NULL)
            g_object_bind_property(object, row->enabled, action, "enabled", G_BINDING_SYNC_CREATE);
        g_action_map_add_action(map, G_ACTION(action));
    }
}

void tsr_actions_add_properties(gpointer map, gpointer object)
{
    guint n_specs = 0;
    g_autofree GParamSpec **specs =
        g_object_class_list_properties(G_OBJECT_GET_CLASS(object), &n_specs);

    for (guint i = 0; i < n_specs; i++) {
        if (!(specs[i]->flags & G_PARAM_WRITABLE) ||
            (specs[i]->value_type != G_TYPE_BOOLEAN && specs[i]->value_type != G_TYPE_STRING))
            continue;

        g_autoptr(GPropertyAction) action =
            g_property_action_new(specs[i]->name, object, specs[i]->name);
        g_action_map_add_action(map, G_ACTION(action));
    }
}

void tsr_actions_enable(gpointer map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

void tsr_actions_remove_all(gpointer map)
{
    g_auto(GStrv) names = g_action_group_list_actions(map);

    for (GStrv name = names; *name != NULL; name++)
        g_action_map_remove_action(map, *name);
}

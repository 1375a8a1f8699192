#include "tsr-settings.h"

#include "base/tsr-build-folder.h"
#include "config.h"

static GSettingsSchema *find_schema_in(const char *folder)
{
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);

    return source != NULL ? g_settings_schema_source_lookup(source, TSR_APP_ID, FALSE) : NULL;
}

/* A schema that came with this very program goes before one of another version on the system. */
static GSettingsSchema *find_schema(void)
{
    g_autofree char *built = tsr_build_folder_dup("data");
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    GSettingsSchema *schema = find_schema_in(built != NULL ? built : TSR_SCHEMA_DIR);

    if (schema == NULL && system != NULL)
        schema = g_settings_schema_source_lookup(system, TSR_APP_ID, TRUE);
    if (schema == NULL)
        g_error("The settings schema is missing: run glib-compile-schemas on %s", TSR_SCHEMA_DIR);
    return schema;
}

GSettings *tsr_settings_get(void)
{
    static GSettings *settings;

    if (settings == NULL) {
        g_autoptr(GSettingsSchema) schema = find_schema();
        settings = g_settings_new_full(schema, NULL, NULL);
    }
    return settings;
}

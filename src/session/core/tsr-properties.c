#include "tsr-properties.h"

#include "text/tsr-words.h"

#define KEY g_quark_from_static_string("tsr-properties")

typedef void (*ObjectFunc)(gpointer object);

/* What one class has installed. */
typedef struct {
    const TsrProperty *table;
    gssize base;
    ObjectFunc written;
} Properties;

static gpointer find_field(gpointer object, const Properties *properties, const TsrProperty *row)
{
    return G_STRUCT_MEMBER_P(object, properties->base + row->offset);
}

static void notify(gpointer object, gconstpointer field)
{
    for (GType type = G_OBJECT_TYPE(object); type != 0; type = g_type_parent(type)) {
        const Properties *properties = g_type_get_qdata(type, KEY);

        for (guint i = 0; properties != NULL && properties->table[i].name != NULL; i++) {
            if (find_field(object, properties, &properties->table[i]) != field)
                continue;

            g_autofree char *name = g_strdelimit(g_strdup(properties->table[i].name), "_", '-');
            g_object_notify(object, name);
            return;
        }
    }
    g_return_if_reached();
}

void tsr_store_int(gpointer object, int *field, int value)
{
    if (*field == value)
        return;
    *field = value;
    notify(object, field);
}

void tsr_store_double(gpointer object, double *field, double value)
{
    if (*field == value)
        return;
    *field = value;
    notify(object, field);
}

void tsr_store_string(gpointer object, char **field, const char *value)
{
    if (g_strcmp0(*field, value) == 0)
        return;

    char *old = *field;
    *field = g_strdup(value);
    g_free(old);
    notify(object, field);
}

void tsr_take_string(gpointer object, char **field, char *value)
{
    tsr_store_string(object, field, value);
    g_free(value);
}

void tsr_store_object(gpointer object, gpointer field, gpointer value)
{
    if (g_set_object((GObject **)field, value))
        notify(object, field);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const Properties *properties = g_type_get_qdata(spec->owner_type, KEY);
    const TsrProperty *row = &properties->table[id - 1];
    gpointer field = find_field(object, properties, row);

    if (row->type == TSR_PROPERTY_BOOLEAN)
        g_value_set_boolean(value, *(gboolean *)field);
    else if (row->type == TSR_PROPERTY_INT)
        g_value_set_int(value, *(int *)field);
    else if (row->type == TSR_PROPERTY_DOUBLE)
        g_value_set_double(value, *(double *)field);
    else if (row->type == TSR_PROPERTY_STRING)
        g_value_set_string(value, *(char **)field != NULL ? *(char **)field : "");
    else if (row->type == TSR_PROPERTY_OBJECT)
        g_value_set_object(value, *(gpointer *)field);
    else
        g_value_set_static_string(value, row->choices[*(int *)field]);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    const Properties *properties = g_type_get_qdata(spec->owner_type, KEY);
    const TsrProperty *row = &properties->table[id - 1];
    gpointer field = find_field(object, properties, row);

    if (row->type == TSR_PROPERTY_BOOLEAN)
        tsr_store_int(object, field, g_value_get_boolean(value));
    else if (row->type == TSR_PROPERTY_INT)
        tsr_store_int(object, field, g_value_get_int(value));
    else if (row->type == TSR_PROPERTY_DOUBLE)
        tsr_store_double(object, field, g_value_get_double(value));
    else if (row->type == TSR_PROPERTY_STRING)
        tsr_store_string(object, field, g_value_get_string(value));
    else if (row->type == TSR_PROPERTY_OBJECT)
        tsr_store_object(object, field, g_value_get_object(value));
    else if (tsr_words_find(row->choices, g_value_get_string(value)) >= 0)
        tsr_store_int(object, field, tsr_words_find(row->choices, g_value_get_string(value)));

    if (row->after != NULL)
        ((ObjectFunc)row->after)(object);
    if (properties->written != NULL)
        properties->written(object);
}

static GParamSpec *make_spec(const TsrProperty *row)
{
    GParamFlags flags =
        G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | (row->is_writable ? G_PARAM_WRITABLE : 0);

    if (row->type == TSR_PROPERTY_BOOLEAN)
        return g_param_spec_boolean(row->name, NULL, NULL, FALSE, flags);
    if (row->type == TSR_PROPERTY_INT)
        return g_param_spec_int(row->name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
    if (row->type == TSR_PROPERTY_DOUBLE)
        return g_param_spec_double(row->name, NULL, NULL, 0, G_MAXDOUBLE, 0, flags);
    if (row->type == TSR_PROPERTY_OBJECT)
        return g_param_spec_object(row->name, NULL, NULL, G_TYPE_OBJECT, flags);
    return g_param_spec_string(row->name, NULL, NULL, "", flags);
}

void tsr_properties_install(gpointer klass, const TsrProperty *table, gssize base,
                            GCallback written)
{
    Properties properties = {table, base, (ObjectFunc)written};

    g_type_set_qdata(G_TYPE_FROM_CLASS(klass), KEY, g_memdup2(&properties, sizeof properties));
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    for (guint i = 0; table[i].name != NULL; i++)
        g_object_class_install_property(klass, i + 1, make_spec(&table[i]));
}

void tsr_properties_clear(gpointer object)
{
    for (GType type = G_OBJECT_TYPE(object); type != 0; type = g_type_parent(type)) {
        const Properties *properties = g_type_get_qdata(type, KEY);

        for (guint i = 0; properties != NULL && properties->table[i].name != NULL; i++) {
            gpointer *field = find_field(object, properties, &properties->table[i]);

            if (properties->table[i].type == TSR_PROPERTY_STRING)
                g_clear_pointer(field, g_free);
            else if (properties->table[i].type == TSR_PROPERTY_OBJECT)
                g_clear_object(field);
        }
    }
}

/*
 * GObject properties that are plain fields, declared in a table in place of two long switches.
 *
 * A property that is written from outside, as by a binding or an action, is the user's wish, and
 * its `after` function carries that out. The object itself uses tsr_store_*(), which only notify.
 * Both notify only if the value changes. A field called `is_shown` is the property "is-shown".
 */
#pragma once

#include <glib-object.h>

typedef enum {
    TSR_PROPERTY_BOOLEAN,
    TSR_PROPERTY_INT,
    TSR_PROPERTY_DOUBLE,
    TSR_PROPERTY_STRING,
    TSR_PROPERTY_OBJECT,
    TSR_PROPERTY_CHOICE, /* an int in the struct, and its name from outside */
} TsrPropertyType;

typedef struct {
    const char *name; /* NULL ends a table */
    TsrPropertyType type;
    gssize offset;
    gboolean is_writable;
    GCallback after; /* takes the object; may be NULL */
    const char *const *choices;
} TsrProperty;

/* clang-format off */
#define TSR_READABLE(Struct, field, TYPE) {#field, TSR_PROPERTY_##TYPE, offsetof(Struct, field)}
#define TSR_WRITABLE(Struct, field, TYPE, after) \
    {#field, TSR_PROPERTY_##TYPE, offsetof(Struct, field), TRUE, G_CALLBACK(after)}
#define TSR_CHOICE(Struct, field, names, after) \
    {#field, TSR_PROPERTY_CHOICE, offsetof(Struct, field), TRUE, G_CALLBACK(after), names}
/* clang-format on */

/*
 * `table` is static. `base` is where its struct lies in an instance: 0 unless it is a private one.
 * `written`, unless it is NULL, is called with the object after any of these has been written.
 */
void tsr_properties_install(gpointer klass, const TsrProperty *table, gssize base,
                            GCallback written);

/* For `finalize`: frees the strings and objects of all the object's properties. */
void tsr_properties_clear(gpointer object);

/* `field` is that of one of the object's properties. The first is for booleans and choices too. */
void tsr_store_int(gpointer object, int *field, int value);
void tsr_store_double(gpointer object, double *field, double value);
void tsr_store_string(gpointer object, char **field, const char *value);
void tsr_take_string(gpointer object, char **field, char *value);
void tsr_store_object(gpointer object, gpointer field, gpointer value);

/* Making actions, for buttons, menus and keys, from an object's functions and properties. */
#pragma once

#include <gio/gio.h>

typedef struct {
    const char *name;   /* NULL ends a table */
    GCallback activate; /* takes the object, and then the parameter */
    const char *parameter_type;
    const char *enabled; /* a property of the object that says whether it is, or NULL */
} TsrAction;

/* `table` may be NULL. */
void tsr_actions_add(gpointer map, const TsrAction *table, gpointer object);

/* Adds an action for each boolean or string that can be written. Each keeps the object alive. */
void tsr_actions_add_properties(gpointer map, gpointer object);

void tsr_actions_enable(gpointer map, const char *name, gboolean enabled);
void tsr_actions_remove_all(gpointer map);

/*
 * Views are GtkBuilder files whose widgets are bound to the objects of the session layer. The few
 * handlers that those files may name are here.
 */
#pragma once

#include <adwaita.h>

/* The arguments are pairs of an id and an object that the files can then refer to, and NULL. */
GtkBuilder *tsr_builder_new(const char *id, ...) G_GNUC_NULL_TERMINATED;

/* `name` is that of a file in ui/, without its suffix. */
void tsr_builder_add(GtkBuilder *builder, const char *name);

static inline gpointer tsr_builder_get(GtkBuilder *builder, const char *id)
{
    return gtk_builder_get_object(builder, id);
}

/* Gives the button its menu when that is first opened, since a menu is slow to build. */
void tsr_builder_offer_menu(GtkBuilder *builder, const char *button, const char *menu);

/* The GtkMenuButtonCreatePopupFunc that does so. */
void tsr_builder_attach_menu(GtkMenuButton *button, gpointer menu);

/*
 * A drop-down whose id is OBJECT.PROPERTY sets that number. If it has no model, it offers the lines
 * of the object's PROPERTY-names.
 */
void tsr_builder_bind_drop_downs(GtkBuilder *builder);

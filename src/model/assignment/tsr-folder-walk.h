/* Finding a class's work in a folder. */
#pragma once

#include <glib.h>

/*
 * The paths of the first `max` files in `folder` and below it, in order, leaving out hidden ones.
 * Links are followed. A folder that cannot be read and a broken link are listed too, so that they
 * get a row.
 */
GPtrArray *tsr_folder_list_files(const char *folder, guint max);

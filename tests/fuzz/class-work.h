/* What must hold for any bytes that a class hands in: answers, a ZIP file, or Moodle's worksheet.
 */
#pragma once

#include <glib.h>

/* Reads and marks the bytes as a file of that name. Returns FALSE if it is no such name. */
gboolean check_class_work(const char *name, GBytes *bytes);

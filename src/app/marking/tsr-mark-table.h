/* A mark book as a table. Each mark is a button, which activates "win.review". */
#pragma once

#include "assignment/tsr-mark-book.h"

#include <gtk/gtk.h>

GtkWidget *tsr_mark_table_new(TsrMarkBook *book);

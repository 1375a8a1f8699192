/* The paper and the printer, as they are remembered from run to run. */
#pragma once

#include "tsr-pages.h"

#include <gtk/gtk.h>

GtkPageSetup *tsr_paper_dup_setup(void);
TsrPaper tsr_paper_get(void);

/* The next sheet keeps the printer and its options, but not the copies, the range or the file. */
GtkPrintSettings *tsr_paper_dup_settings(void);
void tsr_paper_remember(GtkPrintOperation *operation);

/* Adds the actions "paper" and "orientation". */
void tsr_paper_add_actions(GActionMap *actions);

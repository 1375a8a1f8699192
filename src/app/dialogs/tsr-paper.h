/* The paper and the printer, as they are remembered from run to run. */
#pragma once

#include "tsr-pages.h"

#include <gtk/gtk.h>

GtkPageSetup *tsr_paper_dup_setup(void);
TsrPaper tsr_paper_get(void);
TsrPaper tsr_paper_from_setup(GtkPageSetup *setup);

/* The next sheet keeps the printer and the paper, but no option such as scale, order or copies. */
GtkPrintSettings *tsr_paper_dup_settings(void);
void tsr_paper_remember(GtkPrintOperation *operation);

/* Adds the actions "paper" and "orientation". */
void tsr_paper_add_actions(GActionMap *actions);

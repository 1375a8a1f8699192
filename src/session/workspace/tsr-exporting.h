/* Writing a file that the user names. It is made in a job, as that may mean solving. */
#pragma once

#include "tsr-exporter.h"
#include "tsr-prompter.h"
#include "tsr-screen.h"

/* The suffix of the name that is chosen decides the format. */
typedef struct {
    gboolean (*can_make)(const char *name);
    /* It runs on another thread, and may set `note` to what the user should know of the result. */
    GBytes *(*make)(gpointer order, const char *name, char **note, TsrJob *job, GError **error);
    GDestroyNotify free_order;
} TsrExportWork;

/* An operation. It takes over `order`. `name` is the one to suggest, and `suffix` is static. */
void tsr_export_file_async(TsrPrompter *prompter, const TsrExportWork *work, gpointer order,
                           GFile *near, const char *name, const char *suffix,
                           GAsyncReadyCallback done, gpointer user_data);

/* The same for a sheet. It takes over what `request` holds. */
void tsr_export_async(TsrPrompter *prompter, const TsrExporter *exporter, TsrSheetRequest request,
                      const char *name, TsrPaper paper, GAsyncReadyCallback done,
                      gpointer user_data);

/* The figure as it is now on that screen, as ".png" or ".svg". */
void tsr_export_picture(TsrPrompter *prompter, const TsrScreen *screen, TsrFigure *figure,
                        TsrDocument *document, const char *suffix);

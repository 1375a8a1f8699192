/* The formats in which a sheet can be written. This one table serves the menu and the command line.
 */
#pragma once

#include "tsr-sheets.h"
#include "tsr-writers.h"

typedef enum {
    TSR_EXPORT_PAGES,
    TSR_EXPORT_ENDLESS, /* one page, as long as the sheet */
    TSR_EXPORT_TABLES,
} TsrExportLayout;

typedef struct {
    const char *suffix; /* with its dot */
    const char *title;  /* in the menu, untranslated; or NULL if it is not there */
    TsrExportLayout layout;
    TsrWriterFunc *write;
    gboolean is_for_scripts; /* the command line then leaves it untranslated */
} TsrExporter;

/* The last has no suffix. */
extern const TsrExporter TSR_EXPORTERS[];

/* The one whose suffix `name` ends in, or else NULL. */
const TsrExporter *tsr_exporter_find(const char *name, GError **error);

/* Asks for the sheet that suits the format. Tables are part of the solution, so they imply it. */
void tsr_exporter_adapt(const TsrExporter *exporter, TsrSheetRequest *request);

/* `job` may be NULL. */
GBytes *tsr_exporter_write(const TsrExporter *exporter, const TsrSheet *sheet, TsrPaper paper,
                           TsrJob *job, GError **error);

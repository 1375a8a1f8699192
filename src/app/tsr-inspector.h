/* The one inspector: the document's name, and the present step's pseudo-code, values and reason. */
#pragma once

#include "document/tsr-document.h"
#include "run/tsr-step.h"

#include <adwaita.h>

#define TSR_TYPE_INSPECTOR (tsr_inspector_get_type())
G_DECLARE_FINAL_TYPE(TsrInspector, tsr_inspector, TSR, INSPECTOR, AdwBin)

/* The comments in its file count as answers. */
void tsr_inspector_show_document(TsrInspector *self, TsrDocument *document, gboolean hide_answers);
void tsr_inspector_show_step(TsrInspector *self, const TsrStep *step);

/* A presentation has its own place for prose, so only the pseudo-code and the values show. */
void tsr_inspector_set_presenting(TsrInspector *self, gboolean presenting);

/* The name of its file, and whether it has unsaved changes. */
char *tsr_inspector_dup_file_state(TsrDocument *document);

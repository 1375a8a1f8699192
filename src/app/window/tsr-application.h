/* The application: its windows, its accelerators, and the files that it is asked to open. */
#pragma once

#include <adwaita.h>

#define TSR_TYPE_APPLICATION (tsr_application_get_type())
G_DECLARE_FINAL_TYPE(TsrApplication, tsr_application, TSR, APPLICATION, AdwApplication)

TsrApplication *tsr_application_new(void);

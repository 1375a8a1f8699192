/* The Program mode of the Lines tab: an editor and a debugger, with the line that is being printed.
 */
#pragma once

#include "tsr-page.h"

#define TSR_TYPE_PROGRAM_PAGE (tsr_program_page_get_type())
G_DECLARE_FINAL_TYPE(TsrProgramPage, tsr_program_page, TSR, PROGRAM_PAGE, TsrPage)

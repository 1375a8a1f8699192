/* The mark book's window: pupils against tasks, where a click replays an attempt. */
#pragma once

#include "assignment/tsr-assignment.h"

#include <adwaita.h>

/* It begins with a copy of that assignment, if that has any tasks. */
void tsr_mark_window_present(GtkApplication *application, TsrAssignment *assignment);

/* Templates, styles, icons, help and examples are built into the program, under this path. */
#pragma once

#define TSR_RESOURCES "/org/tessera/Tessera/"

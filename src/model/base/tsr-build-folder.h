/* The programs run uninstalled too, and then use what was built with them. */
#pragma once

/* That subfolder of the build folder, or NULL if this program is not in one. */
char *tsr_build_folder_dup(const char *subfolder);

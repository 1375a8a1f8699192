/* The programs run uninstalled too, and then use what was built with them. */
#pragma once

/* Returns the path of that subfolder of the build folder, or NULL if the program is installed. */
char *tsr_build_folder_dup(const char *subfolder);

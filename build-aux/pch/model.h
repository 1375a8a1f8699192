/* Precompiled, because parsing it is most of the time that a file takes to build. */
#include <gio/gio.h>

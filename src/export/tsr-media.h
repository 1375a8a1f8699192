/* The formats in which a run, a lesson or an assignment can be taken out of Tessera. */
#pragma once

#include "tsr-storyboard.h"

/* `note` may be set to something that the user should know of the result. `job` may be NULL. */
typedef GBytes *TsrMediumFunc(const TsrExportOrder *order, char **note, TsrJob *job,
                              GError **error);

typedef enum {
    TSR_MEDIUM_PAGE,
    TSR_MEDIUM_SLIDES,
    TSR_MEDIUM_ANIMATION,
    TSR_MEDIUM_SVG,
    TSR_MEDIUM_PNG,
    TSR_N_MEDIA
} TsrMedium;

/* Each has its dot, and the list ends in NULL. */
extern const char *const TSR_MEDIUM_SUFFIXES[];

/* The one whose suffix `name` ends in. */
gboolean tsr_medium_find(const char *name, TsrMedium *medium, GError **error);

GBytes *tsr_medium_write(TsrMedium medium, const TsrExportOrder *order, char **note, TsrJob *job,
                         GError **error);

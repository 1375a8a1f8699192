/* What Moodle and Canvas put in the path of a file that has been handed in. */
#pragma once

#include <glib.h>

typedef enum { TSR_SITE_NONE, TSR_SITE_MOODLE, TSR_SITE_CANVAS } TsrCourseSite;

/* With no site, both texts are NULL. */
typedef struct {
    TsrCourseSite site;
    char *id;
    char *name; /* Moodle has it in full. Canvas runs it together, or leaves it empty */
} TsrParticipant;

/* `path` is UTF-8. */
TsrParticipant tsr_participant_from_path(const char *path);
void tsr_participant_clear(TsrParticipant *participant);

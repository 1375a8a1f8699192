/* The files that a class has handed in: a folder, a ZIP file as a course site gives it, or just
 * one. */
#pragma once

#include "run/tsr-job.h"
#include "tsr-course-site.h"

enum { TSR_MAX_HAND_INS = 20000, TSR_HAND_IN_MAX_KIB = 1024, TSR_HAND_INS_MAX_MIB = 64 };

typedef struct {
    char *path; /* within the folder or the archive, as UTF-8 */
    TsrParticipant sender;

    /* Of a file that is wanted, one of these is not NULL. */
    GBytes *bytes;
    char *problem;
} TsrHandIn;

/* The same for files that are surely one pupil's: the site's ID, or else the path without its
 * suffix. */
char *tsr_hand_in_dup_owner(const char *path, const char *id);

typedef gboolean TsrWantedFunc(const char *path);

/*
 * Lists every file that is not hidden, in order, and reads those that are wanted. Nothing is
 * unpacked. Past a limit on the whole, it fails.
 */
GPtrArray *tsr_hand_ins_read(const char *path, TsrWantedFunc *is_wanted, TsrJob *job,
                             GError **error);

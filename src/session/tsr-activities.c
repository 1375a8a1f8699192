#include "tsr-activities.h"

#include "assignment/tsr-assignment.h"
#include "classroom/tsr-lesson.h"
#include "data-resources.h"
#include "document/tsr-activity.h"

extern const TsrActivity TSR_TAQUIN_ACTIVITY, TSR_TRACK_ACTIVITY, TSR_LINE_ACTIVITY,
    TSR_SPHINX_ACTIVITY, TSR_PROGRAM_ACTIVITY, TSR_SLIDE_ACTIVITY;

void tsr_activities_install(void)
{
    static const TsrActivity *const ACTIVITIES[] = {
        &TSR_TAQUIN_ACTIVITY,
        &TSR_TRACK_ACTIVITY,
        &TSR_LINE_ACTIVITY,
        &TSR_SPHINX_ACTIVITY,
        &TSR_PROGRAM_ACTIVITY,
        &TSR_SLIDE_ACTIVITY,
        NULL,
    };
    static const TsrDocumentKind OTHERS[] = {
        {tsr_lesson_get_type, ""},
        {tsr_assignment_get_type, "options: variants feedback\n"},
        {NULL}};

    /* This links the examples in. Threads must look them up with g_resources_lookup_data(): until
     * one call of this has returned, another may return NULL. */
    tsr_data_get_resource();
    tsr_activity_install(ACTIVITIES, OTHERS);
}

/* The list of the activities. */
#pragma once

/* Every program calls this first. See document/tsr-activity.h. */
void tsr_activities_install(void);

#include "tsr-course-site.h"

/* What follows the first match is named by the pupil, and so does not count. */
static const char *const LAYOUTS[] = {
    /* A folder or a prefix NAME_ID_assignsubmission_TYPE. */
    [TSR_SITE_MOODLE] = "(?:^|/)([^/]*?)_(\\d+)_assignsubmission_",
    /* name_ID_FILEID_FILE, with LATE before the ID; or for anonymous marking, with no name. */
    [TSR_SITE_CANVAS] = "(?:^|/)(?:(?!anon_)([^\\W\\p{Lu}]+?)_)?(?:LATE_)?(\\d+|anon_[[:alnum:]]+)_"
                        "(?:\\d+_[^/]+|(?:text|link)\\.html)$",
};

TsrParticipant tsr_participant_from_path(const char *path)
{
    static GRegex *regexes[G_N_ELEMENTS(LAYOUTS)];

    for (TsrCourseSite site = TSR_SITE_MOODLE; site < G_N_ELEMENTS(LAYOUTS); site++) {
        g_autoptr(GMatchInfo) match = NULL;

        if (g_once_init_enter(&regexes[site]))
            g_once_init_leave(&regexes[site],
                              g_regex_new(LAYOUTS[site], 0, G_REGEX_MATCH_DEFAULT, NULL));
        if (g_regex_match(regexes[site], path, G_REGEX_MATCH_DEFAULT, &match))
            return (TsrParticipant){site, g_match_info_fetch(match, 2),
                                    g_match_info_fetch(match, 1)};
    }
    return (TsrParticipant){TSR_SITE_NONE};
}

void tsr_participant_clear(TsrParticipant *participant)
{
    g_free(participant->id);
    g_free(participant->name);
}

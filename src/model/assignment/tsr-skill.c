#include "tsr-skill.h"

#include "base/tsr-i18n.h"

const TsrSkill *tsr_skill_find(const TsrSkill *table, const char *id)
{
    for (const TsrSkill *row = table; row != NULL && row->id != NULL; row++)
        if (g_strcmp0(row->id, id) == 0)
            return row;
    return NULL;
}

const char *tsr_skill_find_obstacle(const TsrSkill *skill, TsrDocument *document)
{
    const char *obstacle =
        skill->find_obstacle != NULL ? skill->find_obstacle(skill, document) : NULL;

    if (obstacle != NULL || skill->new_drill == NULL)
        return obstacle;

    g_autoptr(TsrDocument) bare = skill->dup_bare(document);
    g_autoptr(TsrDrill) drill = skill->new_drill(bare);

    return tsr_drill_get_step(drill) == NULL ? _("there is no step for a pupil to work out") : NULL;
}

#include "tsr-tabs.h"

#include "line/tsr-line-page.h"
#include "program/tsr-program-page.h"
#include "sphinx/tsr-sphinx-page.h"
#include "taquin/tsr-taquin-page.h"
#include "track/tsr-track-page.h"

static const struct {
    const char *activity;
    GType (*get_type)(void);
} PAGES[] = {
    {"taquin", tsr_taquin_page_get_type},   {"track", tsr_track_page_get_type},
    {"line", tsr_line_page_get_type},       {"sphinx", tsr_sphinx_page_get_type},
    {"program", tsr_program_page_get_type},
};

TsrPage *tsr_tabs_new_page(const TsrActivity *activity)
{
    for (gsize i = 0; i < G_N_ELEMENTS(PAGES); i++)
        if (g_str_equal(PAGES[i].activity, activity->id))
            return g_object_new(PAGES[i].get_type(), NULL);
    g_return_val_if_reached(NULL);
}

#include "tsr-sphinx-generators.h"

#include "base/tsr-i18n.h"
#include "core/tsr-examples.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-generator.h"
#include "sphinx/tsr-sphinx-skills.h"

/* The catalogue's pictures that fit half a page's width, by grade. Codes depend on these lists. */
static const char *const *const PICTURES[] = {
    [TSR_GRADE_EASY] = (const char *const[]){"dove", "fan", "kite", "leaf", "letter-y", "rabbit",
                                             "shirt", "whale", "window", NULL},
    [TSR_GRADE_MEDIUM] = (const char *const[]){"camel", "crow", "dog", "duck", "fish", "haystack",
                                               "key", "mushroom", "squirrel", "swan", "tent", NULL},
    [TSR_GRADE_HARD] = (const char *const[]){"dinosaur", "fox", "mountains", "sailing-boat", "seal",
                                             "sphinx", NULL},
};

static TsrDocument *make_picture(const TsrPuzzleOrder *order)
{
    const char *const *names = PICTURES[order->difficulty];
    g_autofree char *path =
        g_strdup_printf("sphinx/%s.sphinx", names[order->seed % g_strv_length((GStrv)names)]);

    return tsr_examples_load(path);
}

static TsrDocument *make_silhouette(const TsrPuzzleOrder *order)
{
    for (guint32 seed = order->seed;; seed++) {
        g_autoptr(TsrSilhouette) silhouette =
            tsr_sphinx_generate((TsrGrade)order->difficulty, seed);

        if (tsr_sphinx_fits_on_paper(silhouette))
            return tsr_sphinx_document_new(silhouette);
    }
}

const TsrGenerator TSR_SPHINX_GENERATORS[] = {
    {"sphinx-pictures", "C", N_("Sphinx Pictures"), N_("Stars"), TSR_GRADE_EASY, TSR_GRADE_EASY,
     TSR_GRADE_HARD, make_picture, "solve"},
    {"sphinx", "S", N_("Sphinx, New Shapes"), N_("Stars"), TSR_GRADE_EASY, TSR_GRADE_EASY,
     TSR_GRADE_HARD, make_silhouette, "solve"},
    {"backtracking", "K", N_("Backtracking"), N_("Stars"), TSR_GRADE_EASY, TSR_GRADE_MEDIUM,
     TSR_GRADE_HARD, make_silhouette, "tightest-corner"},
    {NULL},
};

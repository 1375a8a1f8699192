#include "tsr-sphinx-type.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-path.h"

struct _TsrSphinxType {
    TsrSketcher parent_instance;
    char *path;
};

G_DEFINE_FINAL_TYPE(TsrSphinxType, tsr_sphinx_type, TSR_TYPE_SKETCHER)

void tsr_sphinx_type_resume(TsrSphinxType *self, const char *path)
{
    tsr_store_string(self, &self->path, path);
    tsr_sketcher_take(self, tsr_sketch_new_from_path(self->path));
    tsr_sketcher_frame(self);
}

static void on_path(TsrSphinxType *self)
{
    tsr_sphinx_type_resume(self, self->path);
    tsr_sketcher_commit(self);
}

/* The text that has just made the silhouette stays as it was typed. */
static void load(TsrMode *mode)
{
    if (TSR_SKETCHER(mode)->is_committing)
        return;
    TSR_MODE_CLASS(tsr_sphinx_type_parent_class)->load(mode);
    tsr_take_string(mode, &TSR_SPHINX_TYPE(mode)->path,
                    tsr_path_describe(tsr_sphinx_silhouette_of(mode)));
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    tsr_sketcher_show(mode, TSR_SKETCHER(mode)->sketch, display);
    if (TSR_SPHINX_TYPE(mode)->path == NULL)
        g_string_assign(
            display->note,
            _("This figure is not one path of exact sides. What you type will replace it."));
}

static void tsr_sphinx_type_class_init(TsrSphinxTypeClass *klass)
{
    static const TsrProperty PROPERTIES[] = {TSR_WRITABLE(TsrSphinxType, path, STRING, on_path),
                                             {NULL}};
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    tsr_mode_class_install_properties(klass, PROPERTIES);
    klass->parent_class.advice = N_(
        "Walk anticlockwise round the figure. Give each side, and then the inside angle that follows it.\n\n"
        "A side of tile A is 1. Write √3 as S, sqrt3 or 1.732. Angles are multiples of 30.");
    klass->parent_class.blank_advice = N_("Type the sides and angles.");
    mode_class->id = "type";
    mode_class->load = load;
    mode_class->reset = load;
    mode_class->show = show;
}

static void tsr_sphinx_type_init(TsrSphinxType *self)
{
}

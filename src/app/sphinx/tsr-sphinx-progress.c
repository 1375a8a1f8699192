/* A design that is not a silhouette yet, into and out of the document's progress. */
#include "tsr-sphinx-page-private.h"

#include "sphinx/tsr-design-format.h"

static gboolean is_unfinished(const TsrSketch *sketch)
{
    return sketch->silhouette == NULL && sketch->rings->len > 0;
}

static char *dup_progress(TsrSphinxPage *self)
{
    TsrDesign design = {0};

    if (!tsr_table_equal(&self->arranged, &self->taken))
        design.arranged = self->arranged;
    if (is_unfinished(self->drawn))
        design.drawn = self->drawn;
    if (is_unfinished(self->typed))
        design.typed = (char *)gtk_editable_get_text(self->path_entry);
    return tsr_design_dup_text(&design);
}

void tsr_sphinx_page_keep_design(TsrSphinxPage *self)
{
    g_autofree char *lines = dup_progress(self);

    tsr_document_set_progress(tsr_page_get_document(TSR_PAGE(self)), lines, FALSE);
}

static void take_up_tool(TsrSphinxPage *self, int tool)
{
    self->mode = TSR_SPHINX_DESIGN;
    self->tool = tool;
}

void tsr_sphinx_page_resume_design(TsrSphinxPage *self)
{
    const char *lines = tsr_document_get_progress(tsr_page_get_document(TSR_PAGE(self)));
    g_autofree char *shown = dup_progress(self);
    g_auto(TsrDesign) design = {0};

    if (g_str_equal(lines, shown))
        return;
    tsr_design_parse(&design, lines);
    tsr_sphinx_page_forget_sketches(self);
    tsr_sphinx_page_arrange(self, &design.arranged);
    if (design.arranged.down != 0)
        take_up_tool(self, TSR_SPHINX_TOOL_TILES);
    if (design.drawn != NULL) {
        take_up_tool(self, TSR_SPHINX_TOOL_DRAW);
        tsr_sphinx_page_set_sketch(self, g_steal_pointer(&design.drawn));
        tsr_sphinx_page_frame_sketch(self);
    }
    if (design.typed != NULL) {
        take_up_tool(self, TSR_SPHINX_TOOL_TYPE);
        tsr_sphinx_page_set_path(self, design.typed);
    }
}

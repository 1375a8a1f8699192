#include "tsr-type.h"

#include "base/tsr-memo.h"
#include "text/tsr-emphasis.h"

#include <math.h>

/* Labels are set at one size and then scaled, so that any size needs just the one font. */
enum { LABEL_EM = 64 };

#define HAS_EMPHASIS "has-emphasis"
static const cairo_user_data_key_t SVG_ELEMENTS;

PangoContext *tsr_type_new_context(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();

    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);
    return context;
}

PangoLayout *tsr_type_set(PangoContext *context, TsrFont font, const char *text)
{
    PangoLayout *layout = pango_layout_new(context);
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    g_autofree char *markup = font.has_emphasis ? tsr_emphasis_dup_markup(text, font.size) : NULL;
    g_autofree char *letters = NULL;
    g_autoptr(PangoAttrList) attributes = NULL;

    if (markup == NULL || !pango_parse_markup(markup, -1, 0, &attributes, &letters, NULL, NULL))
        attributes = pango_attr_list_new();

    pango_font_description_set_family(description, font.monospace ? "monospace" : "sans-serif");
    pango_font_description_set_weight(description,
                                      font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);

    /* What is copied out of a PDF should be what was typed: no ligatures, no added hyphens. */
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, letters != NULL ? letters : text, -1);
    g_object_set_data(G_OBJECT(layout), HAS_EMPHASIS,
                      GINT_TO_POINTER(g_strcmp0(letters, text) != 0 && letters != NULL));
    return layout;
}

void tsr_type_append_svg_number(GString *svg, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append(svg,
                    g_ascii_formatd(digits, sizeof digits, "%.8g", round(value * 100) / 100 + 0.0));
}

void tsr_type_append_svg_attribute(GString *svg, const char *name, double value)
{
    g_string_append_printf(svg, " %s='", name);
    tsr_type_append_svg_number(svg, value);
    g_string_append_c(svg, '\'');
}

/* A viewer may have other fonts, so the text is anchored at its middle and given its length. */
static void append_svg_text(GString *svg, const char *letters, int length,
                            const PangoFontDescription *font, TsrRect baseline, double scale,
                            const char *paint)
{
    g_autofree char *text = g_markup_escape_text(letters, length);

    g_string_append(svg, "<text xml:space='preserve' text-anchor='middle'");
    tsr_type_append_svg_attribute(svg, "x", tsr_rect_centre(baseline).x);
    tsr_type_append_svg_attribute(svg, "y", baseline.y);
    tsr_type_append_svg_attribute(svg, "textLength", baseline.width);
    tsr_type_append_svg_attribute(
        svg, "font-size", scale * pango_units_to_double(pango_font_description_get_size(font)));
    if (pango_font_description_get_style(font) != PANGO_STYLE_NORMAL)
        g_string_append(svg, " font-style='italic'");
    g_string_append_printf(svg, " font-family='%s' font-weight='%d' %s>%s</text>\n",
                           pango_font_description_get_family(font),
                           pango_font_description_get_weight(font), paint, text);
}

/* A line with emphasis is an element for each run of letters that are alike. */
void tsr_type_append_svg(GString *svg, PangoLayoutLine *line, TsrXY at, double scale,
                         const char *paint)
{
    const char *text = pango_layout_get_text(line->layout);
    PangoRectangle extents;

    if (g_object_get_data(G_OBJECT(line->layout), HAS_EMPHASIS) == NULL) {
        pango_layout_line_get_extents(line, NULL, &extents);
        append_svg_text(svg, text + line->start_index, line->length,
                        pango_layout_get_font_description(line->layout),
                        (TsrRect){at.x, at.y, scale * pango_units_to_double(extents.width)}, scale,
                        paint);
        return;
    }
    for (const GSList *link = line->runs; link != NULL; link = link->next) {
        const PangoGlyphItem *run = link->data;
        g_autoptr(PangoFontDescription) font =
            pango_font_describe_with_absolute_size(run->item->analysis.font);
        TsrRect baseline = {at.x, at.y - scale * pango_units_to_double(run->y_offset),
                            scale *
                                pango_units_to_double(pango_glyph_string_get_width(run->glyphs))};

        append_svg_text(svg, text + run->item->offset, run->item->length, font, baseline, scale,
                        paint);
        at.x += baseline.width;
    }
}

void tsr_type_show(cairo_t *cr, PangoLayoutLine *line, double x, double y, TsrRgba colour)
{
    GString *svg = cairo_get_user_data(cr, &SVG_ELEMENTS);

    if (svg != NULL) {
        g_autofree char *paint = g_strdup_printf("fill='rgb(%.0f,%.0f,%.0f)'", colour.red * 255,
                                                 colour.green * 255, colour.blue * 255);
        double scale = 1;

        cairo_user_to_device(cr, &x, &y);
        cairo_user_to_device_distance(cr, &scale, &(double){0});
        tsr_type_append_svg(svg, line, (TsrXY){x, y}, scale, paint);
        return;
    }
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
    cairo_move_to(cr, x, y);
    pango_cairo_show_layout_line(cr, line);
    cairo_new_path(cr);
}

/* Setting text is slow, and a picture has much the same labels in every frame. */
PangoLayout *tsr_type_get_label(const char *text)
{
    enum { MAX_LABELS = 1000 };
    static TsrMemo labels = TSR_MEMO_INIT(MAX_LABELS, g_object_unref);
    PangoLayout *label = tsr_memo_find(&labels, text, strlen(text));

    if (label != NULL)
        return label;

    PangoContext *context = tsr_type_new_context();

    label = tsr_type_set(context, (TsrFont){LABEL_EM, .bold = TRUE}, text);
    g_object_unref(context);
    return tsr_memo_keep(&labels, text, strlen(text), label);
}

TsrRect tsr_type_place_label(PangoLayout *label, TsrXY at, TsrAnchor anchor, double size)
{
    static const int HALF_WIDTHS[] = {
        [TSR_ANCHOR_INK] = 1, [TSR_ANCHOR_MIDDLE] = 1, [TSR_ANCHOR_RIGHT] = 2};
    double scale = size / LABEL_EM;
    PangoRectangle ink;
    PangoRectangle logical;

    pango_layout_line_get_extents(pango_layout_get_line_readonly(label, 0), &ink, &logical);
    PangoRectangle box = anchor == TSR_ANCHOR_INK ? ink : logical;

    return (TsrRect){at.x -
                         scale * pango_units_to_double(box.x + box.width * HALF_WIDTHS[anchor] / 2),
                     at.y - scale * pango_units_to_double(box.y + box.height / 2),
                     scale * pango_units_to_double(logical.width)};
}

void tsr_type_show_label(cairo_t *cr, PangoLayout *label, TsrXY at, TsrAnchor anchor, double size,
                         TsrRgba colour)
{
    TsrRect baseline = tsr_type_place_label(label, at, anchor, size);

    cairo_save(cr);
    cairo_translate(cr, baseline.x, baseline.y);
    cairo_scale(cr, size / LABEL_EM, size / LABEL_EM);
    tsr_type_show(cr, pango_layout_get_line_readonly(label, 0), 0, 0, colour);
    cairo_restore(cr);
}

void tsr_type_divert_to_svg(cairo_t *cr, GString *elements)
{
    cairo_set_user_data(cr, &SVG_ELEMENTS, elements, NULL);
}

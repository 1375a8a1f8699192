#include "tsr-web-page.h"

#include "base/tsr-i18n.h"
#include "text/tsr-emphasis.h"
#include "tsr-choices.h"
#include "tsr-svg-canvas.h"
#include "web-resources.h"

#include <math.h>

/* The data */

void tsr_web_set_html(JsonObject *object, const char *name, const char *text, gboolean has_emphasis)
{
    g_autofree char *html =
        has_emphasis ? tsr_emphasis_dup_html(text) : g_markup_escape_text(text, -1);

    json_object_set_string_member(object, name, html);
}

JsonArray *tsr_web_list_rect(TsrRect rect)
{
    const double numbers[] = {rect.x, rect.y, rect.width, rect.height};
    JsonArray *list = json_array_new();

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        json_array_add_int_element(list, lround(numbers[i]));
    return list;
}

JsonObject *tsr_web_describe_choice(const TsrFigure *figure, const TsrChoice *choice, guint index,
                                    gboolean has_emphasis)
{
    JsonObject *object = json_object_new();
    char key[sizeof "\U0010FFFF"] = "";

    g_unichar_to_utf8(choice->key, key);
    json_object_set_string_member(object, "key", key);
    tsr_web_set_html(object, "labelHtml", choice->label, has_emphasis);
    if (choice->placed && figure->klass->locate != NULL) {
        TsrTarget target = tsr_choices_locate(figure, index);
        double reach = TSR_BADGE_EMS * figure->em;
        TsrXY corners[] = {{target.rect.x, target.rect.y},
                           tsr_rect_far_corner(target.rect),
                           {target.badge.x - reach, target.badge.y - reach},
                           {target.badge.x + reach, target.badge.y + reach}};

        json_object_set_array_member(
            object, "box", tsr_web_list_rect(tsr_rect_around(corners, G_N_ELEMENTS(corners))));
    }
    return object;
}

void tsr_web_set_pictures(JsonObject *object, TsrPictureStore *store, TsrFigure *figure,
                          TsrFigure *side)
{
    TsrFigure *const figures[] = {figure, side};
    g_autoptr(GString) words = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(figures) && figures[i] != NULL; i++) {
        json_object_set_int_member(object, i == 0 ? "picture" : "side",
                                   tsr_picture_store_add(store, figures[i]));
        if (figures[i]->klass->describe != NULL)
            figures[i]->klass->describe(figures[i], words);
    }
    json_object_set_string_member(object, "description", words->str);
}

/* The file */

static char *dup_file(const char *name, const char *suffix)
{
    g_autofree char *path = g_strconcat("/org/tessera/Tessera/web/", name, suffix, NULL);
    g_autoptr(GBytes) bytes =
        g_resource_lookup_data(tsr_web_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Mixes are only for photographs, which are images. */
static char *dup_colours(TsrPalette palette)
{
    GString *css = g_string_new(NULL);

    for (TsrColour colour = 0; colour < TSR_N_COLOURS; colour++) {
        guint32 rgba = tsr_palette_get_rgb(palette, colour) << 8 |
                       (guint32)lround(255 * tsr_palette_get_rgba(palette, colour).alpha);

        if (colour < TSR_COLOUR_FIRST_MIX || colour >= TSR_COLOUR_FIRST_TINT)
            g_string_append_printf(css, ".f%u{fill:#%08x}.s%u{stroke:#%08x}", colour, rgba, colour,
                                   rgba);
    }
    return g_string_free(css, FALSE);
}

/* JSON, as gzip, in Base64: which is a sixth of the size, and has nothing that is markup. */
static char *dup_packed(JsonObject *data)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), data);
    g_autofree char *json = json_to_string(root, FALSE);
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GOutputStream) packed = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(packed, G_CONVERTER(gzip));

    g_output_stream_write_all(stream, json, strlen(json), NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_base64_encode(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(packed)),
                           g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(packed)));
}

static gboolean fill_gap(const GMatchInfo *match, GString *result, gpointer parts)
{
    g_autofree char *name = g_match_info_fetch(match, 1);

    g_string_append(result, g_hash_table_lookup(parts, name));
    return FALSE;
}

/* What is put in a gap is not searched for gaps, so a user's "{{data}}" stays as it is. */
static char *fill(const char *name, GHashTable *parts)
{
    g_autofree char *template = dup_file(name, ".html");
    g_autoptr(GRegex) gap = g_regex_new("\\{\\{(\\w+)\\}\\}", 0, G_REGEX_MATCH_DEFAULT, NULL);

    return g_regex_replace_eval(gap, template, -1, 0, G_REGEX_MATCH_DEFAULT, fill_gap, parts, NULL);
}

static char *dup_scripts(const char *const *names)
{
    GString *all = g_string_new(NULL);

    for (; *names != NULL; names++) {
        g_autofree char *script = dup_file(*names, ".js");
        g_string_append(all, script);
    }
    return g_string_free(all, FALSE);
}

GBytes *tsr_web_page_write(const char *name, const char *const *scripts, const char *title,
                           const TsrWebWord *words, JsonObject *data)
{
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    JsonObject *translated = json_object_new();

    for (const TsrWebWord *word = words; word->key != NULL; word++) {
        g_hash_table_insert(parts, (char *)word->key, g_markup_escape_text(_(word->text), -1));
        json_object_set_string_member(translated, word->key, _(word->text));
    }
    json_object_set_object_member(data, "words", translated);

    const char *const own[][2] = {
        {"title", g_markup_escape_text(title, -1)},
        /* Translators: the code of your language, as in HTML's "lang". */
        {"language", g_markup_escape_text(C_("language code", "en"), -1)},
        {"noScript",
         g_markup_escape_text(
             _("This page needs JavaScript, and a browser of 2023 or later. If you see only this, download the page and open it there."),
             -1)},
        {"svgStyle", g_strdup(TSR_SVG_STYLE)},
        {"style", dup_file("page", ".css")},
        {"light", dup_colours(TSR_PALETTE_LIGHT)},
        {"dark", dup_colours(TSR_PALETTE_DARK)},
        {"data", dup_packed(data)},
        {"script", dup_scripts(scripts)},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(own); i++)
        g_hash_table_insert(parts, (char *)own[i][0], (char *)own[i][1]);
    g_hash_table_insert(parts, (char *)"body", fill(name, parts));

    char *page = fill("page", parts);
    return g_bytes_new_take(page, strlen(page));
}

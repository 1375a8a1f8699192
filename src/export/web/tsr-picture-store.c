#include "tsr-picture-store.h"

#include "search/tsr-tree-figure.h"
#include "tsr-svg-canvas.h"

#include <math.h>

/* A picture is stored whole so often, so that any can be rebuilt at once. */
enum { LONGEST_CHAIN = 60, NO_PICTURE = -1, BYTES_PER_NUMBER = 5 };

/* Text is large enough for a phone, and the shape suits a laptop. */
enum { MAIN_EMS = 40, SIDE_EMS = 13 };
#define WIDEST 1.6
#define SIDE_ASPECT 0.62

/* The picture that the next of its kind is compared with. */
typedef struct {
    int number;
    GArray *shapes; /* of int */
    guint length;   /* of the chain of changes that leads to it */
} Base;

struct TsrPictureStore {
    TsrSvgCanvas *canvas;
    JsonArray *shapes;
    JsonArray *pictures;
    GHashTable *shape_numbers;
    GHashTable *picture_numbers; /* from a checksum of its shapes */
    Base bases[2];               /* for main pictures, and for side ones */
    gsize size;
};

static int find_shape(TsrPictureStore *self, const char *shape)
{
    gpointer number = NULL;

    if (!g_hash_table_lookup_extended(self->shape_numbers, shape, NULL, &number)) {
        number = GUINT_TO_POINTER(json_array_get_length(self->shapes));
        g_hash_table_insert(self->shape_numbers, g_strdup(shape), number);
        json_array_add_string_element(self->shapes, shape);
        self->size += strlen(shape);
    }
    return GPOINTER_TO_INT(number);
}

/* The first "shape" is no element, but the view box and the colour of the background. */
static GArray *draw(TsrPictureStore *self, TsrFigure *figure)
{
    double aspect = tsr_tree_figure_cast(figure) != NULL || figure->klass->get_aspect == NULL
                        ? WIDEST
                        : CLAMP(figure->klass->get_aspect(figure), 1.2, WIDEST);
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GString) setting = g_string_new(NULL);

    figure->in_web_page = TRUE;

    TsrRect view = figure->is_side
                       ? tsr_figure_fit_to_shape(figure, SIDE_ASPECT, SIDE_EMS)
                       : tsr_figure_fit_to_shape(figure, aspect, MAIN_EMS * sqrt(aspect / WIDEST));

    g_string_printf(setting, "%d %d %d %d %d", (int)view.x, (int)view.y, (int)view.width,
                    (int)view.height, figure->background);
    g_array_append_vals(shapes, &(int){find_shape(self, setting->str)}, 1);
    g_ptr_array_set_size(self->canvas->elements, 0);
    tsr_figure_paint(figure, &self->canvas->base);
    tsr_figure_annotate(figure, &self->canvas->base);
    for (guint i = 0; i < self->canvas->elements->len; i++)
        g_array_append_vals(shapes, &(int){find_shape(self, self->canvas->elements->pdata[i])}, 1);
    return shapes;
}

static guint count_alike(const GArray *a, guint i, const GArray *b, guint j)
{
    guint n = 0;

    while (i + n < a->len && j + n < b->len &&
           g_array_index(a, int, i + n) == g_array_index(b, int, j + n))
        n++;
    return n;
}

/* A shape's number stands for itself. A negative one, −1 − start, and a length copy from the base.
 */
static void add_changes(JsonArray *changes, const GArray *shapes, const GArray *base)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);

    for (guint i = base->len; i-- > 0;)
        g_hash_table_insert(places, GINT_TO_POINTER(g_array_index(base, int, i)),
                            GUINT_TO_POINTER(i));
    for (guint i = 0; i < shapes->len;) {
        int shape = g_array_index(shapes, int, i);
        guint start = GPOINTER_TO_UINT(g_hash_table_lookup(places, GINT_TO_POINTER(shape)));
        guint length = count_alike(shapes, i, base, start);

        json_array_add_int_element(changes, length > 1 ? -1 - (gint64)start : shape);
        if (length > 1)
            json_array_add_int_element(changes, length);
        i += MAX(length, 1);
    }
}

int tsr_picture_store_add(TsrPictureStore *self, TsrFigure *figure)
{
    g_autoptr(GArray) shapes = draw(self, figure);
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)shapes->data,
                                                       shapes->len * sizeof(int));
    Base *base = &self->bases[figure->is_side ? 1 : 0];
    gpointer known = NULL;

    if (g_hash_table_lookup_extended(self->picture_numbers, sum, NULL, &known))
        return GPOINTER_TO_INT(known);
    if (base->length == LONGEST_CHAIN)
        *base = (Base){NO_PICTURE, g_array_set_size(base->shapes, 0)};

    JsonArray *picture = json_array_new();

    json_array_add_int_element(picture, base->number);
    add_changes(picture, shapes, base->shapes);
    self->size += (gsize)json_array_get_length(picture) * BYTES_PER_NUMBER;
    g_array_unref(base->shapes);
    *base = (Base){(int)json_array_get_length(self->pictures), g_steal_pointer(&shapes),
                   base->length + 1};
    json_array_add_array_element(self->pictures, picture);
    g_hash_table_insert(self->picture_numbers, g_steal_pointer(&sum),
                        GINT_TO_POINTER(base->number));
    return base->number;
}

gsize tsr_picture_store_get_size(const TsrPictureStore *self)
{
    return self->size + self->canvas->images->len;
}

JsonObject *tsr_picture_store_to_json(const TsrPictureStore *self)
{
    JsonObject *store = json_object_new();

    json_object_set_string_member(store, "images", self->canvas->images->str);
    json_object_set_array_member(store, "shapes", json_array_ref(self->shapes));
    json_object_set_array_member(store, "pictures", json_array_ref(self->pictures));
    return store;
}

TsrPictureStore *tsr_picture_store_new(void)
{
    TsrPictureStore self = {tsr_svg_canvas_new(TSR_PALETTE_OF_PAGE), json_array_new(),
                            json_array_new(),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};

    for (gsize i = 0; i < G_N_ELEMENTS(self.bases); i++)
        self.bases[i] = (Base){NO_PICTURE, g_array_new(FALSE, FALSE, sizeof(int))};
    return g_memdup2(&self, sizeof self);
}

void tsr_picture_store_free(TsrPictureStore *self)
{
    tsr_svg_canvas_free(self->canvas);
    json_array_unref(self->shapes);
    json_array_unref(self->pictures);
    g_hash_table_unref(self->shape_numbers);
    g_hash_table_unref(self->picture_numbers);
    for (gsize i = 0; i < G_N_ELEMENTS(self->bases); i++)
        g_array_unref(self->bases[i].shapes);
    g_free(self);
}

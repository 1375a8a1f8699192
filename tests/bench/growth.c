/*
 * What it costs to read, translate and write each kind of file as it grows tenfold, twice where the
 * limits leave room. Each figure is the least of several turns.
 */
#include "document/tsr-activity.h"
#include "program/tsr-program.h"
#include "tsr-activities.h"

#include <malloc.h>

enum { TURNS = 15, GROWTH = 10 };

static void repeat(GString *text, const char *piece, guint times)
{
    while (times-- > 0)
        g_string_append(text, piece);
}

static void make_taquin(GString *text, guint moves)
{
    g_string_append(text, "1 2 3\n- 4 5\nmoves: ");
    repeat(text, "64", moves / 2);
}

static void make_keys(GString *text, guint keys)
{
    repeat(text, "64", keys / 2);
}

static void make_board(GString *text, guint cells)
{
    guint rows = 1;

    while (rows * rows < cells)
        rows++;
    g_string_append_printf(text, "%u %u\n", cells / rows, rows);
    for (guint row = 0; row < rows; row++) {
        repeat(text, "hz ", cells / rows);
        g_string_append_c(text, '\n');
    }
}

static void make_line(GString *text, guint comments)
{
    repeat(text, "# A remark\n", comments);
    g_string_append(text, "0 0 7 4\n");
}

static void make_basic(GString *text, guint lines)
{
    for (guint i = 0; i < lines; i++)
        g_string_append_printf(text, "L%u: V%u = %u + 1\n", i, i, i);
}

static void make_4004(GString *text, guint lines)
{
    for (guint i = 0; i < lines; i++)
        g_string_append_printf(text, "L%u: IAC\n", i);
}

/* A saw. */
static void make_silhouette(GString *text, guint vertices)
{
    g_string_append_printf(text, "outline:\n%u 0\n0 0\n", vertices - 3);
    for (guint i = 0; i + 2 < vertices; i++)
        g_string_append_printf(text, "%u %s\n", i, i % 2 ? "S" : "S/2");
}

static void make_lesson(GString *text, guint figures)
{
    repeat(text, "scene: A\ncaption: Words\ndocument: board\n| 3 1\n| S hz G\n", figures);
}

static const struct {
    const char *name;
    const char *unit;
    void (*make)(GString *text, guint size);
    guint usual;
} KINDS[] = {
    {"a.taquin", "moves", make_taquin, 100},
    {"KEYS", "keys", make_keys, 100},
    {"a.board", "cells", make_board, 100},
    {"a.line", "comments", make_line, 10},
    {"a.bas", "lines", make_basic, 40},
    {"a.asm", "lines", make_4004, 40},
    {"a.sphinx", "vertices", make_silhouette, 10},
    {"a.lesson", "scenes", make_lesson, 10},
};

typedef struct {
    double seconds;
    double bytes; /* that the open document holds */
} Cost;

static double get_heap(void)
{
    return (double)(mallinfo2().uordblks + mallinfo2().hblkhd);
}

/* All zero past a limit. */
static Cost measure(const char *name, GBytes *bytes)
{
    Cost cost = {G_MAXDOUBLE};

    for (int turn = 0; turn < TURNS; turn++) {
        enum { COPIES = 20 };
        g_autoptr(GPtrArray) open = g_ptr_array_new_full(COPIES, g_object_unref);
        double before = get_heap();
        gint64 start = g_get_monotonic_time();

        for (int copy = 0; copy < COPIES; copy++) {
            TsrDocument *document = tsr_activity_parse_any(bytes, name, NULL, NULL);

            if (document == NULL)
                return (Cost){0};
            g_autofree char *text = tsr_document_to_text(document);
            if (!tsr_document_can_be_named(document))
                tsr_program_unref(tsr_program_new(
                    g_str_equal(name, "a.bas") ? TSR_LANGUAGE_BASIC : TSR_LANGUAGE_4004, text));
            g_ptr_array_add(open, document);
        }
        cost.seconds =
            MIN(cost.seconds, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC / COPIES);
        cost.bytes = (get_heap() - before) / COPIES;
    }
    return cost;
}

int main(void)
{
    tsr_activities_install();
    for (gsize kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        Cost usual = {0};

        for (guint times = 1; times <= GROWTH * GROWTH; times *= GROWTH) {
            GString *text = g_string_new(NULL);

            KINDS[kind].make(text, KINDS[kind].usual * times);
            g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
            Cost cost = measure(KINDS[kind].name, bytes);

            usual = times == 1 ? cost : usual;
            if (cost.seconds > 0)
                g_print("%-9s %6u %-9s %8.3f ms (%5.1f times)  %8.1f kB (%5.1f times)\n",
                        KINDS[kind].name, KINDS[kind].usual * times, KINDS[kind].unit,
                        cost.seconds * 1000, cost.seconds / usual.seconds, cost.bytes / 1000,
                        cost.bytes / usual.bytes);
        }
    }
    return 0;
}

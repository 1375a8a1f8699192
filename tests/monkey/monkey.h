/* A user who does anything that the window offers, at random. */
#pragma once

#include "window/tsr-window.h"

/* The one source of chance, and the scratch folder that every file chooser answers with. */
extern GRand *monkey_rand;
extern const char *monkey_folder;

static inline guint monkey_below(guint limit)
{
    return (guint)g_rand_int_range(monkey_rand, 0, (gint32)limit);
}

#define MONKEY_PICK(array) (array)[monkey_below(G_N_ELEMENTS(array))]

/* hands.c. Each does one thing in `window`, and says what on standard error. */
void monkey_use_control(GtkWindow *window);
gboolean monkey_use_tree_control(GtkWindow *window); /* returns whether one was showing */
void monkey_use_canvas(GtkWindow *window);
void monkey_press_key(GtkWindow *window);

/* choosers.c */
GFile *monkey_pick_file(void);
void monkey_replace_choosers(TsrPrompter *prompter);

#include "tsr-paper.h"

#include "core/tsr-settings.h"

#include <math.h>

/* A size is stored whole, since a printer's own may have a name that GTK does not know. */
static GtkPaperSize *dup_size(void)
{
    g_autoptr(GVariant) stored = g_settings_get_value(tsr_settings_get(), "paper");
    GtkPaperSize *size = gtk_paper_size_new_from_gvariant(stored);

    return size != NULL ? size : gtk_paper_size_new(NULL);
}

GtkPageSetup *tsr_paper_dup_setup(void)
{
    g_autoptr(GtkPaperSize) size = dup_size();
    g_autofree char *orientation = g_settings_get_string(tsr_settings_get(), "orientation");
    GtkPageSetup *setup = gtk_page_setup_new();

    gtk_page_setup_set_paper_size_and_default_margins(setup, size);
    gtk_page_setup_set_orientation(setup, g_str_equal(orientation, "landscape")
                                              ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                              : GTK_PAGE_ORIENTATION_PORTRAIT);
    return setup;
}

TsrPaper tsr_paper_from_setup(GtkPageSetup *setup)
{
    double top = gtk_page_setup_get_top_margin(setup, GTK_UNIT_POINTS);
    double bottom = gtk_page_setup_get_bottom_margin(setup, GTK_UNIT_POINTS);
    double left = gtk_page_setup_get_left_margin(setup, GTK_UNIT_POINTS);
    double right = gtk_page_setup_get_right_margin(setup, GTK_UNIT_POINTS);

    return (TsrPaper){gtk_page_setup_get_paper_width(setup, GTK_UNIT_POINTS),
                      gtk_page_setup_get_paper_height(setup, GTK_UNIT_POINTS),
                      fmax(fmax(top, bottom), fmax(left, right))};
}

TsrPaper tsr_paper_get(void)
{
    g_autoptr(GtkPageSetup) setup = tsr_paper_dup_setup();
    return tsr_paper_from_setup(setup);
}

static GtkPrintSettings *copy_printer(GtkPrintSettings *settings)
{
    GtkPrintSettings *copy = gtk_print_settings_new();

    gtk_print_settings_set_printer(copy, gtk_print_settings_get_printer(settings));
    return copy;
}

/* Version 0.1 stored the options too, so they are left out here as well. */
GtkPrintSettings *tsr_paper_dup_settings(void)
{
    g_autoptr(GVariant) stored = g_settings_get_value(tsr_settings_get(), "printer");
    g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new_from_gvariant(stored);

    return copy_printer(settings);
}

void tsr_paper_remember(GtkPrintOperation *operation)
{
    g_autoptr(GtkPrintSettings) settings =
        copy_printer(gtk_print_operation_get_print_settings(operation));
    GtkPageSetup *setup = gtk_print_operation_get_default_page_setup(operation);
    gboolean wide = gtk_page_setup_get_paper_width(setup, GTK_UNIT_POINTS) >
                    gtk_page_setup_get_paper_height(setup, GTK_UNIT_POINTS);

    g_settings_set_value(tsr_settings_get(), "printer", gtk_print_settings_to_gvariant(settings));
    g_settings_set_value(tsr_settings_get(), "paper",
                         gtk_paper_size_to_gvariant(gtk_page_setup_get_paper_size(setup)));
    g_settings_set_string(tsr_settings_get(), "orientation", wide ? "landscape" : "portrait");
}

static void on_paper_chosen(GSimpleAction *action, GVariant *state, gpointer user_data)
{
    gboolean letter = g_str_equal(g_variant_get_string(state, NULL), GTK_PAPER_NAME_LETTER);
    g_autoptr(GtkPaperSize) size =
        gtk_paper_size_new(letter ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

    g_settings_set_value(tsr_settings_get(), "paper", gtk_paper_size_to_gvariant(size));
}

static void show_paper(GSimpleAction *action)
{
    g_autoptr(GtkPaperSize) size = dup_size();
    g_simple_action_set_state(action, g_variant_new_string(gtk_paper_size_get_name(size)));
}

void tsr_paper_add_actions(GActionMap *actions)
{
    g_autoptr(GAction) orientation = g_settings_create_action(tsr_settings_get(), "orientation");

    g_action_map_add_action(actions, orientation);
    g_action_map_add_action_entries(
        actions, &(GActionEntry){"paper", NULL, "s", "''", on_paper_chosen}, 1, NULL);

    GAction *paper = g_action_map_lookup_action(actions, "paper");
    g_signal_connect_object(tsr_settings_get(), "changed::paper", G_CALLBACK(show_paper), paper,
                            G_CONNECT_SWAPPED);
    show_paper(G_SIMPLE_ACTION(paper));
}

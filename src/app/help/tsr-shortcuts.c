/* GTK 4.8's own window for this warns when it has several pages, and cannot scroll. */
#include "tsr-shortcuts.h"

#include "base/tsr-i18n.h"
#include "dialogs/tsr-dialogs.h"

/* A row with no keys begins a group. */
typedef struct {
    const char *keys;
    const char *title;
} Row;

static const Row EVERYWHERE[] = {
    {NULL, NC_("shortcut", "Files")},
    {"<Control>n", NC_("shortcut", "New")},
    {"<Control>o", NC_("shortcut", "Open")},
    {"<Control>s", NC_("shortcut", "Save")},
    {"<Control><Shift>s", NC_("shortcut", "Save as")},
    {"<Control>p", NC_("shortcut", "Print")},
    {"<Control><Shift>e", NC_("shortcut", "Export as PDF")},
    {"<Control>w", NC_("shortcut", "Close the window")},
    {"<Control>q", NC_("shortcut", "Quit")},
    {NULL, NC_("shortcut", "Editing")},
    {"<Control>z", NC_("shortcut", "Undo")},
    {"<Control><Shift>z", NC_("shortcut", "Redo")},
    {"<Control>c", NC_("shortcut", "Copy as text")},
    {"<Control><Shift>c", NC_("shortcut", "Copy the picture")},
    {"<Control>v", NC_("shortcut", "Paste")},
    {"<Control>e", NC_("shortcut", "Edit as text")},
    {"F2", NC_("shortcut", "Rename")},
    {"<Control>r", NC_("shortcut", "Reset")},
    {"Escape", NC_("shortcut", "Cancel long work")},
    {NULL, NC_("shortcut", "Timeline")},
    {"Page_Down", NC_("shortcut", "Step forward")},
    {"Page_Up", NC_("shortcut", "Step back")},
    {"<Shift>Page_Down", NC_("shortcut", "Skip forward")},
    {"<Shift>Page_Up", NC_("shortcut", "Skip back")},
    {"Home End", NC_("shortcut", "First or last step")},
    {"<Control>space", NC_("shortcut", "Play or pause")},
    {NULL, NC_("shortcut", "In Class")},
    {"F5", NC_("shortcut", "Present")},
    {"F4", NC_("shortcut", "Predict")},
    {"<Control>h", NC_("shortcut", "Hide answers")},
    {"<Control>l", NC_("shortcut", "Show the lesson")},
    {"<Control>d", NC_("shortcut", "Add a scene")},
    {NULL, NC_("shortcut", "While Presenting")},
    {"Right Down space Page_Down", NC_("shortcut", "Next")},
    {"Left Up Page_Up", NC_("shortcut", "Back")},
    {"<Shift>Right", NC_("shortcut", "Next scene")},
    {"b period", NC_("shortcut", "Blank the screen")},
    {"1...9", NC_("shortcut", "Choose an answer")},
    {"Escape", NC_("shortcut", "Exit")},
    {NULL, NC_("shortcut", "View")},
    {"<Alt>1...4", NC_("shortcut", "Switch tabs")},
    {"F9", NC_("shortcut", "Show the side pane")},
    {"<Control>plus", NC_("shortcut", "Zoom in")},
    {"<Control>minus", NC_("shortcut", "Zoom out")},
    {"<Control>0", NC_("shortcut", "Best fit")},
    {"F10", NC_("shortcut", "Main menu")},
    {"F1", NC_("shortcut", "Help")},
    {"<Control>question", NC_("shortcut", "Keyboard shortcuts")},
    {NULL},
};

static const Row ON_THE_PICTURE[] = {
    {NULL, NC_("shortcut", "Taquin")},
    {"Left Right Up Down", NC_("shortcut", "Slide a tile")},
    {"8 2 4 6", NC_("shortcut", "The classic keys")},
    {"<Shift>Right", NC_("shortcut", "Carry a tile, in Edit")},
    {NULL, NC_("shortcut", "Search Tree")},
    {"Up Down", NC_("shortcut", "Choose the parent or a child")},
    {"Left Right", NC_("shortcut", "Choose a node by its number")},
    {NULL, NC_("shortcut", "Lines")},
    {"Left Right Up Down", NC_("shortcut", "Move the second end")},
    {"<Shift>Right", NC_("shortcut", "Move the first end")},
    {NULL, NC_("shortcut", "Program")},
    {"F6", NC_("shortcut", "One step")},
    {"F7", NC_("shortcut", "Step over")},
    {"F8", NC_("shortcut", "Continue")},
    {"<Shift>F6", NC_("shortcut", "The same, backwards")},
    {"<Control>b", NC_("shortcut", "Set a breakpoint")},
    {"Escape", NC_("shortcut", "Leave the text")},
    {NULL, NC_("shortcut", "Ball Track")},
    {"g", NC_("shortcut", "Start or stop the ball")},
    {"r", NC_("shortcut", "Reverse the ball")},
    {"plus minus", NC_("shortcut", "Faster or slower")},
    {"Left Right Up Down", NC_("shortcut", "Move the cursor")},
    {"space", NC_("shortcut", "Pick up or put down")},
    {"1...8", NC_("shortcut", "Put a tile")},
    {"h", NC_("shortcut", "Hint")},
    {NULL, NC_("shortcut", "Editing a Board")},
    {"s g b", NC_("shortcut", "Start, Goal or Blocker")},
    {"t", NC_("shortcut", "Turn")},
    {"p", NC_("shortcut", "Pin")},
    {"h", NC_("shortcut", "Hide")},
    {"m", NC_("shortcut", "Pick up or put down")},
    {"Delete", NC_("shortcut", "Erase")},
    {"<Shift>Right", NC_("shortcut", "Select")},
    {NULL, NC_("shortcut", "Sphinx")},
    {"a...g", NC_("shortcut", "Choose a tile")},
    {"Left Right Up Down", NC_("shortcut", "Move it")},
    {"r", NC_("shortcut", "Turn it")},
    {"space", NC_("shortcut", "Flip it")},
    {"Delete", NC_("shortcut", "Put it back")},
    {"h", NC_("shortcut", "Hint")},
    {NULL, NC_("shortcut", "Drawing a Figure")},
    {"Left Right Up Down", NC_("shortcut", "Move the cursor")},
    {"n", NC_("shortcut", "Go to the next handle")},
    {"Return", NC_("shortcut", "Pick up or put down")},
    {"Delete", NC_("shortcut", "Remove a corner")},
    {NULL},
};

static GtkWidget *make_page(const Row *rows, const char *title, const char *icon)
{
    AdwPreferencesPage *page =
        g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", title, "icon-name", icon, NULL);
    AdwPreferencesGroup *group = NULL;

    for (; rows->title != NULL; rows++) {
        g_autofree char *markup =
            g_markup_escape_text(g_dpgettext2(NULL, "shortcut", rows->title), -1);

        if (rows->keys == NULL) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
            adw_preferences_page_add(page, group);
            continue;
        }

        AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", markup, NULL);
        adw_action_row_add_suffix(row, tsr_dialogs_new_key_caps(rows->keys));
        adw_preferences_group_add(group, GTK_WIDGET(row));
    }
    return GTK_WIDGET(page);
}

static GtkWidget *make_nth_page(guint index)
{
    if (index == 0)
        return make_page(EVERYWHERE, C_("shortcut", "Every Tab"), "input-keyboard-symbolic");
    if (index == 1)
        return make_page(ON_THE_PICTURE, C_("shortcut", "On the Picture"),
                         "tessera-taquin-symbolic");
    return NULL;
}

void tsr_shortcuts_present(GtkWindow *parent)
{
    tsr_dialogs_show_pages(parent, _("Keyboard Shortcuts"), make_nth_page);
}

#include "tsr-window-private.h"

#include "base/tsr-i18n.h"
#include "tsr-accessibility.h"
#include "tsr-dialogs.h"
#include "tsr-drafting.h"
#include "tsr-examples.h"
#include "tsr-folding-row.h"
#include "tsr-recent.h"
#include "tsr-resources.h"
#include "tsr-tabs.h"

G_DEFINE_FINAL_TYPE(TsrWindow, tsr_window, ADW_TYPE_APPLICATION_WINDOW)

TsrPage *tsr_window_get_page(TsrWindow *self)
{
    return TSR_PAGE(
        gtk_stack_get_visible_child(GTK_STACK(adw_view_stack_get_visible_child(self->stack))));
}

const TsrTab *tsr_window_find_tab(TsrWindow *self, const char *id)
{
    for (guint i = 0; i < tsr_activity_count(); i++)
        if (g_str_equal(tsr_activity_at(i)->id, id))
            return &self->tabs[i];
    return NULL;
}

TsrPage *tsr_window_get_page_for(TsrWindow *self, TsrDocument *document)
{
    return TSR_IS_LESSON(document) ? NULL
                                   : tsr_window_find_tab(self, tsr_activity_of(document)->id)->page;
}

TsrDocument *tsr_window_get_document(TsrWindow *self, TsrPage *page)
{
    return page != NULL ? tsr_page_get_document(page) : TSR_DOCUMENT(self->lesson);
}

TsrPage *tsr_window_get_nth_page(TsrWindow *self, guint index)
{
    return index < tsr_activity_count() ? self->tabs[index].page : NULL;
}

TsrPage *tsr_window_get_subject(TsrWindow *self)
{
    return tsr_window_is_on(self, "show-lesson") ? NULL : tsr_window_get_page(self);
}

void tsr_window_show_page(TsrWindow *self, TsrPage *page)
{
    if (page == NULL) {
        tsr_window_switch(self, "show-lesson", TRUE);
        return;
    }

    GtkWidget *tab = gtk_widget_get_parent(GTK_WIDGET(page));

    gtk_stack_set_visible_child(GTK_STACK(tab), GTK_WIDGET(page));
    adw_view_stack_set_visible_child(self->stack, tab);
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
}

gboolean tsr_window_is_closed(TsrWindow *self)
{
    return gtk_window_get_application(GTK_WINDOW(self)) == NULL;
}

void tsr_window_show_error(TsrWindow *self, const char *heading, const char *message)
{
    if (!tsr_window_is_closed(self))
        tsr_dialogs_show_error(GTK_WINDOW(self), heading, message);
}

void tsr_window_show_toast(TsrWindow *self, const char *text)
{
    tsr_page_show_toast(tsr_window_get_page(self), text);
}

static void inhibit_logout(TsrWindow *self, gboolean inhibit)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));

    if (application == NULL || inhibit == self->inhibiting)
        return;
    self->inhibiting = inhibit;
    if (inhibit)
        self->logout_inhibitor =
            gtk_application_inhibit(application, GTK_WINDOW(self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                    _("There are unsaved changes"));
    else if (self->logout_inhibitor != 0)
        gtk_application_uninhibit(application, self->logout_inhibitor);
}

void tsr_window_mark_unsaved_tabs(TsrWindow *self)
{
    gboolean any = tsr_document_get_modified(TSR_DOCUMENT(self->lesson));

    for (guint i = 0; i < tsr_activity_count(); i++) {
        gboolean modified = FALSE;

        for (guint other = 0; other < tsr_activity_count(); other++)
            modified |= self->tabs[other].stack == self->tabs[i].stack &&
                        tsr_window_has_unsaved_work(self, self->tabs[other].page);
        adw_view_stack_page_set_needs_attention(
            adw_view_stack_get_page(self->stack, GTK_WIDGET(self->tabs[i].stack)), modified);
        any = any || modified;
    }
    inhibit_logout(self, any);
    tsr_drafting_touch();
}

static void on_page_changed(TsrWindow *self, TsrPage *page)
{
    if (page == tsr_window_get_page(self))
        tsr_window_follow_page(self);
    else
        tsr_window_mark_unsaved_tabs(self);
}

static void on_tab_switched(TsrWindow *self)
{
    for (guint i = 0; i < tsr_activity_count(); i++) {
        const TsrTab *tab = &self->tabs[i];

        if (tab->page != tsr_window_get_page(self))
            continue;
        gtk_stack_set_visible_child(self->controls, tsr_page_get_controls(tab->page));
        gtk_menu_button_set_menu_model(self->examples_button, tab->examples);
        tsr_window_keep_canvas_focus(self, GTK_WIDGET(self->examples_button));
        tsr_window_hand_out_quiz(self);
        tsr_window_update(self);
        gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(tab->page)));
    }
}

static void add_tab(TsrWindow *self, TsrTab *tab, const TsrActivity *activity)
{
    g_autofree char *icon = g_strdup_printf("tessera-%s-symbolic", activity->id);

    *tab = (TsrTab){tsr_tabs_new_page(activity), tsr_window_find_tab(self, activity->tab)->stack,
                    tsr_examples_dup_menu(activity)};
    g_autoptr(TsrDocument) first = tsr_examples_load_first(tab->examples);

    tsr_page_set_document(tab->page, first);
    if (tab->stack == NULL) {
        tab->stack =
            g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
        adw_view_stack_add_titled_with_icon(self->stack, GTK_WIDGET(tab->stack), activity->id,
                                            _(activity->title), icon);
    } else {
        g_signal_connect_swapped(tab->stack, "notify::visible-child", G_CALLBACK(on_tab_switched),
                                 self);
    }
    tsr_accessibility_keep_left_to_right(GTK_WIDGET(tab->page));
    gtk_stack_add_child(tab->stack, GTK_WIDGET(tab->page));
    gtk_stack_add_child(self->controls, tsr_page_get_controls(tab->page));
    gtk_widget_insert_action_group(GTK_WIDGET(self), activity->id,
                                   G_ACTION_GROUP(tsr_page_get_actions(tab->page)));
    g_signal_connect_object(tab->page, "changed", G_CALLBACK(on_page_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(tab->page, "document-offered", G_CALLBACK(tsr_window_open_document),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(tab->page, "job-started", G_CALLBACK(tsr_job_bar_watch), self->job_bar,
                            G_CONNECT_SWAPPED);
}

static gboolean tsr_window_close_request(GtkWindow *window)
{
    GtkWindow *dialog = tsr_dialogs_find_open(window);

    /* One that holds work of its own will ask about it, and stay. */
    if (dialog != NULL && !tsr_dialogs_is_question(dialog))
        gtk_window_close(dialog);
    dialog = tsr_dialogs_find_open(window);
    if (dialog != NULL)
        gtk_window_present(dialog);
    else
        tsr_window_confirm_closing(TSR_WINDOW(window));
    return GDK_EVENT_STOP;
}

void tsr_window_close_now(TsrWindow *self)
{
    if (!self->presenting)
        tsr_window_remember_size(self);
    tsr_window_set_presenting(self, FALSE);
    inhibit_logout(self, FALSE);
    tsr_timeline_pause(self->timeline);
    tsr_job_bar_cancel_all(self->job_bar);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void tsr_window_dispose(GObject *object)
{
    TsrWindow *self = TSR_WINDOW(object);

    for (guint i = 0; self->tabs != NULL && i < tsr_activity_count(); i++) {
        g_signal_handlers_disconnect_by_data(self->tabs[i].page, self);
        g_signal_handlers_disconnect_by_data(self->tabs[i].stack, self);
        g_object_unref(self->tabs[i].examples);
    }
    if (self->tabs != NULL)
        g_signal_handlers_disconnect_by_data(self->stack, self);
    g_clear_pointer(&self->tabs, g_free);
    g_clear_handle_id(&self->late_update, g_source_remove);
    tsr_window_remove_actions(self);
    g_clear_object(&self->quiz);
    g_clear_object(&self->lesson_signals);
    g_clear_object(&self->lesson);
    g_clear_pointer(&self->scene, tsr_scene_unref);
    g_clear_object(&self->scene_document);
    G_OBJECT_CLASS(tsr_window_parent_class)->dispose(object);
}

static void tsr_window_class_init(TsrWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = tsr_window_close_request;

    g_type_ensure(TSR_TYPE_CAPTION_BAR);
    g_type_ensure(TSR_TYPE_FOLDING_ROW);
    g_type_ensure(TSR_TYPE_INSPECTOR);
    g_type_ensure(TSR_TYPE_LESSON_PANEL);
    g_type_ensure(TSR_TYPE_SPEECH_BAR);
    g_type_ensure(TSR_TYPE_JOB_BAR);
    g_type_ensure(TSR_TYPE_TIMELINE);
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, examples_button);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, class_button);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, main_button);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, top_bars);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, bottom_bar);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, lesson_pane);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, lesson_panel);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, caption_bar);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, speech_bar);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, controls);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, side_pane);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, inspector);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, timeline);
    gtk_widget_class_bind_template_child(widget_class, TsrWindow, job_bar);
}

static void on_main_menu(GtkMenuButton *button, gpointer recent_menu)
{
    tsr_recent_fill_menu(recent_menu);
}

static void tsr_window_init(TsrWindow *self)
{
    g_autoptr(GtkBuilder) menus = gtk_builder_new_from_resource(TSR_RESOURCES "window-menus.ui");
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    gtk_window_group_add_window(group,
                                GTK_WINDOW(self)); /* or its dialogs would block the others */
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_menu_model(self->class_button,
                                   G_MENU_MODEL(gtk_builder_get_object(menus, "class_menu")));
    gtk_menu_button_set_menu_model(self->main_button,
                                   G_MENU_MODEL(gtk_builder_get_object(menus, "main_menu")));
    gtk_menu_button_set_create_popup_func(
        self->main_button, on_main_menu, g_object_ref(gtk_builder_get_object(menus, "recent_menu")),
        g_object_unref);
    tsr_window_add_actions(self);
    tsr_window_add_keys(self);
    tsr_window_accept_drops(self);
    tsr_window_init_size(self);
    tsr_window_init_presenting(self);
    tsr_window_init_predicting(self);
    tsr_window_init_lesson(self);

    self->tabs = g_new0(TsrTab, tsr_activity_count());
    for (guint i = 0; i < tsr_activity_count(); i++)
        add_tab(self, &self->tabs[i], tsr_activity_at(i));
    tsr_window_keep_canvas_focus(self, GTK_WIDGET(self));
    tsr_accessibility_mend(GTK_WIDGET(self));
    g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(on_tab_switched),
                             self);
    on_tab_switched(self);
    tsr_window_arrange(self);
}

TsrWindow *tsr_window_new(GtkApplication *application)
{
    return g_object_new(TSR_TYPE_WINDOW, "application", application, NULL);
}

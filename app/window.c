#include "app/window.h"

#include "app/files/handouts.h"
#include "app/files/import-export.h"
#include "app/files/recent.h"
#include "app/keys.h"
#include "app/lessons/lesson-menu.h"
#include "app/pages.h"
#include "app/preferences.h"
#include "app/presenter.h"
#include "core/formats/examples.h"
#include "ui/common/controls.h"
#include "ui/common/panel.h"
#include "ui/common/staging.h"

#include <glib/gi18n.h>

/* A window this large is probably seen from afar, and gets larger text. */
#define ROOMY_WIDTH 1500
#define ROOMY_HEIGHT 900

struct _CaromWindow
{
  AdwApplicationWindow parent_instance;

  GtkLabel *title;
  GMenu *examples;
  GMenu *exports;
  GMenu *recent;
  GtkMenuButton *menu_button;
  GtkMenuButton *lessons_button;
  GtkBox *lesson_slot;
  GtkLabel *lesson_caption;
  GtkStack *stack;

  CaromDocument *document;
  CaromLessons *lessons;
  CaromImportExport *exchange;
  CaromPages *pages;
  CaromPresenter *presenter;
};

G_DEFINE_FINAL_TYPE (CaromWindow, carom_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (CaromWindow *self)
{
  g_autofree char *name = carom_document_dup_title (self->document);
  g_autofree char *marked = g_strconcat (
      carom_workspace_is_modified (carom_document_get_workspace (self->document)) ? "• " : "", name,
      NULL);
  /* Translators: the window's title, where %s names the scene. */
  g_autofree char *title = g_strdup_printf (_ ("%s – Carom"), marked);

  gtk_label_set_text (self->title, marked);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
resize_text (gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  const gboolean is_roomy = gtk_widget_get_width (window) >= ROOMY_WIDTH &&
                            gtk_widget_get_height (window) >= ROOMY_HEIGHT;
  const gboolean is_cramped = gtk_widget_get_height (window) < ROOMY_HEIGHT &&
                              gtk_widget_has_css_class (window, "in-lesson");

  if (is_roomy != gtk_widget_has_css_class (window, "roomy") ||
      is_cramped != gtk_widget_has_css_class (window, "cramped"))
    {
      carom_widget_set_css_class (window, "cramped", is_cramped);
      carom_widget_set_css_class (window, "roomy", is_roomy);
      carom_staging_apply (window);
    }
  if (gtk_widget_get_realized (window))
    carom_presenter_follow_size (CAROM_WINDOW (window)->presenter);
}

/* Styles must not change in the middle of a layout. */
static void
on_layout (CaromWindow *self)
{
  g_idle_add_once (resize_text, g_object_ref (self));
}

/* In a section for each kind of simulation. */
static void
list_examples (GMenu *menu)
{
  g_autoptr (GMenu) section = NULL;

  for (const CaromExample *example = carom_examples; example->name != NULL; example++)
    {
      g_autofree char *action = g_strconcat ("file.example::", example->name, NULL);

      if (section == NULL || example->get_type != example[-1].get_type)
        {
          g_clear_object (&section);
          section = g_menu_new ();
          g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
        }
      g_menu_append (section, _ (example->title), action);
    }
}

/* The list is read only when the menu opens. */
static void
list_recent_files (GtkMenuButton *button, gpointer menu)
{
  carom_recent_fill_menu (menu);
}

static void
carom_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (carom_window_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "layout",
                           G_CALLBACK (on_layout), widget, G_CONNECT_SWAPPED);
}

/* A window that is too low grows in height. Width might never make up for it, since a GtkPaned may
 * keep its wrapped text narrow. */
static void
carom_window_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  GTK_WIDGET_CLASS (carom_window_parent_class)
      ->measure (widget, orientation, orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size,
                 minimum, natural, minimum_baseline, natural_baseline);
}

static gboolean
carom_window_close_request (GtkWindow *window)
{
  carom_lessons_close_window (CAROM_WINDOW (window)->lessons);
  return GDK_EVENT_STOP;
}

static void
carom_window_finalize (GObject *object)
{
  CaromWindow *self = CAROM_WINDOW (object);

  g_object_unref (self->presenter);
  g_object_unref (self->pages);
  g_object_unref (self->exchange);
  g_object_unref (self->lessons);
  g_object_unref (self->document);

  G_OBJECT_CLASS (carom_window_parent_class)->finalize (object);
}

static void
carom_window_class_init (CaromWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_window_finalize;
  widget_class->measure = carom_window_measure;
  widget_class->realize = carom_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = carom_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, CAROM_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, examples);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, exports);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, recent);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, lessons_button);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, lesson_slot);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, lesson_caption);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, stack);
}

static void
offer_lessons (CaromWindow *self)
{
  self->lessons = carom_lessons_new (GTK_WINDOW (self), self->document, self->stack,
                                     self->lesson_slot, self->lesson_caption);
  carom_presenter_set_lesson_actions (self->presenter,
                                      carom_lessons_get_step_actions (self->lessons));
  carom_lesson_menu_attach (self->lessons_button);
  g_signal_connect_swapped (self->exchange, "lesson-loaded", G_CALLBACK (carom_lessons_open),
                            self->lessons);
}

static void
carom_window_init (CaromWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that one window's dialog does not block the others. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_init_template (widget);
  carom_preferences_size_window (GTK_WINDOW (self));
  self->document = carom_document_new (GTK_WINDOW (self));
  self->exchange = carom_import_export_new (GTK_WINDOW (self), self->document);

  gtk_widget_insert_action_group (widget, "file", carom_document_get_actions (self->document));
  gtk_widget_insert_action_group (widget, "exchange", G_ACTION_GROUP (self->exchange));
  gtk_menu_button_set_create_popup_func (self->menu_button, list_recent_files, self->recent, NULL);
  carom_add_plain_keys (GTK_WINDOW (self));
  list_examples (self->examples);

  self->pages = carom_pages_new (self->stack, self->document);
  self->presenter = carom_presenter_new (GTK_APPLICATION_WINDOW (self), self->pages);
  carom_add_handouts (self->stack, self->pages, self->document, self->exports);
  offer_lessons (self);
  update_title (self);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "opened", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->exchange, "editing", G_CALLBACK (carom_pages_show_bounce),
                            self->pages);
}

CaromWindow *
carom_window_new (GtkApplication *application)
{
  return g_object_new (CAROM_TYPE_WINDOW, "application", application, NULL);
}

CaromDocument *
carom_window_get_document (CaromWindow *self)
{
  return self->document;
}

CaromLessons *
carom_window_get_lessons (CaromWindow *self)
{
  return self->lessons;
}

gboolean
carom_window_is_unused (CaromWindow *self)
{
  return carom_document_is_unused (self->document) &&
         !g_action_group_get_action_enabled (G_ACTION_GROUP (self->lessons), "close");
}

void
carom_window_open (CaromWindow *self, GFile *file)
{
  carom_import_export_open (self->exchange, file);
}

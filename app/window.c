#include "app/window.h"

#include "app/clicker.h"
#include "app/files/chooser.h"
#include "app/files/handouts.h"
#include "app/files/import-export.h"
#include "app/files/recent.h"
#include "app/files/scene-document.h"
#include "app/homework/set-homework-dialog.h"
#include "app/homework/worksheet-dialog.h"
#include "app/lessons/lessons.h"
#include "app/opening.h"
#include "app/preferences.h"
#include "app/presenter.h"
#include "app/welcome.h"
#include "core/bounce/bounce.h"
#include "core/catalog/examples.h"
#include "ui/common/controls.h"
#include "ui/common/fit-bin.h"
#include "ui/common/mode-bin.h"
#include "ui/common/settings.h"
#include "ui/common/text-scale.h"

#include <glib/gi18n.h>

/* A window this large is probably seen from afar, and gets larger text. */
#define ROOMY_WIDTH 1500
#define ROOMY_HEIGHT 900
/* Under this height, the page cannot spare room for extras. */
#define LOW_HEIGHT 700
/* Under this width, the header bar has no room for the title. */
#define NARROW_WIDTH 1240

struct _CaromWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *content;
  CaromMode *mode;
  GtkLabel *title;
  GMenu *examples;
  GMenu *exports;
  GMenu *recent;
  GtkMenuButton *menu_button;
  GMenu *page_menu;
  GMenuModel *maze_menu;
  GtkBox *lesson_slot;
  GtkLabel *lesson_caption;
  GtkStack *stack;
  CaromPracticeView *practice;

  CaromDocument *document;
  CaromLessons *lessons;
  CaromImportExport *import_export;
  CaromPages *pages;
  CaromPresenter *presenter;

  CaromPage *front; /* The page that the title and the menu were made for. */
};

G_DEFINE_FINAL_TYPE (CaromWindow, carom_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (CaromWindow *self)
{
  g_autofree char *marked = carom_document_dup_marked_title (self->document);
  /* Translators: the window's title, where %s names the scene. */
  g_autofree char *title = g_strdup_printf (_ ("%s – Carom"), marked);

  gtk_label_set_text (self->title, marked);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
follow_page (CaromWindow *self)
{
  if (carom_pages_get_front (self->pages) == self->front)
    return;

  self->front = carom_pages_get_front (self->pages);
  g_menu_remove_all (self->page_menu);
  if (carom_pages_shows (self->pages, CAROM_TYPE_BOUNCE))
    g_menu_append_submenu (self->page_menu, _ ("_Maze"), self->maze_menu);

  g_autofree char *title = carom_pages_dup_other_title (self->pages);

  carom_document_set_alias (self->document, title);
}

/* --- The mode --- */

/* Only the style sheet reads these classes. */
static void
restyle (CaromWindow *self)
{
  carom_widget_set_css_class (self, "presenting", carom_mode_is_presenting (self->mode));
  carom_widget_set_css_class (self, "guided", carom_mode_is_guided (self->mode));
  carom_widget_set_css_class (self, "compact", carom_mode_is_compact (self->mode));
  carom_widget_set_css_class (self, "roomy", carom_mode_is_roomy (self->mode));
}

static void
add_mode_switch (CaromWindow *self, const char *name, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, self->mode, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
fit_mode (CaromWindow *self, int width, int height)
{
  /* Larger text leaves less room in the same window. */
  const double scale = carom_widget_get_text_scale (GTK_WIDGET (self));

  g_object_set (self->mode, "wide", width >= ROOMY_WIDTH * scale, "tall",
                height >= ROOMY_HEIGHT * scale, "low", height < LOW_HEIGHT * scale, "narrow",
                width < NARROW_WIDTH * scale, NULL);
}

/* Before the first layout. In the wrong mode, the window would stretch beyond a small screen. */
static void
foresee_size (CaromWindow *self)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkRectangle size = { 0 };

  gtk_window_get_default_size (GTK_WINDOW (self), &size.width, &size.height);
  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle screen;

      gdk_monitor_get_geometry (monitor, &screen);
      size.width = MIN (size.width, screen.width);
      size.height = MIN (size.height, screen.height);
    }
  fit_mode (self, size.width, size.height);
}

static void
follow_size (gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  CaromWindow *self = CAROM_WINDOW (window);

  if (!gtk_widget_get_realized (window))
    return;

  fit_mode (self, gtk_widget_get_width (window), gtk_widget_get_height (window));
  carom_presenter_follow_size (self->presenter);
}

/* Styles must not change in the middle of a layout. */
static void
on_layout (CaromWindow *self)
{
  g_idle_add_once (follow_size, g_object_ref (self));
}

/* --- Opening --- */

static void
show_scene (gpointer data, CaromLoad *load)
{
  CaromWindow *self = data;

  carom_lessons_stop (self->lessons);
  carom_pages_restore_views (self->pages);
  carom_settings_set_angle_unit (carom_workspace_get_figures (load->workspace));
  carom_pages_set_workspace (self->pages, load->workspace);
  carom_document_begin (self->document, &carom_scene_document, load->workspace, &load->source);
}

void
carom_window_take (CaromWindow *self, CaromLoad *load)
{
  if (load->kind == CAROM_LOAD_LESSON)
    carom_lessons_open (self->lessons, load);
  else if (load->kind != CAROM_LOAD_SCENE)
    carom_import_export_take (self->import_export, load);
  else if (!carom_lessons_offer_scene (self->lessons, load->workspace))
    carom_document_leave (self->document, load, show_scene, self);
}

static CaromLoad *
load_example (const CaromExample *example)
{
  g_autoptr (CaromScene) scene = carom_example_load (example);
  CaromLoad *load = carom_load_new (CAROM_LOAD_SCENE, NULL);

  load->source.title = g_strdup (_ (example->title));
  load->workspace = carom_workspace_new (scene);
  carom_settings_restyle (carom_workspace_get_figures (load->workspace));
  return load;
}

static void
on_example (GSimpleAction *action, GVariant *name, gpointer self)
{
  const CaromExample *example = carom_example_find (g_variant_get_string (name, NULL));
  g_autoptr (CaromLoad) load = example != NULL ? load_example (example) : NULL;

  if (load != NULL)
    carom_window_take (self, load);
}

static void
open_chosen (gpointer window, GFile *file)
{
  carom_open_file (window, file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_ask_to_open (self, _ ("Open"),
                     CAROM_FILTER_SCENES | CAROM_FILTER_MAZES | CAROM_FILTER_TABLES |
                         CAROM_FILTER_LESSONS | CAROM_FILTER_ANSWERS,
                     open_chosen, self);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  carom_open_file (self, file);
}

static void
on_set_homework (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromWindow *self = data;

  gtk_window_present (
      carom_set_homework_dialog_new (GTK_WINDOW (self), carom_lessons_list_topics (self->lessons)));
}

static void
on_worksheets (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (g_object_new (CAROM_TYPE_WORKSHEET_DIALOG, "transient-for", self, NULL));
}

/* In a section for each kind of simulation, with those that have a program in a menu of their own.
 */
static void
list_examples (GMenu *menu)
{
  g_autoptr (GMenu) section = NULL;

  for (const CaromExample *example = carom_examples; example->name != NULL; example++)
    {
      g_autofree char *action = g_strconcat ("files.example::", example->name, NULL);

      if (section == NULL || example->get_type != example[-1].get_type ||
          example->has_program != example[-1].has_program)
        {
          g_clear_object (&section);
          section = g_menu_new ();
          if (example->has_program)
            g_menu_append_submenu (menu, _ ("Other Rules, as Code"), G_MENU_MODEL (section));
          else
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

/* --- The widget --- */

static void
carom_window_realize (GtkWidget *widget)
{
  foresee_size (CAROM_WINDOW (widget));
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
  GtkWindow *window = GTK_WINDOW (widget);
  const int other_size = orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size;
  int needed = 0;
  int wanted = 0;

  GTK_WIDGET_CLASS (carom_window_parent_class)
      ->measure (widget, orientation, other_size, minimum, natural, minimum_baseline,
                 natural_baseline);

  /* Where the desktop sets the size, the content shrinks if it must. A window that took more would
   * run off the screen, and Weston would disconnect it. */
  if (gtk_window_is_maximized (window) || gtk_window_is_fullscreen (window))
    return;

  gtk_widget_measure (CAROM_WINDOW (widget)->content, orientation, other_size, &needed, &wanted,
                      NULL, NULL);
  *minimum = MAX (*minimum, needed);
  *natural = MAX (*natural, wanted);
}

static void
carom_window_finalize (GObject *object)
{
  CaromWindow *self = CAROM_WINDOW (object);

  g_object_unref (self->presenter);
  g_object_unref (self->pages);
  g_object_unref (self->import_export);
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

  g_type_ensure (CAROM_TYPE_FIT_BIN);
  g_type_ensure (CAROM_TYPE_MODE);
  g_type_ensure (CAROM_TYPE_MODE_BIN);
  g_type_ensure (CAROM_TYPE_PRACTICE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, CAROM_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, content);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, mode);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, examples);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, exports);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, recent);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, page_menu);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, maze_menu);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, lesson_slot);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, lesson_caption);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, practice);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_resize);
}

static void
add_file_actions (CaromWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", on_open },
    { "open-uri", on_open_uri, "s" },
    { "example", on_example, "s" },
    { "set-homework", on_set_homework },
    { "worksheets", on_worksheets },
  };

  self->import_export = carom_import_export_new (self->document, self->pages);
  g_action_map_add_action_entries (G_ACTION_MAP (self->import_export), entries,
                                   G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "files", G_ACTION_GROUP (self->import_export));
  carom_add_handouts (self->document, self->pages, self->exports);
  list_examples (self->examples);
  gtk_menu_button_set_create_popup_func (self->menu_button, list_recent_files, self->recent, NULL);
}

static void
carom_window_init (CaromWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  g_autoptr (CaromLoad) six_balls = load_example (&carom_examples[0]);

  /* So that one window's dialog does not block the others. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_preferences_size_window (GTK_WINDOW (self), self->mode);
  add_mode_switch (self, "predict", "predicting");
  add_mode_switch (self, "all-tools", "all-tools");
  g_signal_connect_object (self->mode, "notify", G_CALLBACK (restyle), self, G_CONNECT_SWAPPED);

  self->document = carom_document_new (GTK_WINDOW (self));
  self->pages = carom_pages_new (self->stack, self->mode, six_balls->workspace);
  self->presenter = carom_presenter_new (GTK_APPLICATION_WINDOW (self), self->mode, self->pages);
  self->lessons =
      carom_lessons_new (&(CaromLessonHost){ GTK_WINDOW (self), self->document, self->mode,
                                             self->pages, self->lesson_caption, self->practice },
                         self->lesson_slot);
  carom_add_clicker (GTK_APPLICATION_WINDOW (self), self->mode);
  carom_add_welcome (GTK_WINDOW (self), self->mode);
  add_file_actions (self);

  g_signal_connect_object (self->document, "changed", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  carom_document_begin (self->document, &carom_scene_document, six_balls->workspace,
                        &six_balls->source);
  g_signal_connect_object (self->pages, "view-changed", G_CALLBACK (follow_page), self,
                           G_CONNECT_SWAPPED);
  follow_page (self);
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

CaromMode *
carom_window_get_mode (CaromWindow *self)
{
  return self->mode;
}

CaromPages *
carom_window_get_pages (CaromWindow *self)
{
  return self->pages;
}

gboolean
carom_window_is_unused (CaromWindow *self)
{
  return !carom_mode_is_in_lesson (self->mode) &&
         carom_document_get_file (self->document) == NULL &&
         !carom_document_is_modified (self->document);
}

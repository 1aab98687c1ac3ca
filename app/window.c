#include "app/window.h"

#include "app/exchange.h"
#include "app/keys.h"
#include "core/formats/examples.h"
#include "ui/bounce/bounce-page.h"
#include "ui/common/controls.h"
#include "ui/common/page.h"
#include "ui/geometry/geometry-page.h"

#include <glib/gi18n.h>

/* A window this large is probably seen from afar, and gets larger text. */
#define ROOMY_WIDTH 1500
#define ROOMY_HEIGHT 900

struct _CaromWindow
{
  AdwApplicationWindow parent_instance;

  GtkLabel *title;
  GMenu *examples;
  GtkStack *pages;
  CaromBouncePage *bounce_page;
  CaromGeometryPage *geometry_page;

  CaromDocument *document;
  CaromExchange *exchange;
};

G_DEFINE_FINAL_TYPE (CaromWindow, carom_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (CaromWindow *self)
{
  g_autofree char *name = carom_document_dup_title (self->document);
  g_autofree char *marked = g_strconcat (
      carom_book_is_modified (carom_document_get_book (self->document)) ? "• " : "", name, NULL);
  /* Translators: the window's title, where %s names the scene. */
  g_autofree char *title = g_strdup_printf (_ ("%s – Carom"), marked);

  gtk_label_set_text (self->title, marked);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
resize_text (gpointer data)
{
  g_autoptr (GtkWidget) window = data;

  carom_widget_set_css_class (window, "roomy",
                              gtk_widget_get_width (window) >= ROOMY_WIDTH &&
                                  gtk_widget_get_height (window) >= ROOMY_HEIGHT);
}

/* Styles must not change in the middle of a layout. */
static void
on_layout (CaromWindow *self)
{
  g_idle_add_once (resize_text, g_object_ref (self));
}

static void
on_page_changed (CaromWindow *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  if (page == NULL || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;

  carom_debugger_pause (carom_document_get_debugger (self->document));
  carom_book_set_shows_figures (carom_document_get_book (self->document),
                                CAROM_IS_GEOMETRY_PAGE (page));
  carom_page_activate (CAROM_PAGE (page), GTK_WIDGET (self));
}

static void
on_opened (CaromWindow *self)
{
  CaromBook *book = carom_document_get_book (self->document);

  carom_geometry_page_set_album (self->geometry_page, carom_book_get_album (book));
  gtk_stack_set_visible_child_name (self->pages,
                                    carom_book_get_shows_figures (book) ? "geometry" : "bounce");
  update_title (self);
}

static void
show_bounce_page (CaromWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages, "bounce");
}

static void
list_examples (GMenu *menu)
{
  for (const CaromExample *example = carom_examples; example->name != NULL; example++)
    {
      g_autofree char *action = g_strconcat ("file.example::", example->name, NULL);

      g_menu_append (menu, _ (example->title), action);
    }
}

static gboolean
on_drop (CaromWindow *self, const GValue *value)
{
  carom_window_open (self, g_value_get_object (value));
  return TRUE;
}

static void
accept_drops (CaromWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static void
carom_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (carom_window_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "layout",
                           G_CALLBACK (on_layout), widget, G_CONNECT_SWAPPED);
}

static gboolean
carom_window_close_request (GtkWindow *window)
{
  carom_document_close (CAROM_WINDOW (window)->document);
  return GDK_EVENT_STOP;
}

static void
carom_window_finalize (GObject *object)
{
  CaromWindow *self = CAROM_WINDOW (object);

  g_object_unref (self->exchange);
  g_object_unref (self->document);

  G_OBJECT_CLASS (carom_window_parent_class)->finalize (object);
}

static void
carom_window_class_init (CaromWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_window_finalize;
  widget_class->realize = carom_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = carom_window_close_request;

  g_type_ensure (CAROM_TYPE_BOUNCE_PAGE);
  g_type_ensure (CAROM_TYPE_GEOMETRY_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class, CAROM_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, examples);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, bounce_page);
  gtk_widget_class_bind_template_child (widget_class, CaromWindow, geometry_page);
}

static void
carom_window_init (CaromWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that one window's dialog does not block the others. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_init_template (widget);
  self->document = carom_document_new (GTK_WINDOW (self));
  self->exchange = carom_exchange_new (GTK_WINDOW (self), self->document);

  gtk_widget_insert_action_group (widget, "file", carom_document_get_actions (self->document));
  gtk_widget_insert_action_group (widget, "exchange", G_ACTION_GROUP (self->exchange));
  accept_drops (self);
  carom_add_plain_keys (GTK_WINDOW (self));
  list_examples (self->examples);

  carom_bounce_page_attach (self->bounce_page, carom_document_get_debugger (self->document));
  on_opened (self);
  on_page_changed (self);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "opened", G_CALLBACK (on_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->exchange, "editing", G_CALLBACK (show_bounce_page), self);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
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

void
carom_window_open (CaromWindow *self, GFile *file)
{
  carom_exchange_open (self->exchange, file);
}

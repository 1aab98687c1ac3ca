#include "ui/common/bookmark-list.h"

#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

struct _CaromBookmarkList
{
  CaromPanel parent_instance;

  GtkEntry *note_entry;
  GtkWidget *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (CaromBookmarkList, carom_bookmark_list, CAROM_TYPE_PANEL)

static guint
get_frame (CaromBookmarkList *self, GtkWidget *in_row)
{
  return carom_scene_get_bookmark (carom_panel_get_scene (self), carom_row_get_index (in_row))
      ->frame;
}

static void
on_add (CaromBookmarkList *self)
{
  const guint frame = carom_debugger_get_cursor (carom_panel_get_debugger (self))->moment.frame;
  const char *note = gtk_editable_get_text (GTK_EDITABLE (self->note_entry));

  if (*note != '\0' || carom_scene_find_bookmark (carom_panel_get_scene (self), frame) == NULL)
    carom_scene_set_bookmark (carom_panel_get_scene (self), frame, note);
  gtk_editable_set_text (GTK_EDITABLE (self->note_entry), "");
}

static void
on_remove (CaromBookmarkList *self, GtkWidget *button)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->note_entry));
  carom_scene_remove_bookmark (carom_panel_get_scene (self), get_frame (self, button));
}

static void
on_row_activated (CaromBookmarkList *self, GtkWidget *row)
{
  carom_debugger_go_to (carom_panel_get_debugger (self),
                        carom_moment_after_frame (get_frame (self, row)));
}

static GtkWidget *
create_row (CaromBookmarkList *self, const CaromBookmark *bookmark)
{
  g_autofree char *title = g_strdup_printf (_ ("Frame %u"), bookmark->frame);
  GtkWidget *remove = carom_icon_button_new ("user-trash-symbolic", _ ("Remove Bookmark"));

  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  return carom_row_new (title, bookmark->note, NULL, remove);
}

static void
carom_bookmark_list_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromBookmarkList *self = CAROM_BOOKMARK_LIST (panel);
  CaromScene *scene = carom_debugger_get_scene (debugger);

  if (!(change & CAROM_CHANGE_BOOKMARKS))
    return;

  carom_list_box_clear (self->list);
  for (guint i = 0; i < carom_scene_get_n_bookmarks (scene); i++)
    gtk_list_box_append (self->list, create_row (self, carom_scene_get_bookmark (scene, i)));
  gtk_widget_set_visible (self->scroller, carom_scene_get_n_bookmarks (scene) > 0);
}

static void
carom_bookmark_list_class_init (CaromBookmarkListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_bookmark_list_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("common/bookmark-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBookmarkList, note_entry);
  gtk_widget_class_bind_template_child (widget_class, CaromBookmarkList, scroller);
  gtk_widget_class_bind_template_child (widget_class, CaromBookmarkList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
carom_bookmark_list_init (CaromBookmarkList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

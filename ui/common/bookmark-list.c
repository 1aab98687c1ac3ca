#include "ui/common/bookmark-list.h"

#include "ui/common/long-list.h"

#include <glib/gi18n-lib.h>

struct _CaromBookmarkList
{
  CaromPanel parent_instance;

  GtkEntry *note_entry;
  CaromLongList *list;
};

G_DEFINE_FINAL_TYPE (CaromBookmarkList, carom_bookmark_list, CAROM_TYPE_PANEL)

static const CaromBookmark *
get_bookmark (CaromBookmarkList *self, guint index)
{
  return carom_scene_get_bookmark (carom_panel_get_scene (self), index);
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

static CaromLongListRow
describe_bookmark (gpointer owner, guint index)
{
  const CaromBookmark *bookmark = get_bookmark (owner, index);

  return (CaromLongListRow){ g_strdup_printf (_ ("Frame %u"), bookmark->frame), bookmark->note };
}

static void
remove_bookmark (gpointer owner, guint index)
{
  CaromBookmarkList *self = owner;

  gtk_widget_grab_focus (GTK_WIDGET (self->note_entry));
  carom_scene_remove_bookmark (carom_panel_get_scene (self), get_bookmark (self, index)->frame);
}

static void
visit_bookmark (gpointer owner, guint index)
{
  carom_debugger_go_to (carom_panel_get_debugger (owner),
                        carom_moment_after_frame (get_bookmark (owner, index)->frame));
}

static void
carom_bookmark_list_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  if (change & CAROM_CHANGE_BOOKMARKS)
    carom_long_list_refresh (CAROM_BOOKMARK_LIST (panel)->list,
                             carom_scene_get_n_bookmarks (carom_debugger_get_scene (debugger)));
}

static void
carom_bookmark_list_class_init (CaromBookmarkListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_bookmark_list_update;

  g_type_ensure (CAROM_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("common/bookmark-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBookmarkList, note_entry);
  gtk_widget_class_bind_template_child (widget_class, CaromBookmarkList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
carom_bookmark_list_init (CaromBookmarkList *self)
{
  static const CaromLongListKind kind = {
    .name = N_ ("Bookmarks"),
    .remove_name = N_ ("Remove Bookmark"),
    .max_height = 280,
    .describe = describe_bookmark,
    .remove = remove_bookmark,
    .activate = visit_bookmark,
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  carom_long_list_bind (self->list, &kind, self);
}

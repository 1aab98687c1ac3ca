#include "app/homework/marks-window.h"

#include "app/busy-task.h"
#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/export.h"
#include "app/files/printing.h"
#include "core/base/saving.h"
#include "core/homework/file-tree.h"
#include "ui/common/panel.h"
#include "ui/homework/marks-view.h"
#include "ui/print/slips.h"

#include <glib/gi18n.h>

struct _CaromMarksWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkStack *stack;
  CaromMarksView *view;

  GFile *source; /* A folder or a zip. */
};

G_DEFINE_FINAL_TYPE (CaromMarksWindow, carom_marks_window, ADW_TYPE_APPLICATION_WINDOW)

static void
enable_output (CaromMarksWindow *self, gboolean has_marks)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "document.save", has_marks);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.print-slips", has_marks);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.save-slips", has_marks);
}

/* --- Marking --- */

typedef struct
{
  GFile *source;
  CaromMarking *marking;
  GError *error;
} Work;

static void
run_marking (gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  work->marking = carom_marking_new (work->source, cancellable, &work->error);
}

static void
finish_marking (gpointer owner, gpointer data)
{
  CaromMarksWindow *self = owner;
  Work *work = data;

  if (work->marking == NULL)
    {
      carom_show_failure (GTK_WINDOW (self), _ ("Could Not Mark the Homework"), work->error);
      return;
    }

  const guint n_scripts = work->marking->scripts->len;
  g_autofree char *title = carom_file_dup_title (work->source);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u file marked", "%u files marked", n_scripts), n_scripts);

  g_set_object (&self->source, work->source);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.reload", TRUE);
  enable_output (self, n_scripts > 0);
  carom_marks_view_show (self->view, g_steal_pointer (&work->marking));
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->view));

  /* So that the arrow keys work at once. */
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
free_work (gpointer data)
{
  g_autofree Work *work = data;

  g_object_unref (work->source);
  g_clear_pointer (&work->marking, carom_marking_free);
  g_clear_error (&work->error);
}

void
carom_marks_window_open (CaromMarksWindow *self, GFile *source)
{
  static const CaromJobKind kind = { run_marking, finish_marking, free_work };
  const Work work = { g_object_ref (source) };
  g_autofree char *name = carom_file_dup_title (source);
  g_autofree char *text = g_strdup_printf (_ ("Marking “%s”…"), name);

  carom_busy_task_cancel (GTK_WINDOW (self), &kind);
  carom_busy_task_start (GTK_WINDOW (self), text, &kind, self, g_memdup2 (&work, sizeof work));
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_ask_for_folder (GTK_WINDOW (widget), _ ("Open a Folder of Answers"),
                        (CaromChosenFunc) carom_marks_window_open, widget);
}

static void
on_open_zip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_ask_to_open (GTK_WINDOW (widget), _ ("Open a Zip of Answers"), CAROM_FILTER_ZIPS,
                     (CaromChosenFunc) carom_marks_window_open, widget);
}

static void
on_reload (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_marks_window_open (CAROM_MARKS_WINDOW (widget), CAROM_MARKS_WINDOW (widget)->source);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_marks_view_undo (CAROM_MARKS_WINDOW (widget)->view);
}

static void
on_failed (GtkWindow *window, const GError *error)
{
  carom_show_failure (window, _ ("Could Not Change the Mark"), error);
}

/* --- The marks and the slips --- */

/* The folder's name or the zip's, for the files that are made from it. */
static char *
dup_stem (CaromMarksWindow *self)
{
  char *stem = carom_file_dup_title (self->source);

  if (carom_file_is_zip (self->source))
    *strrchr (stem, '.') = '\0';
  return stem;
}

static void
export_to (gpointer data, GFile *file)
{
  CaromMarksWindow *self = data;
  g_autoptr (GBytes) csv =
      carom_marking_format_spreadsheet (carom_marks_view_get_marking (self->view));

  carom_export_bytes (GTK_WINDOW (self), file, _ ("Could Not Export the Marks"), csv);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaromMarksWindow *self = CAROM_MARKS_WINDOW (widget);
  g_autofree char *stem = dup_stem (self);
  g_autofree char *name = g_strdup_printf ("%s.csv", stem);

  carom_ask_to_save (GTK_WINDOW (self),
                     (CaromSaveRequest){ _ ("Export Marks"), name, self->source }, export_to, self);
}

/* With marks of their own, since the teacher may go on working while they are made. */
typedef struct
{
  CaromMarking *marking;
  CaromPaper paper;
  CaromArtwork *artwork; /* Once they are laid out for a printer. */
} Slips;

static Slips *
slips_new (CaromMarksWindow *self)
{
  const Slips slips = { carom_marking_copy_scripts (carom_marks_view_get_marking (self->view)),
                        carom_get_preferred_paper () };

  return g_memdup2 (&slips, sizeof slips);
}

static void
free_slips (gpointer data)
{
  g_autofree Slips *slips = data;

  g_clear_pointer (&slips->artwork, carom_artwork_free);
  carom_marking_free (slips->marking);
}

static gboolean
write_slips (gpointer data, GFile *file, GCancellable *cancellable, GError **error)
{
  const Slips *slips = data;
  g_autoptr (CaromArtwork) artwork = carom_slips_new (slips->marking, slips->paper);
  g_autoptr (GBytes) pdf = carom_artwork_encode (artwork, CAROM_FORMAT_PDF, error);

  return pdf != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         carom_bytes_save (file, g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf), error);
}

static void
save_slips_to (gpointer self, GFile *file)
{
  static const CaromExportKind kind = { write_slips, free_slips, .can_cancel = TRUE };

  carom_export (self, file, _ ("Could Not Save the Slips"), &kind, slips_new (self));
}

static void
on_save_slips (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaromMarksWindow *self = CAROM_MARKS_WINDOW (widget);
  g_autofree char *stem = dup_stem (self);
  /* Translators: a file's name, with that of the folder of answers. */
  g_autofree char *name = g_strdup_printf (_ ("%s-slips.pdf"), stem);

  carom_ask_to_save (GTK_WINDOW (self), (CaromSaveRequest){ _ ("Save Slips"), name, self->source },
                     save_slips_to, self);
}

static void
lay_out_slips (gpointer data, GCancellable *cancellable)
{
  Slips *slips = data;

  slips->artwork = carom_slips_new (slips->marking, slips->paper);

  /* The slips take this thread's font map to the main loop, so its next job needs another. */
  pango_cairo_font_map_set_default (NULL);
}

static void
print_slips (gpointer window, gpointer data)
{
  const Slips *slips = data;

  carom_print (window, slips->artwork);
}

static void
on_print_slips (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const CaromJobKind kind = { lay_out_slips, print_slips, free_slips };

  carom_busy_task_cancel (GTK_WINDOW (widget), &kind);
  carom_busy_task_start (GTK_WINDOW (widget), _ ("Preparing the slips…"), &kind, widget,
                         slips_new (CAROM_MARKS_WINDOW (widget)));
}

/* --- The window --- */

static void
carom_marks_window_dispose (GObject *object)
{
  g_clear_object (&CAROM_MARKS_WINDOW (object)->source);

  G_OBJECT_CLASS (carom_marks_window_parent_class)->dispose (object);
}

static void
carom_marks_window_class_init (CaromMarksWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = carom_marks_window_dispose;

  /* The first three are named as in the main window, so that the same keys work. */
  gtk_widget_class_install_action (widget_class, "files.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "document.save", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "edit.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "marks.open-zip", NULL, on_open_zip);
  gtk_widget_class_install_action (widget_class, "marks.reload", NULL, on_reload);
  gtk_widget_class_install_action (widget_class, "marks.print-slips", NULL, on_print_slips);
  gtk_widget_class_install_action (widget_class, "marks.save-slips", NULL, on_save_slips);

  g_type_ensure (CAROM_TYPE_MARKS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/marks-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromMarksWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, on_failed);
}

static void
carom_marks_window_init (CaromMarksWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.reload", FALSE);
  enable_output (self, FALSE);
}

CaromMarksWindow *
carom_marks_window_new (GtkApplication *application)
{
  return g_object_new (CAROM_TYPE_MARKS_WINDOW, "application", application, NULL);
}

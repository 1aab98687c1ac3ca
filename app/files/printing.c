#include "app/files/printing.h"

#include "app/dialogs.h"
#include "ui/common/settings.h"

#include <glib/gi18n.h>

CaromPaper
carom_get_preferred_paper (void)
{
  g_autofree char *paper = g_settings_get_string (carom_get_settings (), "paper");
  const gboolean is_letter =
      g_str_equal (paper, "locale")
          ? g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER)
          : g_str_equal (paper, "letter");

  return is_letter ? CAROM_PAPER_LETTER : CAROM_PAPER_A4;
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, gpointer artwork)
{
  carom_artwork_paint (artwork, page, gtk_print_context_get_cairo_context (context),
                       (CaromRect){ 0, 0, gtk_print_context_get_width (context),
                                    gtk_print_context_get_height (context) });
}

GtkPrintOperation *
carom_print_operation_new (CaromArtwork *artwork)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *paper = gtk_paper_size_new (artwork->paper);

  gtk_page_setup_set_paper_size_and_default_margins (setup, paper);
  gtk_paper_size_free (paper);
  if (artwork->width > artwork->height)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_n_pages (operation, (int) artwork->n_pages);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), artwork);
  return operation;
}

void
carom_print (GtkWindow *parent, CaromArtwork *artwork)
{
  g_autoptr (GtkWindow) held = g_object_ref (parent);
  g_autoptr (GtkPrintOperation) operation = carom_print_operation_new (artwork);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GError) error = NULL;

  /* On a Windows with no default printer, GTK 4.8 copies 16 characters of this, set or not. */
  gtk_print_settings_set (settings, "win32-devmode-name", "No printer is the default");
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, held, &error);
  if (error != NULL)
    carom_show_failure (held, _ ("Could Not Print"), error);
}

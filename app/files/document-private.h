/* Shared by document.c, which keeps the work and decides when it may be left, and
 * document-saving.c, which writes it. */

#pragma once

#include "app/files/autosave.h"
#include "app/files/document.h"

#include <adwaita.h>

/* What follows once the work is saved or discarded. */
typedef struct
{
  CaromLoadFunc replace; /* NULL while the user is not leaving. */
  gpointer owner;
  CaromLoad *next;
} CaromDeparture;

struct _CaromDocument
{
  GSimpleActionGroup parent_instance;

  GtkWindow *window;
  CaromAutosave *autosave;

  const CaromDocumentKind *kind;
  GObject *content;
  GFile *file;
  char *etag;
  char *title;
  char *alias;
  gboolean has_edits;  /* For a kind that cannot tell. */
  gboolean is_unsaved; /* Whatever the content says, no file is known to hold it. */

  CaromDeparture departure;
  gboolean is_waiting; /* The departure, for a save or a hold to end. */
  guint n_holds;
  gboolean saves_again; /* Once the save under way has ended. */
  AdwMessageDialog *question;
};

void carom_document_announce (CaromDocument *self);
char *carom_document_dup_title (CaromDocument *self);
/* Goes on with the departure, if there is one. */
void carom_document_depart (CaromDocument *self);
void carom_document_stay (CaromDocument *self);

void carom_document_save (CaromDocument *self);
void carom_document_save_as (CaromDocument *self);
gboolean carom_document_is_saving (CaromDocument *self);

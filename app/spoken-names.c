#include "app/spoken-names.h"

#include <gtk/gtk.h>

static gboolean
has_mnemonic (GtkWidget *label)
{
  return GTK_IS_LABEL (label) &&
         gtk_label_get_mnemonic_keyval (GTK_LABEL (label)) != GDK_KEY_VoidSymbol;
}

static void
name_after (GtkWidget *button, GtkWidget *other)
{
  gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  other, NULL, -1);
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (!GTK_IS_BUTTON (widget) && !GTK_IS_CHECK_BUTTON (widget))
    return TRUE;

  if (has_mnemonic (gtk_widget_get_last_child (widget)))
    name_after (widget, gtk_widget_get_last_child (widget));
  else if (GTK_IS_DROP_DOWN (gtk_widget_get_parent (widget)))
    name_after (widget, gtk_widget_get_parent (widget));
  return TRUE;
}

void
carom_mend_spoken_names (void)
{
  /* Its signals exist only once its class does. */
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
  g_type_class_unref (widget_class);
}

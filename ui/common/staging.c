#include "ui/common/staging.h"

#define SENT_OFF "carom-sent-off-stage"

static gboolean
is_presenting (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL && gtk_widget_has_css_class (GTK_WIDGET (root), "presenting");
}

static gboolean
is_sent_off (GtkWidget *widget, GtkWidget *window)
{
  static const struct
  {
    const char *role, *occasion, *exception;
  } rules[] = {
    { "off-stage", "presenting" },
    { "prop", "presenting", "hands-on" },
    { "prompt", "asking" },
    { "spare", "cramped" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (gtk_widget_has_css_class (widget, rules[i].role) &&
        gtk_widget_has_css_class (window, rules[i].occasion))
      return rules[i].exception == NULL || !gtk_widget_has_css_class (window, rules[i].exception);
  return FALSE;
}

static void
apply (GtkWidget *widget, GtkWidget *window)
{
  const gboolean presents = gtk_widget_has_css_class (window, "presenting");
  const gboolean is_off = is_sent_off (widget, window);

  if (gtk_widget_has_css_class (widget, "on-stage"))
    gtk_widget_set_visible (widget, presents);
  else if (is_off && gtk_widget_get_visible (widget))
    {
      g_object_set_data (G_OBJECT (widget), SENT_OFF, widget);
      gtk_widget_hide (widget);
    }
  else if (!is_off && g_object_steal_data (G_OBJECT (widget), SENT_OFF) != NULL)
    gtk_widget_show (widget);

  /* The details then keep to the width that large text needs. */
  if (gtk_widget_has_css_class (widget, "stage-split") &&
      gtk_paned_get_resize_end_child (GTK_PANED (widget)) == presents)
    g_object_set (widget, "resize-end-child", !presents, "position-set", FALSE, NULL);
  if (GTK_IS_STACK (widget) && gtk_widget_has_css_class (gtk_widget_get_parent (widget), "details"))
    gtk_stack_set_hhomogeneous (GTK_STACK (widget), !presents);

  /* GTK may measure before it has noticed new text sizes, and would mix them with those it knew. */
  gtk_widget_queue_resize (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    apply (child, window);
}

void
carom_staging_apply (GtkWidget *tree)
{
  apply (tree, GTK_WIDGET (gtk_widget_get_root (tree)));
}

double
carom_staging_get_least_text (GtkWidget *widget)
{
  if (!is_presenting (widget))
    return 0;

  return pango_units_to_double (pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget))));
}

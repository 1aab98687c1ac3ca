#include "ui/common/row-numbers.h"

struct _CaromRowNumbers
{
  GObject parent_instance;
  guint length;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return CAROM_ROW_NUMBERS (model)->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CaromRowNumbers, carom_row_numbers, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
carom_row_numbers_class_init (CaromRowNumbersClass *klass)
{
}

static void
carom_row_numbers_init (CaromRowNumbers *self)
{
}

void
carom_row_numbers_set_length (CaromRowNumbers *self, guint length)
{
  const guint old_length = self->length;
  const guint kept = MIN (length, old_length);

  self->length = length;
  if (length != old_length)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, old_length - kept, length - kept);
}

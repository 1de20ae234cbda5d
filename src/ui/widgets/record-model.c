#include "ui/widgets/record-model.h"

#include "base/record/record.h"

struct _RushRecordModel
{
  GObject parent_instance;

  GPtrArray *records;
  GHashTable *items; /* Each item that is in use, by its record. The table owns neither. */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RushRecordModel, rush_record_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

gconstpointer
rush_record_item_get (gpointer item)
{
  return g_object_get_data (item, "record");
}

static void
forget_item (gpointer items, GObject *item)
{
  g_hash_table_remove (items, rush_record_item_get (item));
  g_hash_table_unref (items);
}

/* GListModel promises the same item for as long as anyone holds it. */
static gpointer
get_item (GListModel *model, guint position)
{
  RushRecordModel *self = RUSH_RECORD_MODEL (model);
  gpointer record;
  GObject *item;

  if (position >= self->records->len)
    return NULL;
  record = self->records->pdata[position];
  item = g_hash_table_lookup (self->items, record);
  if (item != NULL)
    return g_object_ref (item);

  item = g_object_new (G_TYPE_OBJECT, NULL);
  g_object_set_data_full (item, "record", rush_record_ref (record), rush_record_unref);
  g_object_weak_ref (item, forget_item, g_hash_table_ref (self->items));
  g_hash_table_insert (self->items, record, item);
  return item;
}

static guint
get_n_items (GListModel *model)
{
  return RUSH_RECORD_MODEL (model)->records->len;
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item = get_item;
  iface->get_n_items = get_n_items;
  iface->get_item_type = get_item_type;
}

void
rush_record_model_set (RushRecordModel *self, const GPtrArray *records, guint first)
{
  GPtrArray *own = self->records;
  guint length = records->len - first;
  guint shorter = MIN (own->len, length);
  guint head = 0;
  guint tail = 0;
  guint n_removed, n_added;

  while (head < shorter && own->pdata[head] == records->pdata[first + head])
    head++;
  while (head + tail < shorter
         && own->pdata[own->len - 1 - tail] == records->pdata[records->len - 1 - tail])
    tail++;
  n_removed = own->len - head - tail;
  n_added = length - head - tail;

  if (n_removed > 0)
    g_ptr_array_remove_range (own, head, n_removed);
  for (guint i = head; i < head + n_added; i++)
    g_ptr_array_insert (own, (int) i, rush_record_ref (records->pdata[first + i]));
  if (n_removed + n_added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), head, n_removed, n_added);
}

static void
rush_record_model_finalize (GObject *object)
{
  g_ptr_array_unref (RUSH_RECORD_MODEL (object)->records);
  g_hash_table_unref (RUSH_RECORD_MODEL (object)->items);

  G_OBJECT_CLASS (rush_record_model_parent_class)->finalize (object);
}

static void
rush_record_model_class_init (RushRecordModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rush_record_model_finalize;
}

static void
rush_record_model_init (RushRecordModel *self)
{
  self->records = rush_record_list_new ();
  self->items = g_hash_table_new (NULL, NULL);
}

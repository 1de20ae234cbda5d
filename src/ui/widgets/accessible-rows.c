#include "ui/widgets/accessible-rows.h"

#include "ui/widgets/widgets.h"

struct RushAccessibleRows
{
  GtkWidget *owner;
  GHashTable *widgets; /* By the index of their region */
  guint region;        /* Where the focus is, or was last */
  guint span;
};

RushAccessibleRows *
rush_accessible_rows_new (GtkWidget *owner)
{
  RushAccessibleRows *self = g_new0 (RushAccessibleRows, 1);

  self->owner = owner;
  self->widgets = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gtk_widget_unparent);
  return self;
}

void
rush_accessible_rows_free (RushAccessibleRows *self)
{
  g_hash_table_unref (self->widgets);
  g_free (self);
}

static void
allocate_widget (GtkWidget *widget, const RushLayout *layout, guint index)
{
  RushRect rect = { 0 };

  if (index < rush_layout_n_regions (layout))
    rect = rush_layout_region (layout, index)->rect;
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (
      widget, &(GtkAllocation){ (int) rect.x, (int) rect.y, (int) rect.width, (int) rect.height },
      -1);
}

void
rush_accessible_rows_allocate (RushAccessibleRows *self, const RushLayout *layout)
{
  GHashTableIter iter;
  gpointer index;
  gpointer widget;

  g_hash_table_iter_init (&iter, self->widgets);
  while (g_hash_table_iter_next (&iter, &index, &widget))
    allocate_widget (widget, layout, GPOINTER_TO_UINT (index));
}

static char *
describe (const RushRegion *region, const GArray *badges)
{
  g_autofree char *row =
      region->row != RUSH_HEADING_ROW ? rush_block_describe_row (region->block, region->row) : NULL;
  GString *words = g_string_new (row);

  for (guint i = 0; region->row == RUSH_HEADING_ROW && i < region->block->headings->len; i++)
    {
      g_autofree char *heading =
          rush_heading_to_string (&g_array_index (region->block->headings, RushHeading, i));

      g_string_append_printf (words, "%s%s", i > 0 ? ", " : "", heading);
    }
  for (guint i = 0; badges != NULL && region->block->kind == RUSH_BLOCK_TABLE && i < badges->len;
       i++)
    if (g_array_index (badges, RushBadge, i).row == region->row)
      g_string_append_printf (words, " (%s)", g_array_index (badges, RushBadge, i).text);
  return g_string_free (words, FALSE);
}

static void
name_widget (GtkWidget *widget, const RushRegion *region, const GArray *badges)
{
  g_autofree char *name = describe (region, badges);

  if (g_strcmp0 (name, g_object_get_data (G_OBJECT (widget), "name")) == 0)
    return;
  rush_widget_set_label (widget, name);
  g_object_set_data_full (G_OBJECT (widget), "name", g_steal_pointer (&name), g_free);
}

static GtkWidget *
find_widget (RushAccessibleRows *self, guint index)
{
  return g_hash_table_lookup (self->widgets, GUINT_TO_POINTER (index));
}

static GtkWidget *
add_widget (RushAccessibleRows *self, const RushLayout *layout, guint index)
{
  GtkWidget *widget =
      g_object_new (ADW_TYPE_BIN, "css-name", "accessible-row", "accessible-role",
                    GTK_ACCESSIBLE_ROLE_LIST_ITEM, "focusable", TRUE, "can-target", FALSE, NULL);
  GtkWidget *previous = index > 0 ? find_widget (self, index - 1) : NULL;

  gtk_widget_insert_after (widget, self->owner, previous);
  g_hash_table_insert (self->widgets, GUINT_TO_POINTER (index), widget);
  allocate_widget (widget, layout, index);
  return widget;
}

static gboolean
lies_between (const RushLayout *layout, guint index, double top, double bottom)
{
  const RushRect *rect = &rush_layout_region (layout, index)->rect;

  return rect->y <= bottom && rect->y + rect->height >= top;
}

void
rush_accessible_rows_cover (RushAccessibleRows *self, const RushLayout *layout,
                            const GArray *badges, double top, double bottom)
{
  guint n_regions = rush_layout_n_regions (layout);
  GHashTableIter iter;
  gpointer key;
  gpointer widget;

  g_hash_table_iter_init (&iter, self->widgets);
  while (g_hash_table_iter_next (&iter, &key, &widget))
    if (GPOINTER_TO_UINT (key) >= n_regions
        || (!gtk_widget_is_focus (widget)
            && !lies_between (layout, GPOINTER_TO_UINT (key), top, bottom)))
      g_hash_table_iter_remove (&iter);
  for (guint i = 0; i < n_regions; i++)
    if (lies_between (layout, i, top, bottom))
      {
        widget = find_widget (self, i);
        name_widget (widget != NULL ? widget : add_widget (self, layout, i),
                     rush_layout_region (layout, i), badges);
      }
}

void
rush_accessible_rows_focus (RushAccessibleRows *self, const RushLayout *layout, guint region)
{
  GtkWidget *widget = find_widget (self, region);

  if (widget == NULL)
    {
      widget = add_widget (self, layout, region);
      name_widget (widget, rush_layout_region (layout, region), NULL);
    }
  self->region = region;
  self->span = 0;
  gtk_widget_grab_focus (widget);
  gtk_widget_queue_draw (self->owner);
}

static gboolean
move_along (RushAccessibleRows *self, const RushLayout *layout, int step)
{
  const RushSpan *span = rush_layout_region_span (layout, self->region, self->span + step, NULL);

  if (span == NULL)
    return FALSE;
  self->span += step;
  gtk_accessible_update_property (GTK_ACCESSIBLE (find_widget (self, self->region)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, span->target, -1);
  gtk_widget_queue_draw (self->owner);
  return TRUE;
}

gboolean
rush_accessible_rows_move (RushAccessibleRows *self, const RushLayout *layout,
                           GtkDirectionType direction)
{
  guint n_regions = rush_layout_n_regions (layout);
  guint next = MIN (self->region, n_regions - 1);

  if (n_regions == 0)
    return FALSE;
  if (rush_accessible_rows_get_focus (self, layout, NULL, NULL) != NULL)
    {
      if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
        return move_along (self, layout, direction == GTK_DIR_LEFT ? -1 : 1);
      if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
        return FALSE;
      next += direction == GTK_DIR_UP ? -1 : 1;
    }
  if (next >= n_regions)
    return FALSE;
  rush_accessible_rows_focus (self, layout, next);
  return TRUE;
}

const RushRegion *
rush_accessible_rows_get_focus (RushAccessibleRows *self, const RushLayout *layout,
                                const RushSpan **span, RushRect *rect)
{
  GtkWidget *widget = find_widget (self, self->region);

  if (widget == NULL || !gtk_widget_is_focus (widget)
      || self->region >= rush_layout_n_regions (layout))
    return NULL;
  if (span != NULL)
    *span = rush_layout_region_span (layout, self->region, self->span, rect);
  return rush_layout_region (layout, self->region);
}

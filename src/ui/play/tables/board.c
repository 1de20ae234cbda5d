#include "ui/play/tables/board.h"

#include "rules/tabs.h"
#include "ui/play/tables/masonry-layout.h"
#include "ui/widgets/widgets.h"

/* A board opens with a screenful of cards, and adds a few more in each frame. */
#define FIRST_CARDS 6
#define MORE_CARDS 2

struct _RushBoard
{
  AdwBin parent;

  RushDocument *document;
  GtkWidget *cards;
  GPtrArray *addresses;
  GPtrArray *rolls;
  GHashTable *views; /* By address */
  guint limit;       /* So many of the addresses have a view by now */
  char *current;     /* The address last gone to */
};

G_DEFINE_FINAL_TYPE (RushBoard, rush_board, ADW_TYPE_BIN)

static void
update_views (RushBoard *self)
{
  GtkWidget *previous = NULL;
  GtkWidget *last;

  for (guint i = 0; i < MIN (self->addresses->len, self->limit); i++)
    {
      const char *address = g_ptr_array_index (self->addresses, i);
      RushCardView *view = g_hash_table_lookup (self->views, address);

      if (view == NULL)
        {
          view = rush_card_view_new (self->document, address);
          g_hash_table_insert (self->views, g_strdup (address), view);
        }
      if (gtk_widget_get_parent (GTK_WIDGET (view)) == NULL
          || gtk_widget_get_prev_sibling (GTK_WIDGET (view)) != previous)
        {
          gtk_widget_insert_after (GTK_WIDGET (view), self->cards, previous);
          gtk_widget_queue_resize (self->cards);
        }
      rush_card_view_refresh (view, self->rolls);
      previous = GTK_WIDGET (view);
    }
  while ((last = gtk_widget_get_last_child (self->cards)) != previous)
    {
      g_hash_table_remove (self->views, rush_card_view_get_address (RUSH_CARD_VIEW (last)));
      rush_widget_remove (last);
    }
}

static gboolean
add_cards (GtkWidget *widget)
{
  RushBoard *self = RUSH_BOARD (widget);

  self->limit += self->limit == 0 ? FIRST_CARDS : MAX (MORE_CARDS, self->limit / 16);
  update_views (self);
  return self->limit < self->addresses->len;
}

void
rush_board_show (RushBoard *self, const GPtrArray *entries)
{
  g_ptr_array_set_size (self->addresses, 0);
  RUSH_EACH (const RushEntry, entry, entries)
    g_ptr_array_add (self->addresses, rush_entry_address (entry));
  if (self->limit < entries->len)
    rush_widget_fill (self, add_cards);
  else
    update_views (self);
}

RushCardView *
rush_board_find (RushBoard *self, const char *address)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->addresses, address, g_str_equal, &index)
      && index >= self->limit)
    {
      self->limit = index + 1;
      update_views (self);
    }
  return g_hash_table_lookup (self->views, address);
}

static void
mark (RushCardView *view, gboolean current, int row)
{
  if (view == NULL)
    return;
  rush_widget_set_class (view, "current", current);
  rush_card_body_mark_row (rush_card_view_get_body (view), row);
}

void
rush_board_go (RushBoard *self, const char *address, int row)
{
  RushCardView *view = rush_board_find (self, address);

  if (self->current != NULL)
    mark (rush_board_find (self, self->current), FALSE, -1);
  rush_set_text (&self->current, address);
  mark (view, TRUE, row);
  if (view != NULL)
    rush_card_body_reveal (rush_card_view_get_body (view), row, TRUE);
}

RushBoard *
rush_board_new (RushDocument *document, GPtrArray *rolls, double column_ems)
{
  RushBoard *self = g_object_new (RUSH_TYPE_BOARD, NULL);
  GtkWidget *scroller = gtk_scrolled_window_new ();
  GtkWidget *viewport = gtk_viewport_new (NULL, NULL);

  self->document = g_object_ref (document);
  self->rolls = rolls != NULL ? g_ptr_array_ref (rolls) : NULL;
  self->cards = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_set_layout_manager (self->cards, rush_masonry_layout_new (column_ems));
  gtk_widget_add_css_class (self->cards, "board");
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
  gtk_viewport_set_child (GTK_VIEWPORT (viewport), self->cards);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (scroller), GTK_POLICY_NEVER,
                                  GTK_POLICY_AUTOMATIC);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), viewport);
  adw_bin_set_child (ADW_BIN (self), scroller);
  return self;
}

static void
rush_board_finalize (GObject *object)
{
  RushBoard *self = RUSH_BOARD (object);

  g_object_unref (self->document);
  g_hash_table_unref (self->views);
  g_ptr_array_unref (self->addresses);
  g_clear_pointer (&self->rolls, g_ptr_array_unref);
  g_free (self->current);
  G_OBJECT_CLASS (rush_board_parent_class)->finalize (object);
}

static void
rush_board_class_init (RushBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rush_board_finalize;
}

static void
rush_board_init (RushBoard *self)
{
  self->addresses = g_ptr_array_new_with_free_func (g_free);
  self->views = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

#include "ui/play/tables/entry-list.h"

#include "rules/tabs.h"
#include "ui/play/tables/board.h"
#include "ui/widgets/follow.h"
#include "ui/widgets/widgets.h"
#include "views/cards/lists.h"

#include <glib/gi18n.h>

#define DETAIL_EMS 32

struct _RushEntryList
{
  AdwBin parent;

  GtkEditable *filter;
  GtkWidget *scroller;
  RushCardBody *list;
  GtkWidget *nothing;
  AdwBin *detail_slot;
  RushBoard *detail;

  RushDocument *document;
  RushRules rules;
  GPtrArray *entries; /* Of those rules */
  GPtrArray *shown;   /* Those that pass the filter */
  int row;            /* The chosen one of them, or -1 */
  char *chosen;       /* Its id, which outlasts a reload */
};

G_DEFINE_FINAL_TYPE (RushEntryList, rush_entry_list, ADW_TYPE_BIN)

static void
choose_row (RushEntryList *self, int row)
{
  g_autoptr (GPtrArray) one = g_ptr_array_new ();

  self->row = row;
  if (row >= 0)
    {
      g_ptr_array_add (one, g_ptr_array_index (self->shown, row));
      rush_set_text (&self->chosen, RUSH_ENTRY (one->pdata[0])->id);
    }
  rush_card_body_mark_row (self->list, row);
  rush_board_show (self->detail, one);
}

static int
find_row (RushEntryList *self, const char *id)
{
  RUSH_EACH (const RushEntry, entry, self->shown)
    if (g_strcmp0 (entry->id, id) == 0)
      return (int) entry_index;
  return -1;
}

static void
apply_filter (RushEntryList *self)
{
  g_autoptr (RushCard) card = NULL;
  int row;

  g_clear_pointer (&self->shown, g_ptr_array_unref);
  self->shown =
      rush_list_filter (&self->rules, self->entries, gtk_editable_get_text (self->filter));
  card = rush_list_card (&self->rules, self->shown);
  rush_card_body_set_card (self->list, card);
  gtk_widget_set_visible (self->scroller, self->shown->len > 0);
  gtk_widget_set_visible (self->nothing, self->shown->len == 0);
  row = find_row (self, self->chosen);
  choose_row (self, self->shown->len > 0 ? MAX (row, 0) : -1);
  rush_card_body_reveal (self->list, self->row, FALSE);
}

/* Up and Down choose without leaving the filter. */
static gboolean
on_filter_key (RushEntryList *self, guint key)
{
  int row = self->row + (key == GDK_KEY_Down ? 1 : -1);

  if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || row < 0 || row >= (int) self->shown->len)
    return FALSE;
  choose_row (self, row);
  rush_card_body_reveal (self->list, row, FALSE);
  return TRUE;
}

void
rush_entry_list_refresh (RushEntryList *self, const RushTab *tab)
{
  if (!rush_rules_follow (&self->rules, &rush_document_get_campaign (self->document)->rules))
    return;
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = rush_tab_entries (&self->rules, tab);
  g_object_set (self->filter, "placeholder-text",
                g_str_equal (tab->lists, rush_kind_type (RUSH_KIND_SPELL)->name)
                    ? _ ("Filter by name, class or level")
                    : _ ("Filter by name, kind or hit dice"),
                NULL);
  rush_widget_set_label (self->list, rush_entry_title (&tab->entry));
  apply_filter (self);
}

void
rush_entry_list_go (RushEntryList *self, const RushEntry *entry)
{
  if (find_row (self, entry->id) < 0)
    gtk_editable_set_text (self->filter, "");
  choose_row (self, find_row (self, entry->id));
  rush_card_body_reveal (self->list, self->row, TRUE);
}

RushEntryList *
rush_entry_list_new (RushDocument *document)
{
  RushEntryList *self = g_object_new (RUSH_TYPE_ENTRY_LIST, NULL);

  self->document = document;
  self->detail = rush_board_new (document, NULL, DETAIL_EMS);
  adw_bin_set_child (self->detail_slot, GTK_WIDGET (self->detail));
  return self;
}

static void
rush_entry_list_finalize (GObject *object)
{
  RushEntryList *self = RUSH_ENTRY_LIST (object);

  g_clear_pointer (&self->shown, g_ptr_array_unref);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  rush_rules_forget (&self->rules);
  g_free (self->chosen);
  G_OBJECT_CLASS (rush_entry_list_parent_class)->finalize (object);
}

static void
rush_entry_list_class_init (RushEntryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_entry_list_finalize;
  g_type_ensure (RUSH_TYPE_CARD_BODY);
  RUSH_SET_TEMPLATE (widget_class, "play/tables/entry-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RushEntryList, filter);
  gtk_widget_class_bind_template_child (widget_class, RushEntryList, scroller);
  gtk_widget_class_bind_template_child (widget_class, RushEntryList, list);
  gtk_widget_class_bind_template_child (widget_class, RushEntryList, nothing);
  gtk_widget_class_bind_template_child (widget_class, RushEntryList, detail_slot);
  gtk_widget_class_bind_template_callback (widget_class, apply_filter);
  gtk_widget_class_bind_template_callback (widget_class, choose_row);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_key);
}

static void
rush_entry_list_init (RushEntryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

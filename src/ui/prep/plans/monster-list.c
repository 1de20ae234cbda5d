#include "ui/prep/plans/monster-list.h"

#include <glib/gi18n.h>

#include "base/quote.h"
#include "base/words.h"
#include "ui/widgets/follow.h"
#include "ui/widgets/style.h"
#include "ui/widgets/tab-stop.h"
#include "ui/widgets/widgets.h"
#include "views/cards/lists.h"

struct _RushMonsterList
{
  AdwBin parent_instance;

  GtkEditable *filter;
  GtkStringList *ids;
  GtkWidget *scroller;
  GtkWidget *nothing;

  RushRules rules;
  GPtrArray *monsters; /* Of those rules, by name */
};

G_DEFINE_FINAL_TYPE (RushMonsterList, rush_monster_list, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_setup (RushMonsterList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *name = rush_label_new (NULL, NULL);

  g_object_set (name, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE,
                NULL);
  gtk_box_append (GTK_BOX (box), name);
  gtk_box_append (GTK_BOX (box), rush_label_new (NULL, "small faded"));
  gtk_list_item_set_child (item, box);
}

static void
on_bind (RushMonsterList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_list_item_get_child (item);
  const char *id = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const RushMonster *monster = rush_rulebook_find (self->rules.book, RUSH_KIND_MONSTER, id);
  g_autoptr (GPtrArray) one = g_ptr_array_new ();
  g_autoptr (RushCard) card = NULL;
  g_autofree char *hit_dice = NULL;
  const char *size;

  g_ptr_array_add (one, (gpointer) monster);
  card = rush_list_card (&self->rules, one);
  size = rush_block_cell (rush_card_table (card), 0, 1)->text;
  /* "40 hp" needs no "HD" before it. */
  if (rush_hit_dice_is_set (monster->hd) && monster->hd.count == 0 && monster->hd.divisor == 0)
    hit_dice = g_strdup (size);
  else
    hit_dice = g_strdup_printf (_ ("HD %s"), size);
  rush_label_update (gtk_widget_get_first_child (box), rush_entry_title (one->pdata[0]));
  rush_label_update (gtk_widget_get_last_child (box), hit_dice);
}

/* Enter adds the first, so "gobl" lists the goblin before others of its kind. */
static void
apply_filter (RushMonsterList *self)
{
  const char *query = rush_text_skip_count (gtk_editable_get_text (self->filter));
  g_autofree char *folded = rush_text_fold (query);
  g_autoptr (GPtrArray) shown = rush_list_filter (&self->rules, self->monsters, query);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  int n_named = 0;

  RUSH_EACH (const RushEntry, entry, shown)
    {
      g_autofree char *title = rush_text_fold (rush_entry_title (entry));

      if (g_str_has_prefix (title, folded))
        g_ptr_array_insert (ids, n_named++, entry->id);
      else
        g_ptr_array_add (ids, entry->id);
    }
  g_ptr_array_add (ids, NULL);
  gtk_string_list_splice (self->ids, 0, g_list_model_get_n_items (G_LIST_MODEL (self->ids)),
                          (const char *const *) ids->pdata);
  gtk_widget_set_visible (self->scroller, shown->len > 0);
  gtk_widget_set_visible (self->nothing, shown->len == 0);
}

static int
by_title (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (rush_entry_title (*(RushEntry *const *) a),
                         rush_entry_title (*(RushEntry *const *) b));
}

void
rush_monster_list_set_rules (RushMonsterList *self, const RushRules *rules)
{
  if (!rush_rules_follow (&self->rules, rules))
    return;
  g_ptr_array_set_size (self->monsters, 0);
  RUSH_EACH (RushEntry, entry, rush_rulebook_list (rules->book, RUSH_KIND_MONSTER))
    if (!entry->hidden && rush_rules_allow (rules, entry->when))
      g_ptr_array_add (self->monsters, entry);
  g_ptr_array_sort (self->monsters, by_title);
  apply_filter (self);
}

static void
on_activate (RushMonsterList *self, guint position)
{
  g_autofree char *count = rush_text_read_count (gtk_editable_get_text (self->filter));
  g_autofree char *id = rush_quote_word (gtk_string_list_get_string (self->ids, position));
  g_autofree char *monsters = g_strconcat (count, " ", id, NULL);

  g_signal_emit (self, chosen_signal, 0, monsters);
}

/* What the list lacks may still make sense to the command, as "2d4 orcs hp=5" does. */
static void
on_filter_entered (RushMonsterList *self)
{
  const char *typed = gtk_editable_get_text (self->filter);

  if (*typed == '\0')
    return;
  if (gtk_string_list_get_string (self->ids, 0) != NULL)
    on_activate (self, 0);
  else
    g_signal_emit (self, chosen_signal, 0, typed);
  gtk_editable_select_region (self->filter, 0, -1);
}

static gboolean
rush_monster_list_grab_focus (GtkWidget *widget)
{
  GtkEditable *filter = RUSH_MONSTER_LIST (widget)->filter;

  gtk_editable_select_region (filter, 0, -1);
  return gtk_widget_grab_focus (GTK_WIDGET (filter));
}

static void
rush_monster_list_finalize (GObject *object)
{
  RushMonsterList *self = RUSH_MONSTER_LIST (object);

  g_ptr_array_unref (self->monsters);
  rush_rules_forget (&self->rules);

  G_OBJECT_CLASS (rush_monster_list_parent_class)->finalize (object);
}

static void
rush_monster_list_class_init (RushMonsterListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_monster_list_finalize;
  widget_class->grab_focus = rush_monster_list_grab_focus;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  g_type_ensure (RUSH_TYPE_TAB_STOP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RUSH_UI_PATH "prep/plans/monster-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RushMonsterList, filter);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterList, ids);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterList, scroller);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterList, nothing);
  gtk_widget_class_bind_template_callback (widget_class, apply_filter);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
rush_monster_list_init (RushMonsterList *self)
{
  self->monsters = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

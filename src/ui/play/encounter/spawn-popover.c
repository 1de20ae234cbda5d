#include "ui/play/encounter/spawn-popover.h"

#include <glib/gi18n.h>

#include "ui/widgets/follow.h"
#include "ui/widgets/style.h"
#include "ui/widgets/widgets.h"
#include "views/fight/encounter-menu.h"

/* A list view builds some two hundred rows, however few show. */
#define FOES_PER_FRAME 14

struct _RushSpawnPopover
{
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkEditable *count;
  GtkEditable *level;
  GtkCheckButton *allied;
  GtkCheckButton *unit;
  GtkListView *list;
  GtkWidget *none;

  RushDocument *document;
  RushRules rules;
  GtkSingleSelection *selection; /* Of the names of the foes */
  GPtrArray *foes;
};

G_DEFINE_FINAL_TYPE (RushSpawnPopover, rush_spawn_popover, GTK_TYPE_POPOVER)

static guint
count_listed (RushSpawnPopover *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->selection));
}

static GtkStringList *
get_names (RushSpawnPopover *self)
{
  return GTK_STRING_LIST (gtk_single_selection_get_model (self->selection));
}

static gboolean
list_more (GtkWidget *widget)
{
  RushSpawnPopover *self = RUSH_SPAWN_POPOVER (widget);
  const char *labels[FOES_PER_FRAME + 1] = { NULL };
  guint first = count_listed (self);

  for (guint i = 0; i < FOES_PER_FRAME && first + i < self->foes->len; i++)
    labels[i] = ((RushOffer *) self->foes->pdata[first + i])->label;
  gtk_string_list_splice (get_names (self), first, 0, labels);
  return count_listed (self) < self->foes->len;
}

static void
on_search (RushSpawnPopover *self)
{
  gtk_string_list_splice (get_names (self), 0, count_listed (self), NULL);
  g_clear_pointer (&self->foes, g_ptr_array_unref);
  self->foes = rush_fight_list_foes (&self->rules,
                                     rush_text_skip_count (gtk_editable_get_text (self->search)));
  while (list_more (GTK_WIDGET (self)))
    continue;
  gtk_single_selection_set_selected (self->selection, 0);
  gtk_widget_set_visible (self->none, self->foes->len == 0);
}

static void
on_chosen (RushSpawnPopover *self, guint position)
{
  g_autoptr (GPtrArray) present =
      rush_campaign_list_present (rush_document_get_campaign (self->document));
  gboolean is_unit = gtk_check_button_get_active (self->unit);
  g_autoptr (GString) line = g_string_new (is_unit ? "unit" : "spawn");
  g_autofree char *count = rush_text_read_count (gtk_editable_get_text (self->search));
  const RushOffer *foe;

  if (position >= self->foes->len)
    return;
  foe = g_ptr_array_index (self->foes, position);
  if (!rush_line_append_typed (line, " ", self->count))
    g_string_append_printf (line, " %s", count);
  g_string_append_printf (line, " %s", foe->line);
  rush_line_append_typed (line, is_unit ? " level=" : " hd=", self->level);
  if (gtk_check_button_get_active (self->allied) && present->len > 0)
    g_string_append_printf (line, " serves=#%d", ((RushCreature *) present->pdata[0])->id);
  gtk_popover_popdown (GTK_POPOVER (self));
  rush_widget_run (self, "%s", line->str);
}

static void
on_enter (RushSpawnPopover *self)
{
  on_chosen (self, gtk_single_selection_get_selected (self->selection));
}

static void
select_foe (RushSpawnPopover *self, guint position)
{
  if (position >= count_listed (self))
    return;
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static gboolean
on_key (RushSpawnPopover *self, guint key)
{
  guint next = gtk_single_selection_get_selected (self->selection) + (key == GDK_KEY_Down ? 1 : -1);

  if (key != GDK_KEY_Down && key != GDK_KEY_Up)
    return FALSE;
  select_foe (self, next);
  return TRUE;
}

static void
on_setup (RushSpawnPopover *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *name = rush_label_new (NULL, NULL);

  gtk_label_set_ellipsize (GTK_LABEL (name), PANGO_ELLIPSIZE_END);
  gtk_widget_set_hexpand (name, TRUE);
  gtk_box_append (GTK_BOX (box), name);
  gtk_box_append (GTK_BOX (box), rush_label_new (NULL, "small faded"));
  gtk_list_item_set_child (item, box);
}

static void
on_bind (RushSpawnPopover *self, GtkListItem *item)
{
  const RushOffer *foe = g_ptr_array_index (self->foes, gtk_list_item_get_position (item));

  rush_label_update (gtk_widget_get_first_child (gtk_list_item_get_child (item)), foe->label);
  rush_label_update (gtk_widget_get_last_child (gtk_list_item_get_child (item)), foe->detail);
}

static void
rush_spawn_popover_finalize (GObject *object)
{
  g_clear_pointer (&RUSH_SPAWN_POPOVER (object)->foes, g_ptr_array_unref);
  rush_rules_forget (&RUSH_SPAWN_POPOVER (object)->rules);

  G_OBJECT_CLASS (rush_spawn_popover_parent_class)->finalize (object);
}

static void
rush_spawn_popover_class_init (RushSpawnPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_spawn_popover_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RUSH_UI_PATH "play/encounter/spawn-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, search);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, count);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, level);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, allied);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, unit);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, list);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, none);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
rush_spawn_popover_init (RushSpawnPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
prepare (GtkMenuButton *button, gpointer document)
{
  RushSpawnPopover *self;
  gboolean rules_changed;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, g_object_new (RUSH_TYPE_SPAWN_POPOVER, NULL));
  self = RUSH_SPAWN_POPOVER (gtk_menu_button_get_popover (button));
  self->document = document;
  rules_changed = rush_rules_follow (&self->rules, &rush_document_get_campaign (document)->rules);
  gtk_editable_set_text (self->count, "");
  gtk_editable_set_text (self->level, "");
  gtk_check_button_set_active (self->allied, FALSE);
  gtk_check_button_set_active (self->unit, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->unit), rush_fight_has_units (&self->rules));
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  else if (rules_changed)
    on_search (self);
  select_foe (self, 0);
}

void
rush_spawn_popover_attach (GtkMenuButton *button, RushDocument *document)
{
  gtk_menu_button_set_create_popup_func (button, prepare, g_object_ref (document), g_object_unref);
}

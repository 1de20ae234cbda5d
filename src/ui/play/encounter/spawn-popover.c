#include "ui/play/encounter/spawn-popover.h"

#include <glib/gi18n.h>

#include "ui/widgets/monster-picker.h"
#include "ui/widgets/widgets.h"
#include "views/cards/lists.h"
#include "views/fight/encounter-menu.h"

struct _RushSpawnPopover
{
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkEditable *count;
  GtkEditable *level;
  GtkCheckButton *allied;
  GtkCheckButton *unit;
  RushMonsterPicker *picker;

  RushDocument *document;
};

G_DEFINE_FINAL_TYPE (RushSpawnPopover, rush_spawn_popover, GTK_TYPE_POPOVER)

static void
on_chosen (RushSpawnPopover *self, const char *count, const char *monster)
{
  g_autoptr (GPtrArray) present =
      rush_campaign_list_present (rush_document_get_campaign (self->document));
  gboolean is_unit = gtk_check_button_get_active (self->unit);
  g_autoptr (GString) line = g_string_new (is_unit ? "unit" : "spawn");

  if (!rush_line_append_typed (line, " ", self->count))
    g_string_append_printf (line, " %s", count);
  g_string_append_printf (line, " %s", monster);
  rush_line_append_typed (line, is_unit ? " level=" : " hd=", self->level);
  if (gtk_check_button_get_active (self->allied) && present->len > 0)
    g_string_append_printf (line, " serves=#%d", ((RushCreature *) present->pdata[0])->id);
  gtk_popover_popdown (GTK_POPOVER (self));
  rush_widget_run (self, "%s", line->str);
}

static void
on_enter (RushSpawnPopover *self)
{
  rush_monster_picker_choose_selected (self->picker);
}

static void
rush_spawn_popover_class_init (RushSpawnPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RUSH_TYPE_MONSTER_PICKER);
  RUSH_SET_TEMPLATE (widget_class, "play/encounter/spawn-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, search);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, count);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, level);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, allied);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, unit);
  gtk_widget_class_bind_template_child (widget_class, RushSpawnPopover, picker);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
}

static void
rush_spawn_popover_init (RushSpawnPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rush_monster_picker_set_up (self->picker, self->search, rush_list_foes,
                              _ ("No monster has that name. Prep makes new ones."));
}

static void
prepare (GtkMenuButton *button, gpointer document)
{
  const RushRules *rules = &rush_document_get_campaign (document)->rules;
  RushSpawnPopover *self;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, g_object_new (RUSH_TYPE_SPAWN_POPOVER, NULL));
  self = RUSH_SPAWN_POPOVER (gtk_menu_button_get_popover (button));
  self->document = document;
  rush_monster_picker_set_rules (self->picker, rules);
  gtk_editable_set_text (self->search, "");
  gtk_editable_set_text (self->count, "");
  gtk_editable_set_text (self->level, "");
  gtk_check_button_set_active (self->allied, FALSE);
  gtk_check_button_set_active (self->unit, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->unit), rush_fight_has_units (rules));
}

void
rush_spawn_popover_attach (GtkMenuButton *button, RushDocument *document)
{
  gtk_menu_button_set_create_popup_func (button, prepare, document, NULL);
}

#include "ui/play/encounter/affect-popover.h"

#include <glib/gi18n.h>

#include "rules/creature/gear.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/rolled-entry.h"
#include "ui/widgets/widgets.h"
#include "views/party/actions.h"

/* These two choices of saving throw are not the id of a hazard. */
#define NO_SAVE "-"
#define SINGLE_SAVE ""

struct _RushAffectPopover
{
  GtkPopover parent_instance;

  GtkWidget *title;
  GtkEditable *amount;
  GtkEditable *sort;
  AdwBin *saves_slot;
  GtkCheckButton *negates;

  GtkEditable *duration;
  RushPicker *units;
  RushOfferBar *conditions;
  GtkEditable *own;

  GtkEditable *name;
  GtkEditable *hp;
  GtkEditable *hp_max;
  GtkWidget *ac_title;
  GtkEditable *ac;
  GtkEditable *alias;

  const RushFightSelection *selection;
};

G_DEFINE_FINAL_TYPE (RushAffectPopover, rush_affect_popover, GTK_TYPE_POPOVER)

static GString *
start_line (RushAffectPopover *self, const char *verb)
{
  g_autofree char *who = rush_fight_selection_who (self->selection);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s %s", verb, who);
  return line;
}

static void
run (RushAffectPopover *self, const GString *line)
{
  gtk_widget_activate_action (GTK_WIDGET (self), RUSH_ROLLED_ACTION, "s", line->str);
}

static const char *
chosen_save (RushAffectPopover *self)
{
  return rush_picker_get_chosen (RUSH_PICKER (adw_bin_get_child (self->saves_slot)));
}

static gboolean
has_hazard (RushAffectPopover *self)
{
  return !g_str_equal (chosen_save (self), NO_SAVE)
         && !g_str_equal (chosen_save (self), SINGLE_SAVE);
}

static void
on_hurt (RushAffectPopover *self)
{
  g_autoptr (GString) line = start_line (self, "hurt");

  if (!rush_line_append_typed (line, " ", self->amount))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->amount));
      return;
    }
  if (has_hazard (self))
    g_string_append_printf (line, " save=%s", chosen_save (self));
  if (!g_str_equal (chosen_save (self), NO_SAVE))
    g_string_append (line,
                     gtk_check_button_get_active (self->negates) ? " saved=none" : " saved=half");
  rush_line_append_typed (line, " kind=", self->sort);
  run (self, line);
}

static void
on_heal (RushAffectPopover *self)
{
  g_autoptr (GString) line = start_line (self, "heal");

  if (rush_line_append_typed (line, " ", self->amount))
    run (self, line);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->amount));
}

static void
on_save (RushAffectPopover *self)
{
  g_autoptr (GString) line = start_line (self, "save");

  if (has_hazard (self))
    g_string_append_printf (line, " %s", chosen_save (self));
  run (self, line);
}

static void
append_duration (RushAffectPopover *self, GString *line)
{
  if (rush_line_append_typed (line, " ", self->duration))
    g_string_append_printf (line, " %s", rush_picker_get_chosen (self->units));
}

static void
show_conditions (RushAffectPopover *self)
{
  g_autoptr (GPtrArray) offers = rush_record_list_new ();
  g_autofree char *who = rush_fight_selection_who (self->selection);

  rush_offers_add_conditions (offers, &self->selection->campaign->rules, who);
  RUSH_EACH (RushOffer, offer, offers)
    {
      g_autoptr (GString) line = g_string_new (offer->line);

      append_duration (self, line);
      rush_set_text (&offer->line, line->str);
    }
  rush_offer_bar_set (self->conditions, offers);
}

static void
on_own_condition (RushAffectPopover *self)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  RUSH_EACH (const RushCreature, creature, self->selection->picked)
    {
      g_string_append_printf (lines, "\nmark #%d", creature->id);
      if (!rush_line_append_typed (lines, " ", self->own))
        return;
      append_duration (self, lines);
    }
  run (self, lines);
}

static gboolean
has_ascending_ac (RushAffectPopover *self)
{
  return rush_rules_is (&self->selection->campaign->rules, "armor-class", "ascending");
}

/* A field that is left empty shows what stays as it is. */
static void
on_edit (RushAffectPopover *self)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  rush_line_append_typed (keys, " name=", self->name);
  rush_line_append_typed (keys, " hp-now=", self->hp);
  rush_line_append_typed (keys, " hp-max=", self->hp_max);
  rush_line_append_typed (keys, has_ascending_ac (self) ? " aac=" : " ac=", self->ac);
  RUSH_EACH (const RushCreature, creature, self->selection->picked)
    {
      g_autofree char *alias = g_strdup_printf ("\nalias #%d ", creature->id);

      if (keys->len > 0)
        g_string_append_printf (lines, "\nset #%d%s", creature->id, keys->str);
      rush_line_append_typed (lines, alias, self->alias);
    }
  gtk_popover_popdown (GTK_POPOVER (self));
  if (lines->len > 0)
    rush_widget_run (self, "%s", lines->str);
}

static void
show_saves (RushAffectPopover *self)
{
  const RushTable *hazards = rush_rules_table (&self->selection->campaign->rules, "hazards");
  RushPicker *saves = g_object_new (RUSH_TYPE_PICKER, NULL);

  rush_picker_add (saves, NO_SAVE, _ ("No save"));
  rush_picker_add (saves, SINGLE_SAVE, _ ("Plain save"));
  if (hazards != NULL)
    RUSH_EACH (const RushRow, row, hazards->rows)
      if (row->id != NULL)
        rush_picker_add (saves, row->id, rush_table_row_name (hazards, row));
  rush_picker_set_chosen (saves, NO_SAVE);
  adw_bin_set_child (self->saves_slot, GTK_WIDGET (saves));
}

static void
show_number (GtkEditable *entry, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), text);
}

static void
show_current_values (RushAffectPopover *self)
{
  const RushCampaign *campaign = self->selection->campaign;
  const RushCreature *first = g_ptr_array_index (self->selection->picked, 0);
  const char *alias = rush_projection_alias (campaign->projection, first);
  int ac = rush_creature_ac (&campaign->rules, first);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), first->name);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->alias),
                                  alias != NULL ? alias : C_ ("alias", "None"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), self->selection->picked->len == 1);
  gtk_widget_set_sensitive (GTK_WIDGET (self->alias), first->role == RUSH_ROLE_MONSTER);
  show_number (self->hp, first->hp);
  show_number (self->hp_max, first->hp_max);
  show_number (self->ac, has_ascending_ac (self) ? rush_rules_flip_ac (&campaign->rules, ac) : ac);
  rush_label_update (self->ac_title, has_ascending_ac (self) ? _ ("AAC") : _ ("AC"));
}

void
rush_affect_popover_prepare (RushAffectPopover *self, const RushFightSelection *selection)
{
  GtkEditable *entries[] = { self->amount, self->sort,   self->duration, self->own,  self->name,
                             self->hp,     self->hp_max, self->ac,       self->alias };
  g_autofree char *title = rush_fight_selection_title (selection);

  self->selection = selection;
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    gtk_editable_set_text (entries[i], "");
  gtk_check_button_set_active (self->negates, FALSE);
  rush_label_update (self->title, title);
  show_saves (self);
  show_conditions (self);
  show_current_values (self);
}

static void
rush_affect_popover_class_init (RushAffectPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RUSH_TYPE_OFFER_BAR);
  g_type_ensure (RUSH_TYPE_PICKER);
  RUSH_SET_TEMPLATE (widget_class, "play/encounter/affect-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, title);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, amount);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, sort);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, saves_slot);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, negates);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, duration);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, units);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, conditions);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, own);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, name);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, hp);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, hp_max);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, ac_title);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, ac);
  gtk_widget_class_bind_template_child (widget_class, RushAffectPopover, alias);
  gtk_widget_class_bind_template_callback (widget_class, on_hurt);
  gtk_widget_class_bind_template_callback (widget_class, on_heal);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, show_conditions);
  gtk_widget_class_bind_template_callback (widget_class, on_own_condition);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
}

static void
rush_affect_popover_init (RushAffectPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rush_picker_add (self->units, "rounds", _ ("rounds"));
  rush_picker_add (self->units, "turns", _ ("turns"));
  rush_picker_add (self->units, "hours", _ ("hours"));
  rush_picker_add (self->units, "days", _ ("days"));
  rush_picker_set_chosen (self->units, "rounds");
}

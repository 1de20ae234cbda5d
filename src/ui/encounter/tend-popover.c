#include "ui/encounter/tend-popover.h"

#include <glib/gi18n.h>

#include "campaign/actions.h"
#include "rules/being/gear.h"
#include "ui/style.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/rolled-entry.h"
#include "ui/widgets/widgets.h"

/* The choices of save that are no hazard's id. */
#define NO_SAVE "-"
#define SINGLE_SAVE ""

struct _RushTendPopover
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

  const RushAim *aim;
};

G_DEFINE_FINAL_TYPE (RushTendPopover, rush_tend_popover, GTK_TYPE_POPOVER)

static GString *
start_line (RushTendPopover *self, const char *verb)
{
  g_autofree char *who = rush_aim_who (self->aim);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s %s", verb, who);
  return line;
}

static void
run (RushTendPopover *self, const GString *line)
{
  gtk_widget_activate_action (GTK_WIDGET (self), RUSH_ROLLED_ACTION, "s", line->str);
}

static const char *
chosen_save (RushTendPopover *self)
{
  return rush_picker_get_chosen (RUSH_PICKER (adw_bin_get_child (self->saves_slot)));
}

static gboolean
has_hazard (RushTendPopover *self)
{
  return !g_str_equal (chosen_save (self), NO_SAVE)
         && !g_str_equal (chosen_save (self), SINGLE_SAVE);
}

static void
on_hurt (RushTendPopover *self)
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
on_heal (RushTendPopover *self)
{
  g_autoptr (GString) line = start_line (self, "heal");

  if (rush_line_append_typed (line, " ", self->amount))
    run (self, line);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->amount));
}

static void
on_save (RushTendPopover *self)
{
  g_autoptr (GString) line = start_line (self, "save");

  if (has_hazard (self))
    g_string_append_printf (line, " %s", chosen_save (self));
  run (self, line);
}

static void
append_duration (RushTendPopover *self, GString *line)
{
  if (rush_line_append_typed (line, " ", self->duration))
    g_string_append_printf (line, " %s", rush_picker_get_chosen (self->units));
}

static void
show_conditions (RushTendPopover *self)
{
  g_autoptr (GPtrArray) offers = rush_record_list_new ();
  g_autofree char *who = rush_aim_who (self->aim);

  rush_offers_add_conditions (offers, &self->aim->campaign->rules, who);

  /* The last is for a condition of one's own, which has an entry here. */
  g_ptr_array_set_size (offers, (int) offers->len - 1);
  RUSH_EACH (RushOffer, offer, offers)
    {
      g_autoptr (GString) line = g_string_new (offer->line);

      append_duration (self, line);
      rush_set_text (&offer->line, line->str);
    }
  rush_offer_bar_set (self->conditions, offers);
}

static void
on_own_condition (RushTendPopover *self)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  RUSH_EACH (const RushBeing, being, self->aim->picked)
    {
      g_string_append_printf (lines, "\nmark #%d", being->id);
      if (!rush_line_append_typed (lines, " ", self->own))
        return;
      append_duration (self, lines);
    }
  run (self, lines);
}

static gboolean
counts_upwards (RushTendPopover *self)
{
  return rush_rules_is (&self->aim->campaign->rules, "armor-class", "ascending");
}

/* A field that is left empty shows what stays as it is. */
static void
on_edit (RushTendPopover *self)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  rush_line_append_typed (keys, " name=", self->name);
  rush_line_append_typed (keys, " hp-now=", self->hp);
  rush_line_append_typed (keys, " hp-max=", self->hp_max);
  rush_line_append_typed (keys, counts_upwards (self) ? " aac=" : " ac=", self->ac);
  RUSH_EACH (const RushBeing, being, self->aim->picked)
    {
      g_autofree char *alias = g_strdup_printf ("\nalias #%d ", being->id);

      if (keys->len > 0)
        g_string_append_printf (lines, "\nset #%d%s", being->id, keys->str);
      rush_line_append_typed (lines, alias, self->alias);
    }
  gtk_popover_popdown (GTK_POPOVER (self));
  if (lines->len > 0)
    rush_widget_run (self, "%s", lines->str);
}

static void
show_saves (RushTendPopover *self)
{
  const RushTable *hazards = rush_rules_table (&self->aim->campaign->rules, "hazards");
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
show_figures (RushTendPopover *self)
{
  const RushCampaign *campaign = self->aim->campaign;
  const RushBeing *first = g_ptr_array_index (self->aim->picked, 0);
  const char *alias = rush_projection_alias (campaign->projection, first);
  int ac = rush_being_ac (&campaign->rules, first);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), first->name);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->alias),
                                  alias != NULL ? alias : C_ ("alias", "None"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), self->aim->picked->len == 1);
  gtk_widget_set_sensitive (GTK_WIDGET (self->alias), first->role == RUSH_ROLE_MONSTER);
  show_number (self->hp, first->hp);
  show_number (self->hp_max, first->hp_max);
  show_number (self->ac, counts_upwards (self) ? rush_rules_flip_ac (&campaign->rules, ac) : ac);
  rush_label_update (self->ac_title, counts_upwards (self) ? _ ("AAC") : _ ("AC"));
}

void
rush_tend_popover_prepare (RushTendPopover *self, const RushAim *aim)
{
  GtkEditable *entries[] = { self->amount, self->sort,   self->duration, self->own,  self->name,
                             self->hp,     self->hp_max, self->ac,       self->alias };
  g_autofree char *title = rush_aim_title (aim);

  self->aim = aim;
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    gtk_editable_set_text (entries[i], "");
  gtk_check_button_set_active (self->negates, FALSE);
  rush_label_update (self->title, title);
  show_saves (self);
  show_conditions (self);
  show_figures (self);
}

static void
rush_tend_popover_class_init (RushTendPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RUSH_TYPE_OFFER_BAR);
  g_type_ensure (RUSH_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, RUSH_UI_PATH "tend-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, title);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, amount);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, sort);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, saves_slot);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, negates);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, duration);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, units);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, conditions);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, own);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, name);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, hp);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, hp_max);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, ac_title);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, ac);
  gtk_widget_class_bind_template_child (widget_class, RushTendPopover, alias);
  gtk_widget_class_bind_template_callback (widget_class, on_hurt);
  gtk_widget_class_bind_template_callback (widget_class, on_heal);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, show_conditions);
  gtk_widget_class_bind_template_callback (widget_class, on_own_condition);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
}

static void
rush_tend_popover_init (RushTendPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rush_picker_add (self->units, "rounds", _ ("rounds"));
  rush_picker_add (self->units, "turns", _ ("turns"));
  rush_picker_add (self->units, "hours", _ ("hours"));
  rush_picker_add (self->units, "days", _ ("days"));
  rush_picker_set_chosen (self->units, "rounds");
}

#include "ui/prep/editor/monster-form.h"

#include <glib/gi18n.h>

#include "ui/prep/editor/calculator.h"
#include "ui/prep/editor/fields.h"
#include "ui/prep/editor/paragraph-list.h"
#include "ui/prep/editor/record-rows.h"
#include "ui/prep/editor/trait-list.h"
#include "ui/widgets/follow.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-layout.h"

struct _RushMonsterForm
{
  AdwBin parent_instance;

  GtkBox *names;
  GtkBox *stats;
  GtkMenuButton *calculate;
  AdwBin *attacks;
  AdwBin *traits;
  AdwBin *variants;
  AdwBin *notes;

  GtkWidget *challenge;
  GtkWidget *xp;
  RushRules rules;
  RushMonster *monster;
};

G_DEFINE_FINAL_TYPE (RushMonsterForm, rush_monster_form, ADW_TYPE_BIN)

static GtkWidget *
add_entry (GtkBox *box, gpointer record, const char *field, const char *caption, int width)
{
  GtkWidget *entry = rush_field_entry_new (record, field, caption, width);
  gboolean of_monster = ((RushRecord *) record)->record_type == &rush_monster_type;

  gtk_box_append (
      box, rush_captioned_new (caption, entry,
                               of_monster ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL));
  return entry;
}

static void
hint (GtkWidget *entry, const char *text)
{
  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), text);
}

static gpointer
attack_new (gpointer data)
{
  RushAttack *attack = rush_record_new (&rush_attack_type);
  const RushDice *damage = rush_rules_dice (&RUSH_MONSTER_FORM (data)->rules, "monster-damage");

  attack->damage = rush_dice_ref ((RushDice *) damage);
  return attack;
}

static GtkWidget *
attack_row_new (gpointer attack, gpointer data)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 5);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *title = rush_field_entry_new (attack, "title", _ ("Name of the attack"), 0);
  GtkWidget *instead = rush_field_check_new (attack, "instead", _ ("Instead"));
  GtkWidget *hit_effects =
      rush_trait_list_new (&RUSH_MONSTER_FORM (data)->rules, ((RushAttack *) attack)->traits, TRUE);

  hint (title, _ ("Such as Bite"));
  gtk_box_append (line, title);
  add_entry (line, attack, "count", _ ("Times"), 2);
  hint (add_entry (line, attack, "damage", _ ("Damage"), 7), C_ ("damage", "None"));
  gtk_widget_set_tooltip_text (instead, _ ("Used in place of the other attacks"));
  gtk_box_append (line, instead);
  gtk_box_append (line, rush_field_check_new (attack, "missile", _ ("Missile")));
  gtk_widget_add_css_class (hit_effects, "hit-effects");
  gtk_box_append (GTK_BOX (rows), GTK_WIDGET (line));
  gtk_box_append (GTK_BOX (rows), hit_effects);
  return rows;
}

static gpointer
variant_new (gpointer data)
{
  RushVariant *variant = rush_record_new (&rush_variant_type);

  variant->hd = RUSH_MONSTER_FORM (data)->monster->hd;
  return variant;
}

static GtkWidget *
variant_row_new (gpointer variant, gpointer data)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  add_entry (line, variant, "hd", _ ("Hit dice"), 6);
  add_entry (line, variant, "save", C_ ("saving throw", "Save"), 3);
  add_entry (line, variant, "challenge", _ ("Challenge"), 3);
  add_entry (line, variant, "xp", _ ("XP"), 5);
  add_entry (line, variant, "damage", _ ("Damage"), 7);
  return GTK_WIDGET (line);
}

static void
show_variants (RushMonsterForm *self)
{
  static const RushListKind kind = { N_ ("Add Si_ze"), N_ ("Remove this size"), variant_new,
                                     variant_row_new };

  adw_bin_set_child (self->variants, rush_record_rows_new (&kind, self->monster->variants, self));
}

static void
on_applied (RushMonsterForm *self)
{
  rush_field_entry_refresh (self->challenge);
  rush_field_entry_refresh (self->xp);
  show_variants (self);
  gtk_menu_button_popdown (self->calculate);
}

static void
make_calculator (GtkMenuButton *button, gpointer data)
{
  RushMonsterForm *self = data;
  GtkWidget *calculator;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  calculator = rush_calculator_new (&self->rules, self->monster);
  g_signal_connect_swapped (calculator, "applied", G_CALLBACK (on_applied), self);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", calculator, NULL));
}

static void
rush_monster_form_finalize (GObject *object)
{
  RushMonsterForm *self = RUSH_MONSTER_FORM (object);

  rush_rules_forget (&self->rules);
  g_clear_pointer (&self->monster, rush_record_unref);

  G_OBJECT_CLASS (rush_monster_form_parent_class)->finalize (object);
}

static void
rush_monster_form_class_init (RushMonsterFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_monster_form_finalize;
  g_type_ensure (RUSH_TYPE_WRAP_LAYOUT);
  RUSH_SET_TEMPLATE (widget_class, "prep/editor/monster-form.ui");
  gtk_widget_class_bind_template_child (widget_class, RushMonsterForm, names);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterForm, stats);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterForm, calculate);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterForm, attacks);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterForm, traits);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterForm, variants);
  gtk_widget_class_bind_template_child (widget_class, RushMonsterForm, notes);
}

static void
rush_monster_form_init (RushMonsterForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->calculate, make_calculator, self, NULL);
}

GtkWidget *
rush_monster_form_new (const RushRules *rules, RushMonster *monster)
{
  static const RushListKind attack_kind = { N_ ("_Add Attack"), N_ ("Remove this attack"),
                                            attack_new, attack_row_new };
  RushMonsterForm *self = g_object_new (RUSH_TYPE_MONSTER_FORM, NULL);

  rush_rules_follow (&self->rules, rules);
  self->monster = rush_record_ref (monster);

  gtk_widget_add_css_class (add_entry (self->names, monster, "title", _ ("Name"), 0), "card-title");
  hint (add_entry (self->names, monster, "kinds", _ ("Kinds"), 22), _ ("Such as undead or giant"));
  add_entry (self->stats, monster, "hd", _ ("Hit dice"), 7);
  add_entry (self->stats, monster, "ac", _ ("Descending AC"), 11);
  add_entry (self->stats, monster, "move", _ ("Move"), 3);
  add_entry (self->stats, monster, "move-note", _ ("Other moves"), 0);
  hint (add_entry (self->stats, monster, "save", C_ ("saving throw", "Save"), 5), _ ("By HD"));
  self->challenge = add_entry (self->stats, monster, "challenge", _ ("Challenge"), 3);
  self->xp = add_entry (self->stats, monster, "xp", _ ("XP"), 5);
  hint (self->xp, _ ("By HD"));

  adw_bin_set_child (self->attacks, rush_record_rows_new (&attack_kind, monster->attacks, self));
  adw_bin_set_child (self->traits,
                     rush_trait_list_new (&self->rules, monster->entry.traits, FALSE));
  adw_bin_set_child (self->notes, rush_paragraph_list_new (&monster->entry));
  show_variants (self);
  return GTK_WIDGET (self);
}

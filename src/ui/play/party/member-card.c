#include "ui/play/party/member-card.h"

#include <glib/gi18n.h>

#include "rules/creature/class-levels.h"
#include "rules/creature/gear.h"
#include "rules/creature/sanity.h"
#include "rules/creature/traits.h"
#include "ui/widgets/meter.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/widgets.h"
#include "views/party/chips.h"

struct _RushMemberCard
{
  GtkBox parent_instance;

  GtkWidget *name_button;
  GtkWidget *name;
  GtkWidget *classes;
  GtkWidget *stats_button;
  RushMeter *hp;
  RushMeter *sanity;
  GtkWidget *ac;
  RushOfferBar *chips;

  int id;
};

G_DEFINE_FINAL_TYPE (RushMemberCard, rush_member_card, GTK_TYPE_BOX)

static void
name_buttons (RushMemberCard *self, const RushCreature *member, const char *ac)
{
  g_autofree char *sheet = g_strdup_printf (_ ("Sheet of %s"), member->name);
  g_autofree char *actions = g_strdup_printf (_ ("Actions for %s"), member->name);
  g_autofree char *stats =
      g_strdup_printf (_ ("%d of %d hit points, armor class %s"), member->hp, member->hp_max, ac);

  rush_widget_set_label (self->name_button, sheet);
  rush_widget_set_label (self->stats_button, actions);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->stats_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, stats, -1);
}

void
rush_member_card_set (RushMemberCard *self, const RushCampaign *campaign,
                      const RushCreature *member)
{
  const RushRules *rules = &campaign->rules;
  g_autofree char *classes = rush_creature_describe_classes (rules, member, TRUE);
  g_autofree char *ac = rush_rules_format_ac (rules, rush_creature_ac (rules, member));
  g_autoptr (GPtrArray) chips = rush_creature_list_chips (campaign, member);

  self->id = member->id;
  rush_label_update (self->name, member->name);
  rush_label_update (self->classes, classes);
  rush_label_update (self->ac, ac);
  rush_meter_set (self->hp, member->hp, member->hp_max);
  rush_meter_set (self->sanity, member->sanity, rush_sanity_max (member));
  gtk_widget_set_visible (GTK_WIDGET (self->sanity), rush_rules_on (rules, "sanity"));
  rush_offer_bar_set (self->chips, chips);
  rush_widget_set_class (self, "away", rush_creature_is_away (rules, member));
  rush_widget_set_class (self, "hireling", member->role == RUSH_ROLE_HIRELING);
  name_buttons (self, member, ac);
}

int
rush_member_card_get_id (RushMemberCard *self)
{
  return self->id;
}

static void
on_clicked (RushMemberCard *self, GtkWidget *button)
{
  gtk_widget_activate_action (button, button == self->name_button ? "win.sheet" : "party.act", "i",
                              self->id);
}

static void
rush_member_card_class_init (RushMemberCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RUSH_TYPE_METER);
  g_type_ensure (RUSH_TYPE_OFFER_BAR);
  RUSH_SET_TEMPLATE (widget_class, "play/party/member-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RushMemberCard, name_button);
  gtk_widget_class_bind_template_child (widget_class, RushMemberCard, name);
  gtk_widget_class_bind_template_child (widget_class, RushMemberCard, classes);
  gtk_widget_class_bind_template_child (widget_class, RushMemberCard, stats_button);
  gtk_widget_class_bind_template_child (widget_class, RushMemberCard, hp);
  gtk_widget_class_bind_template_child (widget_class, RushMemberCard, sanity);
  gtk_widget_class_bind_template_child (widget_class, RushMemberCard, ac);
  gtk_widget_class_bind_template_child (widget_class, RushMemberCard, chips);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
rush_member_card_init (RushMemberCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_tooltip_text (self->name_button, _ ("Open the Sheet"));
  gtk_widget_set_tooltip_text (self->stats_button, _ ("Hurt, Heal, Save, Stress and More"));
  rush_meter_set_kind (self->hp, RUSH_METER_HP, TRUE);
  rush_meter_set_kind (self->sanity, RUSH_METER_SANITY, TRUE);
}

#include "ui/encounter/attack-desk.h"

#include <glib/gi18n.h>

#include "campaign/fight/attack.h"
#include "campaign/fight/deeds.h"
#include "rules/words.h"
#include "ui/encounter/tend-popover.h"
#include "ui/style.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/rolled-entry.h"
#include "ui/widgets/widgets.h"

struct _RushAttackDesk
{
  GtkBox parent_instance;

  GtkWidget *idle;
  GtkMenuButton *who;
  GtkWidget *who_label;
  GtkMenuButton *way;
  GtkWidget *way_label;
  GtkWidget *attacks_left;
  RushRolledEntry *dice;
  GtkEditable *damage;
  GtkEditable *modifier;
  GtkWidget *at_random;
  GtkMenuButton *tend;

  RushAim *aim;
};

G_DEFINE_FINAL_TYPE (RushAttackDesk, rush_attack_desk, GTK_TYPE_BOX)

static void
redraw (RushAttackDesk *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "fight.redraw", NULL);
}

static gboolean
read_number (GtkEditable *entry, int least, int most, int *number)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  gboolean fits =
      *text == '\0' || (rush_text_to_int (text, number) && *number >= least && *number <= most);

  if (*text == '\0' || !fits)
    *number = 0;
  rush_widget_set_class (entry, "error", !fits);
  return fits;
}

/* Returns what is wrong with them, or NULL. */
static const char *
read_entries (RushAttackDesk *self)
{
  RushAim *aim = self->aim;
  gboolean has_modifier =
      read_number (self->modifier, -RUSH_MAX_BONUS, RUSH_MAX_BONUS, &aim->modifier);

  aim->has_d20 = *gtk_editable_get_text (GTK_EDITABLE (self->dice)) != '\0';
  if (!read_number (self->damage, 1, RUSH_MAX_HP, &aim->damage))
    return _ ("The damage must be a whole number, 1 or more");
  return has_modifier ? NULL : _ ("The modifier must be a number such as +2 or −1");
}

static void
on_typed (RushAttackDesk *self)
{
  int modifier = self->aim->modifier;

  read_entries (self);
  if (modifier != self->aim->modifier)
    redraw (self);
}

void
rush_attack_desk_strike (RushAttackDesk *self, int id)
{
  const char *fault = read_entries (self);
  g_autoptr (RushOffer) attack = rush_aim_attack (self->aim, id);

  if (fault != NULL)
    rush_widget_toast (self, fault);
  if (fault != NULL || attack == NULL)
    return;
  gtk_editable_set_text (self->damage, "");
  gtk_editable_set_text (self->modifier, "");
  rush_rolled_entry_run (self->dice, attack->line);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_at_random (RushAttackDesk *self)
{
  rush_attack_desk_strike (self, 0);
}

/* With no one left to pick, Enter goes on, so that a whole round needs no other key. */
static void
on_enter (RushAttackDesk *self, GdkModifierType held)
{
  if (self->aim->picked->len == 0)
    rush_rolled_entry_run (self->dice, "next");
  else
    rush_attack_desk_strike (self, (held & GDK_SHIFT_MASK) != 0 ? 0 : self->aim->target);
}

static gboolean
on_key (RushAttackDesk *self, guint key, guint code, GdkModifierType held)
{
  gunichar letter = gdk_keyval_to_unicode (key);
  char typed[8] = { 0 };

  if ((held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    on_enter (self, held);
  else if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    {
      rush_aim_step_target (self->aim, key == GDK_KEY_Down ? 1 : -1);
      gtk_widget_activate_action (GTK_WIDGET (self), "fight.find", "i", self->aim->target);
    }
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    {
      rush_aim_step_pick (self->aim, key == GDK_KEY_Page_Down ? 1 : -1);
      RUSH_EACH (const RushBeing, being, self->aim->picked)
        gtk_widget_activate_action (GTK_WIDGET (self), "fight.find", "i", being->id);
    }
  else if (g_unichar_isalpha (letter))
    {
      /* These entries take no words, and typing anywhere else starts a command too. */
      g_unichar_to_utf8 (letter, typed);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.ask", "s", typed);
    }
  else
    return FALSE;
  return TRUE;
}

static void
fill_deeds (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GPtrArray) deeds = rush_fight_list_deeds (RUSH_ATTACK_DESK (data)->aim);
  g_autoptr (GMenuModel) menu = rush_offers_to_menu (deeds);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
fill_ways (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  RUSH_EACH (const RushWay, way, RUSH_ATTACK_DESK (data)->aim->ways)
    {
      g_autoptr (GMenuItem) item = rush_menu_item_new (way->label);

      g_menu_item_set_action_and_target (item, "desk.way", "i", (int) way_index);
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_way (GtkWidget *widget, const char *action, GVariant *index)
{
  rush_aim_choose_way (RUSH_ATTACK_DESK (widget)->aim, g_variant_get_int32 (index));
  redraw (RUSH_ATTACK_DESK (widget));
}

static void
fill_tend (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, g_object_new (RUSH_TYPE_TEND_POPOVER, NULL));
  rush_tend_popover_prepare (RUSH_TEND_POPOVER (gtk_menu_button_get_popover (button)),
                             RUSH_ATTACK_DESK (data)->aim);
}

void
rush_attack_desk_close_form (RushAttackDesk *self)
{
  gtk_menu_button_popdown (self->tend);
}

static char *
describe_attacks_left (const RushAim *aim)
{
  int left = aim->ways->len == 0
                 ? 0
                 : rush_being_attacks_left (&aim->campaign->rules, aim->picked->pdata[0],
                                            rush_campaign_find_being (aim->campaign, aim->target));

  return left > 1 || (left == 1 && ((RushBeing *) aim->picked->pdata[0])->attacks_made > 0)
             ? g_strdup_printf (ngettext ("%d left", "%d left", left), left)
             : NULL;
}

void
rush_attack_desk_update (RushAttackDesk *self)
{
  const RushAim *aim = self->aim;
  const RushWay *way = aim->ways->len > 0 ? g_ptr_array_index (aim->ways, aim->way) : NULL;
  g_autoptr (RushOffer) at_random = rush_aim_attack (aim, 0);
  g_autofree char *title = rush_aim_title (aim);
  g_autofree char *attacks_left = describe_attacks_left (aim);

  gtk_widget_set_visible (self->idle, title == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->who), title != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->way), way != NULL);
  rush_label_update (self->who_label, title);
  rush_label_update (self->way_label, way != NULL ? way->label : NULL);
  rush_label_update (self->attacks_left, attacks_left);
  gtk_widget_set_sensitive (self->at_random, at_random != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tend), title != NULL);
}

void
rush_attack_desk_set_up (RushAttackDesk *self, RushAim *aim, GtkWidget *scope)
{
  GtkWidget *entries[] = { GTK_WIDGET (self->dice), GTK_WIDGET (self->damage),
                           GTK_WIDGET (self->modifier) };

  self->aim = aim;
  rush_rolled_entry_serve (self->dice, scope);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      GtkEventController *keys = gtk_event_controller_key_new ();

      gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
      g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
      gtk_widget_add_controller (entries[i], keys);
      g_signal_connect_swapped (entries[i], "changed", G_CALLBACK (on_typed), self);

      /* Ctrl+Z takes back the attack, and not the typing. */
      gtk_editable_set_enable_undo (GTK_EDITABLE (entries[i]), FALSE);
    }
}

static gboolean
rush_attack_desk_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RUSH_ATTACK_DESK (widget)->dice));
}

static void
rush_attack_desk_class_init (RushAttackDeskClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = rush_attack_desk_grab_focus;
  g_type_ensure (RUSH_TYPE_ROLLED_ENTRY);
  gtk_widget_class_set_css_name (widget_class, "desk");
  gtk_widget_class_install_action (widget_class, "desk.way", "i", on_way);
  gtk_widget_class_set_template_from_resource (widget_class, RUSH_UI_PATH "attack-desk.ui");
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, idle);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, who);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, who_label);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, way);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, way_label);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, attacks_left);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, dice);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, damage);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, modifier);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, at_random);
  gtk_widget_class_bind_template_child (widget_class, RushAttackDesk, tend);
  gtk_widget_class_bind_template_callback (widget_class, on_at_random);
}

static void
rush_attack_desk_init (RushAttackDesk *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->who, fill_deeds, self, NULL);
  gtk_menu_button_set_create_popup_func (self->way, fill_ways, self, NULL);
  gtk_menu_button_set_create_popup_func (self->tend, fill_tend, self, NULL);
}

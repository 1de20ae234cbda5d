#include "ui/play/encounter/fight-view.h"

#include <glib/gi18n.h>

#include "ui/play/encounter/attack-bar.h"
#include "ui/play/encounter/fighter-row.h"
#include "ui/play/encounter/roster-view.h"
#include "ui/play/encounter/spawn-popover.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/rolled-entry.h"
#include "ui/widgets/widgets.h"
#include "views/fight/encounter-menu.h"
#include "views/fight/fight-actions.h"
#include "views/fight/prompts.h"
#include "views/fight/roster.h"
#include "views/fight/xp-preview.h"

#define TILES_ON_A_LINE 3
#define MOST_TILES_AT_ONCE 15

struct _RushFightView
{
  GtkBox parent_instance;

  GtkWidget *header;
  GtkWidget *title;
  GtkWidget *status;
  GtkWidget *notes;
  GtkButton *next;
  GtkWidget *end;
  GtkMenuButton *add;
  GtkMenuButton *more;
  GtkScrolledWindow *party_scroller;
  GtkGrid *party;
  RushAttackBar *attack_bar;
  RushRosterView *roster;
  RushOfferBar *prompts;
  RushOfferBar *trades;

  RushDocument *document;
  RushFightSelection *selection;
  GPtrArray *tiles;
};

G_DEFINE_FINAL_TYPE (RushFightView, rush_fight_view, GTK_TYPE_BOX)

static void
show_header (RushFightView *self)
{
  const RushCampaign *campaign = self->selection->campaign;
  g_autofree char *title = rush_roster_title (campaign);
  g_autofree char *status = rush_roster_status (campaign);
  gboolean is_on = rush_encounter_is_active (campaign->encounter);
  const char *notes = is_on ? campaign->encounter->notes : NULL;
  gboolean has_begun = campaign->encounter->round > 0;
  gboolean is_won = rush_xp_preview_is_due (campaign);

  gtk_widget_set_visible (self->header, is_on);
  rush_label_update (self->title, title);
  rush_label_update (self->status, status);
  rush_label_update (self->notes, has_begun ? rush_order_phase (campaign) : notes);
  rush_widget_update_tooltip (self->status, status);
  rush_widget_update_tooltip (self->title, notes);
  rush_label_update (gtk_button_get_child (self->next), has_begun ? _ ("Next") : _ ("Begin"));
  rush_widget_set_class (self->next, "suggested-action",
                         !is_won && (!has_begun || self->selection->picked->len == 0));
  rush_widget_set_class (self->end, "suggested-action", is_won);
}

static void
show_party (RushFightView *self)
{
  guint shown = 0;

  RUSH_EACH (const RushCreature, member, self->selection->campaign->party)
    {
      if (member->absent)
        continue;
      if (shown == self->tiles->len)
        {
          g_ptr_array_add (self->tiles, rush_fighter_row_new (NULL));
          gtk_grid_attach (self->party, self->tiles->pdata[shown], (int) shown % TILES_ON_A_LINE,
                           (int) shown / TILES_ON_A_LINE, 1, 1);
        }
      rush_fighter_row_show (self->tiles->pdata[shown++], self->selection, member);
    }
  while (self->tiles->len > shown)
    gtk_grid_remove (self->party, g_ptr_array_steal_index (self->tiles, shown));
  gtk_scrolled_window_set_policy (self->party_scroller, GTK_POLICY_NEVER,
                                  shown > MOST_TILES_AT_ONCE ? GTK_POLICY_AUTOMATIC
                                                             : GTK_POLICY_NEVER);
}

static void
redraw (RushFightView *self, int scroll_to_id)
{
  g_autoptr (GPtrArray) prompts = rush_fight_list_prompts (self->selection);
  g_autoptr (GPtrArray) trades = rush_fight_list_trades (self->selection->campaign);

  show_header (self);
  show_party (self);
  rush_attack_bar_update (self->attack_bar);
  rush_roster_view_update (self->roster, scroll_to_id);
  rush_offer_bar_set (self->prompts, prompts);
  rush_offer_bar_set (self->trades, trades);
}

void
rush_fight_view_update (RushFightView *self)
{
  const RushCampaign *campaign = rush_document_get_campaign (self->document);
  gboolean is_new_turn = campaign->encounter->turn != self->selection->campaign->encounter->turn;

  rush_attack_bar_close_form (self->attack_bar);
  rush_fight_selection_follow (self->selection, campaign);
  redraw (self, is_new_turn && self->selection->picked->len == 1
                    ? ((RushCreature *) self->selection->picked->pdata[0])->id
                    : 0);
}

static void
on_redraw (GtkWidget *widget, const char *action, GVariant *unused)
{
  redraw (RUSH_FIGHT_VIEW (widget), 0);
}

static void
on_find (GtkWidget *widget, const char *action, GVariant *id)
{
  redraw (RUSH_FIGHT_VIEW (widget), g_variant_get_int32 (id));
}

static void
on_pick (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RushFightView *self = RUSH_FIGHT_VIEW (widget);
  int id, how;

  g_variant_get (parameter, "(ii)", &id, &how);
  rush_fight_selection_pick (self->selection, id, how);
  redraw (self, 0);
  if (how == RUSH_PICK_ONLY)
    gtk_widget_grab_focus (GTK_WIDGET (self->attack_bar));
}

static void
on_strike (GtkWidget *widget, const char *action, GVariant *id)
{
  RushFightView *self = RUSH_FIGHT_VIEW (widget);

  rush_attack_bar_strike (self->attack_bar, g_variant_get_int32 (id));
}

static void
on_next (RushFightView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), RUSH_ROLLED_ACTION, "s", "next");
  gtk_widget_grab_focus (GTK_WIDGET (self->attack_bar));
}

static void
fill_more (GtkMenuButton *button, gpointer data)
{
  const RushCampaign *campaign = RUSH_FIGHT_VIEW (data)->selection->campaign;
  g_autoptr (GPtrArray) encounters = rush_encounter_menu_list (campaign);
  g_autoptr (GPtrArray) steps = rush_fight_list_steps (campaign);
  g_autoptr (GMenuModel) encounter_menu = rush_offers_to_menu (encounters);
  g_autoptr (GMenuModel) step_menu = rush_offers_to_menu (steps);
  g_autoptr (GMenuItem) party = g_menu_item_new (_ ("Pick the whole party"), NULL);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_item_set_action_and_target (party, "fight.pick", "(ii)", RUSH_FIGHT_SELECTION_PARTY,
                                     RUSH_PICK_ONLY);
  g_menu_append_item (menu, party);
  g_menu_append_section (menu, NULL, step_menu);
  g_menu_append_section (menu, _ ("More monsters"), encounter_menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static gboolean
rush_fight_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RUSH_FIGHT_VIEW (widget)->attack_bar));
}

static void
rush_fight_view_finalize (GObject *object)
{
  RushFightView *self = RUSH_FIGHT_VIEW (object);

  rush_fight_selection_free (self->selection);
  g_ptr_array_unref (self->tiles);

  G_OBJECT_CLASS (rush_fight_view_parent_class)->finalize (object);
}

static void
rush_fight_view_class_init (RushFightViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_fight_view_finalize;
  widget_class->grab_focus = rush_fight_view_grab_focus;
  g_type_ensure (RUSH_TYPE_ATTACK_BAR);
  g_type_ensure (RUSH_TYPE_OFFER_BAR);
  g_type_ensure (RUSH_TYPE_ROSTER_VIEW);
  gtk_widget_class_set_css_name (widget_class, "fight");
  gtk_widget_class_install_action (widget_class, "fight.pick", "(ii)", on_pick);
  gtk_widget_class_install_action (widget_class, "fight.strike", "i", on_strike);
  gtk_widget_class_install_action (widget_class, "fight.find", "i", on_find);
  gtk_widget_class_install_action (widget_class, "fight.redraw", NULL, on_redraw);
  RUSH_SET_TEMPLATE (widget_class, "play/encounter/fight-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RushFightView, header);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, title);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, status);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, notes);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, next);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, end);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, add);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, more);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, party_scroller);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, party);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, attack_bar);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, roster);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, prompts);
  gtk_widget_class_bind_template_child (widget_class, RushFightView, trades);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
rush_fight_view_init (RushFightView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tiles = g_ptr_array_new ();
  gtk_menu_button_set_create_popup_func (self->more, fill_more, self, NULL);
}

GtkWidget *
rush_fight_view_new (RushDocument *document)
{
  RushFightView *self = g_object_new (RUSH_TYPE_FIGHT_VIEW, NULL);

  self->document = document;
  self->selection = rush_fight_selection_new (rush_document_get_campaign (document));
  rush_spawn_popover_attach (self->add, document);
  rush_attack_bar_set_up (self->attack_bar, self->selection, GTK_WIDGET (self));
  rush_roster_view_set_selection (self->roster, self->selection);
  return GTK_WIDGET (self);
}

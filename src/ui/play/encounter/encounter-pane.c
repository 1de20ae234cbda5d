#include "ui/play/encounter/encounter-pane.h"

#include "ui/play/encounter/fight-view.h"
#include "ui/play/encounter/sighting.h"
#include "ui/play/encounter/spawn-popover.h"
#include "ui/play/encounter/xp-preview-view.h"
#include "ui/widgets/follow.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/widgets.h"
#include "views/fight/encounter-menu.h"
#include "views/fight/prompts.h"
#include "views/fight/roster.h"
#include "views/fight/xp-preview.h"

struct _RushEncounterPane
{
  GtkBox parent_instance;

  RushDocument *document;
  GtkWidget *unclaimed;
  GtkWidget *unclaimed_title;
  GtkWidget *unclaimed_text;
  RushOfferBar *claims;
  GtkMenuButton *add;
  GtkWidget *start;
  GtkWidget *menu;
  GtkWidget *aftercare;
  gboolean is_ending;

  /* Each is built when it is first needed. */
  GtkWidget *sighting;
  GtkWidget *fight;
  GtkWidget *xp_preview;
};

G_DEFINE_FINAL_TYPE (RushEncounterPane, rush_encounter_pane, GTK_TYPE_BOX)

/* Returns @shown. @part may be NULL while that is FALSE. */
static gboolean
set_shown (GtkWidget *part, gboolean shown)
{
  if (part != NULL)
    gtk_widget_set_visible (part, shown);
  return shown;
}

/* This part shows an encounter that has treasure or experience to give, but no one to fight. */
static void
show_unclaimed (RushEncounterPane *self, const RushCampaign *campaign)
{
  g_autofree char *title = rush_roster_title (campaign);
  g_autofree char *text = rush_xp_preview_describe_unclaimed (campaign);
  g_autoptr (GPtrArray) claims = rush_xp_preview_list_claims ();

  rush_label_update (self->unclaimed_title, title);
  rush_label_update (self->unclaimed_text, text);
  rush_offer_bar_set (self->claims, claims);
}

/* The menu lists every prepared encounter, so it is made again only when it would differ. */
static void
show_menu (RushEncounterPane *self, const RushCampaign *campaign)
{
  const RushCampaign *old = g_object_get_data (G_OBJECT (self->menu), "campaign");
  g_autoptr (GPtrArray) offers = NULL;

  if (old != NULL && old->plans == campaign->plans && old->place == campaign->place
      && rush_rules_are_same (&old->rules, &campaign->rules))
    return;
  g_object_set_data_full (G_OBJECT (self->menu), "campaign", rush_record_ref (campaign),
                          rush_record_unref);
  offers = rush_encounter_menu_list (campaign);
  rush_offer_bar_set (RUSH_OFFER_BAR (self->menu), offers);
}

static void
update (RushEncounterPane *self)
{
  const RushCampaign *campaign = rush_document_get_campaign (self->document);
  const RushEncounter *encounter = campaign->encounter;
  gboolean is_on = rush_encounter_is_active (encounter);
  gboolean has_fight = is_on || encounter->monsters->len > 0;
  gboolean has_unclaimed = !is_on && rush_encounter_can_end (encounter);

  self->is_ending = self->is_ending && is_on;

  if (encounter->sighted->len > 0 && self->sighting == NULL)
    gtk_box_prepend (GTK_BOX (self), self->sighting = g_object_new (RUSH_TYPE_SIGHTING, NULL));
  if (has_fight && self->fight == NULL)
    gtk_box_append (GTK_BOX (self), self->fight = rush_fight_view_new (self->document));
  if (self->is_ending && self->xp_preview == NULL)
    gtk_box_append (GTK_BOX (self),
                    self->xp_preview = g_object_new (RUSH_TYPE_XP_PREVIEW_VIEW, NULL));

  if (set_shown (self->start, !is_on && encounter->sighted->len == 0))
    {
      g_autoptr (GPtrArray) aftercare = rush_fight_list_aftercare (campaign);

      show_menu (self, campaign);
      rush_offer_bar_set (RUSH_OFFER_BAR (self->aftercare), aftercare);
    }
  if (set_shown (self->sighting, encounter->sighted->len > 0))
    rush_sighting_show (RUSH_SIGHTING (self->sighting), encounter);
  if (set_shown (self->unclaimed, has_unclaimed))
    show_unclaimed (self, campaign);
  if (set_shown (self->fight, has_fight && !self->is_ending))
    rush_fight_view_update (RUSH_FIGHT_VIEW (self->fight));
  if (set_shown (self->xp_preview, self->is_ending))
    rush_xp_preview_view_show (RUSH_XP_PREVIEW_VIEW (self->xp_preview), campaign);
}

static gboolean
rush_encounter_pane_grab_focus (GtkWidget *widget)
{
  GtkWidget *fight = RUSH_ENCOUNTER_PANE (widget)->fight;

  if (fight != NULL && gtk_widget_get_visible (fight))
    return gtk_widget_grab_focus (fight);
  return rush_widget_focus_first_child (widget);
}

static void
on_ending (GtkWidget *widget, const char *action, GVariant *is_ending)
{
  RUSH_ENCOUNTER_PANE (widget)->is_ending = g_variant_get_boolean (is_ending);
  update (RUSH_ENCOUNTER_PANE (widget));
  gtk_widget_grab_focus (widget);
}

static void
rush_encounter_pane_class_init (RushEncounterPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = rush_encounter_pane_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "encounter");
  gtk_widget_class_install_action (widget_class, "encounter.ending", "b", on_ending);
  g_type_ensure (RUSH_TYPE_OFFER_BAR);
  RUSH_SET_TEMPLATE (widget_class, "play/encounter/encounter-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, RushEncounterPane, unclaimed);
  gtk_widget_class_bind_template_child (widget_class, RushEncounterPane, unclaimed_title);
  gtk_widget_class_bind_template_child (widget_class, RushEncounterPane, unclaimed_text);
  gtk_widget_class_bind_template_child (widget_class, RushEncounterPane, claims);
  gtk_widget_class_bind_template_child (widget_class, RushEncounterPane, start);
  gtk_widget_class_bind_template_child (widget_class, RushEncounterPane, add);
  gtk_widget_class_bind_template_child (widget_class, RushEncounterPane, menu);
  gtk_widget_class_bind_template_child (widget_class, RushEncounterPane, aftercare);
}

static void
rush_encounter_pane_init (RushEncounterPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rush_encounter_pane_new (RushDocument *document)
{
  RushEncounterPane *self = g_object_new (RUSH_TYPE_ENCOUNTER_PANE, NULL);

  self->document = document;
  rush_spawn_popover_attach (self->add, document);
  rush_widget_follow (self, document, G_CALLBACK (update));
  return GTK_WIDGET (self);
}

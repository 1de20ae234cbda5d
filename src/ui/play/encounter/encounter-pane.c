#include "ui/play/encounter/encounter-pane.h"

#include <glib/gi18n.h>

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

#define MOST_UNCLAIMED_HEIGHT 160

struct _RushEncounterPane
{
  GtkBox parent_instance;

  RushDocument *document;
  GtkWidget *start;
  GtkWidget *starts;
  GtkWidget *aftercare;
  gboolean is_ending;

  /* Each is built when it is first needed. */
  GtkWidget *sighting;
  GtkWidget *unclaimed;
  GtkWidget *unclaimed_title;
  GtkWidget *unclaimed_text;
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
build_unclaimed (RushEncounterPane *self)
{
  g_autoptr (GPtrArray) offers = rush_xp_preview_list_claims ();
  GtkWidget *claims = rush_offer_bar_new ();
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                      "max-content-height", MOST_UNCLAIMED_HEIGHT, NULL);

  self->unclaimed = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->unclaimed_title = rush_label_new (NULL, "card-title");
  self->unclaimed_text = rush_paragraph_new (NULL, "small");
  gtk_label_set_ellipsize (GTK_LABEL (self->unclaimed_title), PANGO_ELLIPSIZE_END);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), self->unclaimed_text);
  gtk_widget_add_css_class (self->unclaimed, "unclaimed");
  gtk_widget_add_css_class (claims, "buttons");
  rush_offer_bar_set (RUSH_OFFER_BAR (claims), offers);
  gtk_box_append (GTK_BOX (self->unclaimed), self->unclaimed_title);
  gtk_box_append (GTK_BOX (self->unclaimed), scroller);
  gtk_box_append (GTK_BOX (self->unclaimed), claims);
  gtk_box_insert_child_after (GTK_BOX (self), self->unclaimed,
                              gtk_widget_get_prev_sibling (self->start));
}

static void
show_unclaimed (RushEncounterPane *self, const RushCampaign *campaign)
{
  g_autofree char *title = rush_roster_title (campaign);
  g_autofree char *text = rush_xp_preview_describe_unclaimed (campaign);

  rush_label_update (self->unclaimed_title, title);
  rush_label_update (self->unclaimed_text, text);
}

/* The menu lists every prepared encounter, so it is made again only when it would differ. */
static void
show_starts (RushEncounterPane *self, const RushCampaign *campaign)
{
  const RushCampaign *old = g_object_get_data (G_OBJECT (self->starts), "campaign");
  g_autoptr (GPtrArray) starts = NULL;

  if (old != NULL && old->plans == campaign->plans && old->place == campaign->place
      && rush_rules_are_same (&old->rules, &campaign->rules))
    return;
  g_object_set_data_full (G_OBJECT (self->starts), "campaign", rush_record_ref (campaign),
                          rush_record_unref);
  starts = rush_encounter_menu_list (campaign);
  rush_offer_bar_set (RUSH_OFFER_BAR (self->starts), starts);
}

static void
update (RushEncounterPane *self)
{
  const RushCampaign *campaign = rush_document_get_campaign (self->document);
  const RushEncounter *encounter = campaign->encounter;
  gboolean is_on = rush_encounter_is_on (encounter);
  gboolean has_fight = is_on || encounter->monsters->len > 0;
  gboolean has_unclaimed = !is_on && rush_encounter_is_open (encounter);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->is_ending = self->is_ending && is_on;

  if (encounter->sighted->len > 0 && self->sighting == NULL)
    gtk_box_prepend (GTK_BOX (self), self->sighting = g_object_new (RUSH_TYPE_SIGHTING, NULL));
  if (has_unclaimed && self->unclaimed == NULL)
    build_unclaimed (self);
  if (has_fight && self->fight == NULL)
    gtk_box_append (GTK_BOX (self), self->fight = rush_fight_view_new (self->document));
  if (self->is_ending && self->xp_preview == NULL)
    gtk_box_append (GTK_BOX (self),
                    self->xp_preview = g_object_new (RUSH_TYPE_XP_PREVIEW_VIEW, NULL));

  if (set_shown (self->start, !is_on && encounter->sighted->len == 0))
    {
      g_autoptr (GPtrArray) aftercare = rush_fight_list_aftercare (campaign);

      show_starts (self, campaign);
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
rush_encounter_pane_finalize (GObject *object)
{
  g_object_unref (RUSH_ENCOUNTER_PANE (object)->document);

  G_OBJECT_CLASS (rush_encounter_pane_parent_class)->finalize (object);
}

static void
rush_encounter_pane_class_init (RushEncounterPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_encounter_pane_finalize;
  widget_class->grab_focus = rush_encounter_pane_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "encounter");
  gtk_widget_class_install_action (widget_class, "encounter.ending", "b", on_ending);
}

static void
rush_encounter_pane_init (RushEncounterPane *self)
{
}

static void
build_start (RushEncounterPane *self)
{
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *heading = rush_label_new (_ ("Encounter"), "pane-heading");
  GtkWidget *add = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add Monsters"), NULL);

  gtk_widget_set_hexpand (heading, TRUE);
  gtk_widget_add_css_class (add, "compact");
  rush_spawn_popover_attach (GTK_MENU_BUTTON (add), self->document);
  gtk_box_append (GTK_BOX (top), heading);
  gtk_box_append (GTK_BOX (top), add);

  self->starts = rush_offer_bar_new ();
  self->aftercare = rush_offer_bar_new ();
  gtk_widget_add_css_class (self->starts, "buttons");
  gtk_widget_add_css_class (self->aftercare, "buttons");

  self->start = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (self->start, "start");
  gtk_box_append (GTK_BOX (self->start), top);
  gtk_box_append (
      GTK_BOX (self->start),
      rush_paragraph_new (_ ("All is quiet. Add monsters, or roll what comes:"), "small faded"));
  gtk_box_append (GTK_BOX (self->start), self->starts);
  gtk_box_append (GTK_BOX (self->start), self->aftercare);
  gtk_box_append (GTK_BOX (self), self->start);
}

GtkWidget *
rush_encounter_pane_new (RushDocument *document)
{
  RushEncounterPane *self =
      g_object_new (RUSH_TYPE_ENCOUNTER_PANE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->document = g_object_ref (document);
  build_start (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}

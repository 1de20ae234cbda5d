#include "ui/play/log/dice-box.h"

#include <glib/gi18n.h>

#include "base/dice/odds.h"
#include "ui/widgets/card-body.h"
#include "ui/widgets/widgets.h"
#include "views/cards/cards.h"

#define MOST_BREAKDOWN_CHARACTERS 120

static const char *const usual_dice[] = { "d4",  "d6",  "2d6", "3d6", "d8",
                                          "d10", "d12", "d20", "d100" };

struct _RushDiceBox
{
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkWidget *roll_button;
  GtkBox *buttons;
  GtkLabel *result;
  GtkLabel *breakdown;
  RushCardBody *odds;

  RushDocument *document;
  RushDice *dice; /* NULL while the entry holds none */
};

G_DEFINE_FINAL_TYPE (RushDiceBox, rush_dice_box, GTK_TYPE_POPOVER)

static char *
summarize (const RushDice *dice, const RushOdds *odds)
{
  if (rush_dice_is_chance (dice))
    /* xgettext:c-format */
    return g_strdup_printf (_ ("Comes up %.4g%% of the time."), 100 * rush_odds_exactly (odds, 1));
  return g_strdup_printf (_ ("From %d to %d, and %.2f on average."), rush_dice_min (dice),
                          rush_dice_max (dice), odds->mean);
}

static void
add_percentage (RushBlock *table, double chance)
{
  g_autofree char *text =
      chance < 0.0005 ? g_strdup_printf ("<%.1f%%", 0.1) : g_strdup_printf ("%.1f%%", 100 * chance);

  rush_block_add_cell (table, text);
}

/* Adds the plot of the odds, and a table of the same chances as numbers. */
static void
add_odds (RushCard *card, const RushDice *dice)
{
  const char *const titles[] = { _ ("Total"), _ ("Exactly"), _ ("At least") };
  const RushBlock *plot;
  RushBlock *table;

  rush_card_add_odds (card, NULL, dice);
  plot = card->blocks->pdata[card->blocks->len - 1];
  table = rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    rush_block_add_heading (table, &(RushHeading){ titles[i], .align = RUSH_ALIGN_NUMBERS });
  for (guint i = 0; i < plot->bars->len; i++)
    {
      const RushBar *bar = &g_array_index (plot->bars, RushBar, i);

      rush_block_add_cell (table, bar->label);
      add_percentage (table, bar->chance);
      add_percentage (table, bar->at_least);
    }
}

static void
show_odds (RushDiceBox *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (RushCard) card = rush_card_new (_ ("Odds"), NULL, NULL);
  g_autoptr (RushOdds) odds = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;

  g_clear_pointer (&self->dice, rush_dice_unref);
  if (*text != '\0')
    self->dice = rush_dice_parse (text, &error);
  if (self->dice != NULL)
    odds = rush_odds_new (self->dice, &error);

  if (odds != NULL)
    summary = summarize (self->dice, odds);
  else
    summary = g_strdup (
        error != NULL ? error->message
                      : _ ("Click a die to roll it, or type any dice to see their exact odds."));
  rush_card_add (card, RUSH_BLOCK_PARAGRAPH, NULL, summary);
  if (odds != NULL && !rush_dice_is_chance (self->dice))
    add_odds (card, self->dice);

  rush_card_body_set_card (self->odds, card);
  gtk_widget_set_sensitive (self->roll_button, self->dice != NULL);
}

static void
roll (RushDiceBox *self)
{
  const RushLogEntry *before = rush_document_get_campaign (self->document)->log;
  const RushLogEntry *entry;
  g_autofree char *breakdown = NULL;

  if (self->dice == NULL)
    return;
  rush_widget_run (self, "%s", rush_dice_to_string (self->dice));

  entry = rush_document_get_campaign (self->document)->log;
  if (entry == before)
    return;
  breakdown = rush_text_shorten (entry->breakdown, MOST_BREAKDOWN_CHARACTERS);
  gtk_label_set_text (self->result, entry->text);
  gtk_label_set_text (self->breakdown, breakdown);
}

static void
on_die_clicked (RushDiceBox *self, GtkButton *button)
{
  gtk_editable_set_text (self->entry, gtk_button_get_label (button));
  roll (self);
}

static void
rush_dice_box_finalize (GObject *object)
{
  RushDiceBox *self = RUSH_DICE_BOX (object);

  g_clear_pointer (&self->dice, rush_dice_unref);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (rush_dice_box_parent_class)->finalize (object);
}

static void
rush_dice_box_class_init (RushDiceBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_dice_box_finalize;

  g_type_ensure (RUSH_TYPE_CARD_BODY);
  RUSH_SET_TEMPLATE (widget_class, "play/log/dice-box.ui");
  gtk_widget_class_bind_template_child (widget_class, RushDiceBox, entry);
  gtk_widget_class_bind_template_child (widget_class, RushDiceBox, roll_button);
  gtk_widget_class_bind_template_child (widget_class, RushDiceBox, buttons);
  gtk_widget_class_bind_template_child (widget_class, RushDiceBox, result);
  gtk_widget_class_bind_template_child (widget_class, RushDiceBox, breakdown);
  gtk_widget_class_bind_template_child (widget_class, RushDiceBox, odds);
  gtk_widget_class_bind_template_callback (widget_class, show_odds);
  gtk_widget_class_bind_template_callback (widget_class, roll);
}

static void
rush_dice_box_init (RushDiceBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (usual_dice); i++)
    {
      GtkWidget *button = gtk_button_new_with_label (usual_dice[i]);

      gtk_widget_add_css_class (button, "compact");
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_die_clicked), self);
      gtk_box_append (self->buttons, button);
    }
  show_odds (self);
}

GtkWidget *
rush_dice_box_new (RushDocument *document)
{
  RushDiceBox *self = g_object_new (RUSH_TYPE_DICE_BOX, NULL);

  self->document = g_object_ref (document);
  return GTK_WIDGET (self);
}

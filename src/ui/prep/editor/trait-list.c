#include "ui/prep/editor/trait-list.h"

#include <glib/gi18n.h>

#include "ui/prep/editor/fields.h"
#include "ui/prep/editor/record-rows.h"
#include "ui/widgets/widgets.h"

static const struct
{
  const char *field;
  const char *caption;
  int width;
} parameters[] = {
  { "amount", N_ ("Amount"), 3 },
  { "bonus", N_ ("Bonus"), 3 },
  { "lasts", N_ ("Minutes"), 6 },
  { "against", N_ ("Against"), 8 },
};

typedef struct
{
  const RushEntry *ability;
  guint parameters; /* A bit for each that it takes */
} Choice;

typedef struct
{
  const RushRules *rules;
  GArray *choices;
} Menu;

typedef struct
{
  const Menu *menu;
  RushTrait *trait;
  GtkWidget *entries[G_N_ELEMENTS (parameters)];
} Row;

static guint
find_parameters (const RushTrait *trait)
{
  guint found = 0;

  for (guint i = 0; i < G_N_ELEMENTS (parameters); i++)
    {
      g_autofree char *value = rush_field_to_string (
          rush_record_type_find_field (&rush_trait_type, parameters[i].field), trait);

      found |= value != NULL ? 1U << i : 0;
    }
  return found;
}

/* Adds an ability to the menu if it is not there, and returns its index. */
static guint
add_choice (Menu *self, const char *id, guint its_parameters)
{
  const RushEntry *ability = rush_rulebook_find (self->rules->book, RUSH_KIND_ABILITY, id);
  guint place = 0;

  while (place < self->choices->len
         && g_array_index (self->choices, Choice, place).ability != ability)
    place++;
  if (ability == NULL)
    return 0;
  if (place == self->choices->len)
    g_array_append_vals (self->choices, &(Choice){ ability }, 1);
  g_array_index (self->choices, Choice, place).parameters |= its_parameters;
  return place;
}

static void
add_choices (Menu *self, const GPtrArray *traits)
{
  RUSH_EACH (const RushTrait, trait, traits)
    if (trait->table == NULL)
      add_choice (self, trait->id, find_parameters (trait));
}

static void
show_parameters (Row *self, guint shown)
{
  for (guint i = 0; i < G_N_ELEMENTS (parameters); i++)
    gtk_widget_set_visible (gtk_widget_get_parent (self->entries[i]), (shown >> i & 1) != 0);
}

static void
on_chosen (GtkDropDown *drop_down, GParamSpec *spec, Row *self)
{
  Choice choice =
      g_array_index (self->menu->choices, Choice, gtk_drop_down_get_selected (drop_down));

  rush_set_text (&self->trait->id, choice.ability->id);
  for (guint i = 0; i < G_N_ELEMENTS (parameters); i++)
    if ((choice.parameters >> i & 1) == 0)
      gtk_editable_set_text (GTK_EDITABLE (self->entries[i]), "");
  show_parameters (self, choice.parameters);
}

static GtkWidget *
row_new (gpointer record, gpointer data)
{
  Menu *menu = data;
  Row *self = g_new0 (Row, 1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *text = rush_field_entry_new (record, "text", _ ("The ability in your own words"), 0);
  GtkWidget *drop_down;
  guint place;

  self->menu = menu;
  self->trait = record;
  place = add_choice (menu, self->trait->id, find_parameters (record));
  for (guint i = 0; i < menu->choices->len; i++)
    gtk_string_list_append (titles,
                            rush_entry_title (g_array_index (menu->choices, Choice, i).ability));
  drop_down = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), place);
  gtk_widget_add_css_class (drop_down, "compact");
  rush_widget_set_label (drop_down, _ ("Ability"));
  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (on_chosen), self);
  gtk_box_append (GTK_BOX (box), drop_down);

  for (guint i = 0; i < G_N_ELEMENTS (parameters); i++)
    {
      self->entries[i] = rush_field_entry_new (record, parameters[i].field,
                                               _ (parameters[i].caption), parameters[i].width);
      gtk_box_append (GTK_BOX (box),
                      rush_captioned_new (_ (parameters[i].caption), self->entries[i],
                                          GTK_ORIENTATION_HORIZONTAL));
    }
  gtk_entry_set_placeholder_text (GTK_ENTRY (text), _ ("In your own words"));
  gtk_box_append (GTK_BOX (box), text);
  show_parameters (self, g_array_index (menu->choices, Choice, place).parameters);
  g_object_set_data_full (G_OBJECT (box), "row", self, g_free);
  return box;
}

static gpointer
trait_new (gpointer data)
{
  RushTrait *trait = rush_record_new (&rush_trait_type);

  trait->id = g_strdup ("special");
  return trait;
}

static void
free_menu (gpointer data)
{
  g_array_unref (((Menu *) data)->choices);
  g_free (data);
}

GtkWidget *
rush_trait_list_new (const RushRules *rules, GPtrArray *traits, gboolean of_attack)
{
  static const RushListKind kinds[] = {
    { N_ ("Add A_bility"), N_ ("Remove this ability"), trait_new, row_new },
    { N_ ("Add Effect of a Hit"), N_ ("Remove this effect"), trait_new, row_new },
  };
  const GPtrArray *monsters = rush_rulebook_list (rules->book, RUSH_KIND_MONSTER);
  Menu *menu = g_new (Menu, 1);
  GtkWidget *list;

  *menu = (Menu){ rules, g_array_new (FALSE, FALSE, sizeof (Choice)) };
  add_choice (menu, "special", 0);
  RUSH_EACH (const RushMonster, monster, monsters)
    {
      if (!of_attack)
        add_choices (menu, monster->entry.traits);
      RUSH_EACH (const RushAttack, attack, monster->attacks)
        if (of_attack)
          add_choices (menu, attack->traits);
    }

  list = rush_record_rows_new (&kinds[of_attack], traits, menu);
  g_object_set_data_full (G_OBJECT (list), "menu", menu, free_menu);
  return list;
}

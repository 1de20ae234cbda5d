#include "views/party/class-choices.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "play/party.h"
#include "rules/creature/breakdown.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/hit-points.h"

const RushDice *
rush_rules_score_dice (const RushRules *rules)
{
  return rush_rules_dice (rules,
                          rush_rules_is (rules, "heroes", "4d6") ? "hero-dice" : "attribute-dice");
}

const char *
rush_rules_hired_class (const RushRules *rules)
{
  RUSH_EACH (const RushEntry, class, rush_rulebook_list (rules->book, RUSH_KIND_CLASS))
    if (rush_traits_find (class->traits, "hired") != NULL)
      return class->id;
  return NULL;
}

GStrv
rush_rules_list_class_choices (const RushRules *rules)
{
  g_autoptr (GPtrArray) classes = g_ptr_array_new ();
  GStrv class_choices = g_new0 (char *, 1);

  RUSH_EACH (RushEntry, class, rush_rulebook_list (rules->book, RUSH_KIND_CLASS))
    if (!class->hidden && rush_rules_allow (rules, class->when)
        && rush_traits_find (class->traits, "hired") == NULL)
      g_ptr_array_add (classes, class);
  g_ptr_array_sort (classes, rush_entries_compare);
  RUSH_EACH (const RushEntry, class, classes)
    rush_words_add (&class_choices, class->id);

  RUSH_EACH (const RushRace, race, rush_rulebook_list (rules->book, RUSH_KIND_RACE))
    RUSH_EACH (const RushCombines, combines, race->combines)
      {
        g_autofree char *ids =
            combines->classes != NULL ? g_strjoinv ("/", combines->classes) : NULL;

        if (ids != NULL)
          rush_words_add (&class_choices, ids);
      }
  return class_choices;
}

char *
rush_class_choice_title (const RushRules *rules, const char *class_choice)
{
  g_auto (GStrv) ids = g_strsplit (class_choice, "/", -1);
  GString *title = g_string_new (NULL);

  for (GStrv id = ids; *id != NULL; id++)
    g_string_append_printf (title, "%s%s", id > ids ? " / " : "",
                            rush_class_level_title (rules, &(RushClassLevel){ .class_id = *id }));
  return g_string_free (title, FALSE);
}

char *
rush_creature_describe_class_choice (const RushRules *rules, const RushCreature *creature)
{
  const RushClass *class =
      creature->class_levels->len == 1
          ? rush_class_level_class (rules, rush_creature_class_level (creature))
          : NULL;
  g_autofree char *about =
      class != NULL && class->entry.paragraphs->len > 0
          ? rush_rules_paragraph (rules, &class->entry, class->entry.paragraphs->pdata[0])
          : g_strdup ("");
  g_autofree char *dice = rush_creature_describe_hit_dice (rules, creature);
  g_autoptr (GString) primes = g_string_new (NULL);
  RushAttribute attribute;

  for (GStrv prime = class != NULL ? class->prime : NULL; prime != NULL && *prime != NULL; prime++)
    if (rush_attribute_parse (*prime, &attribute))
      rush_breakdown_note (primes, "%s", rush_attribute_title (attribute));
  return g_strchug (primes->len > 0 ? g_strdup_printf (_ ("%s Prime: %s. Hit dice: %s."), about,
                                                       primes->str, dice)
                                    : g_strdup_printf (_ ("%s Hit dice: %s."), about, dice));
}

char *
rush_campaign_pick_name (const RushCampaign *campaign, RushRoller *roller)
{
  const RushTable *table = rush_rules_table (&campaign->rules, "names");
  g_autoptr (GHashTable) taken = rush_campaign_list_names (campaign, NULL);
  guint n_names = table != NULL ? table->rows->len : 0;
  guint first = n_names > 0 ? rush_roller_pick (roller, (int) n_names) : 0;

  for (guint i = 0;; i++)
    {
      g_autofree char *name =
          i < n_names ? g_strdup (rush_row_written_name (table->rows->pdata[(first + i) % n_names]))
                      : g_strdup_printf ("Stranger %u", i - n_names + 1);
      g_autofree char *folded = g_utf8_casefold (name, -1);

      if (*name != '\0' && !g_hash_table_contains (taken, folded))
        return g_steal_pointer (&name);
    }
}

#include "campaign/fight/ways.h"

#include <glib/gi18n.h>

#include "campaign/cards.h"
#include "rules/being/gear.h"
#include "rules/fight/fight.h"

static void
way_free (gpointer data)
{
  g_free (((RushWay *) data)->label);
  g_free (data);
}

static void
add_way (GPtrArray *ways, RushWay way)
{
  g_ptr_array_add (ways, g_memdup2 (&way, sizeof way));
}

static char *
describe_strike (const char *title, const RushStrike *strike)
{
  g_autofree char *damage = rush_strike_describe_damage (strike);

  return g_strdup_printf ("%s (%s)", title, damage);
}

static void
add_weapon (GPtrArray *ways, const RushRules *rules, const RushBeing *being, guint index)
{
  const RushItem *weapon = g_ptr_array_index (being->items, index);
  g_autofree char *title = rush_item_title (rules, weapon);
  RushFigures figures;

  rush_figures_init (&figures, rules, being, weapon);
  add_way (ways, (RushWay){ RUSH_WAY_ONE, describe_strike (title, &figures.strikes[0]), weapon,
                            (int) index + 1 });
}

static void
add_all_attacks (GPtrArray *ways, int count)
{
  add_way (ways, (RushWay){ RUSH_WAY_ALL,
                            g_strdup_printf (ngettext ("All %d attack", "All %d attacks", count),
                                             count) });
}

GPtrArray *
rush_being_list_ways (const RushRules *rules, const RushBeing *being)
{
  GPtrArray *ways = g_ptr_array_new_with_free_func (way_free);
  const RushItem *wielded = rush_being_weapon (rules, being);
  gboolean by_nature =
      wielded == NULL && being->monster != NULL && being->monster->attacks->len > 0;
  RushFigures figures;
  RushStrike stab;
  guint index;
  int count;

  rush_figures_init (&figures, rules, being, NULL);
  count = rush_fight_count_attacks (&figures, NULL);
  stab = figures.strikes[0];

  /* The referee rolls all of a monster's attacks at once, and a player one at a time. */
  if (by_nature && count > 1)
    add_all_attacks (ways, count);
  if (by_nature)
    {
      RUSH_EACH (const RushAttack, attack, being->monster->attacks)
        add_way (ways,
                 (RushWay){ RUSH_WAY_ONE, rush_attack_describe (rules, being->monster, attack),
                            attack, (int) (being->items->len + attack_index + 1) });
    }
  else if (g_ptr_array_find (being->items, wielded, &index))
    add_weapon (ways, rules, being, index);
  else
    add_way (ways, (RushWay){ RUSH_WAY_ONE, describe_strike (_ ("Attack"), &figures.strikes[0]) });

  RUSH_EACH (const RushItem, item, being->items)
    if (item != wielded && rush_item_is_weapon (rules, item))
      add_weapon (ways, rules, being, item_index);
  if (rush_strike_backstab (&stab, rules, being))
    add_way (ways, (RushWay){ RUSH_WAY_BACKSTAB, describe_strike (_ ("Backstab"), &stab) });
  if (!by_nature && MAX (count, figures.cleaves) > 1)
    add_way (ways, (RushWay){ RUSH_WAY_ALL, g_strdup (_ ("All attacks left")) });
  return ways;
}

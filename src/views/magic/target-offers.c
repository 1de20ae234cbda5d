#include "views/magic/target-offers.h"

#include <glib/gi18n.h>

/* The referee types the names of any more than this. */
#define MOST_OFFERED 12

/* Offers the whole side that the spell is meant for, and each group of foes if there are
 * several. */
static void
add_crowds (GPtrArray *offers, const RushTargeting *targeting, const RushCampaign *campaign,
            const char *start, const char *options)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  if (rush_creature_is_friend (targeting->caster) != targeting->casting->hostile)
    {
      rush_offers_add (offers, RUSH_TONE_MAGIC, _ ("The party"), NULL, "%s party%s", start,
                       options);
      return;
    }
  rush_offers_add (offers, RUSH_TONE_MAGIC, _ ("All foes"), NULL, "%s monsters%s", start, options);
  RUSH_EACH (RushGroup, group, campaign->encounter->groups)
    RUSH_EACH (const RushCreature, monster, campaign->encounter->monsters)
      if (monster->group == group->id && groups->len < MOST_OFFERED
          && rush_targeting_is_likely (targeting, monster))
        {
          g_ptr_array_add (groups, group);
          break;
        }
  RUSH_EACH (const RushGroup, group, groups)
    if (groups->len > 1)
      {
        /* Translators: a sort of monster, such as Orc. */
        g_autofree char *label = g_strdup_printf (_ ("Every %s"), group->name);

        rush_offers_add (offers, RUSH_TONE_MAGIC, label, NULL, "%s #%d%s", start, group->id,
                         options);
      }
}

void
rush_offers_add_targets (GPtrArray *offers, const RushCampaign *campaign,
                         const RushCreature *caster, const RushSpell *spell,
                         const RushCasting *casting, const char *options)
{
  RushTargeting targeting = { &campaign->rules, caster, spell, casting };
  g_autoptr (GPtrArray) likely = rush_targeting_list_likely (&targeting, campaign, MOST_OFFERED);
  g_autofree char *start = g_strdup_printf ("cast #%d %s", caster->id, spell->entry.id);
  gboolean is_wide = casting->kind != RUSH_CASTING_OTHER && casting->kind != RUSH_CASTING_HEALS
                     && casting->kind != RUSH_CASTING_INFLICTS
                     && (casting->kind != RUSH_CASTING_MISSILE || casting->times > 1);

  if (is_wide && likely->len > 1)
    add_crowds (offers, &targeting, campaign, start, options);
  RUSH_EACH (const RushCreature, creature, likely)
    if (casting->kind != RUSH_CASTING_SLEEPS || likely->len == 1)
      {
        g_autofree char *hp = g_strdup_printf (_ ("%d of %d HP"), creature->hp, creature->hp_max);

        rush_offers_add (offers, RUSH_TONE_MAGIC, creature->name, hp, "%s #%d%s", start,
                         creature->id, options);
      }
  if (likely->len == 0)
    rush_offers_add (offers, RUSH_TONE_MAGIC, _ ("Cast"), NULL, "%s%s", start, options);

  /* Options end a line, so targets cannot be typed after them. */
  if (*options == '\0' && rush_spell_takes_targets (targeting.rules, spell))
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Others…"), _ ("Type the targets"), "%s ", start);
}

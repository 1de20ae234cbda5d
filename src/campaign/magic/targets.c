#include "campaign/magic/targets.h"

#include <glib/gi18n.h>

#include "rules/being/spellcraft.h"
#include "rules/being/traits.h"
#include "rules/words.h"

/* Any more are typed. */
#define MOST_OFFERED 12

typedef struct
{
  const RushRules *rules;
  const RushBeing *caster;
  const RushSpell *spell;
  const RushCasting *casting;
} Aim;

static gboolean
has_trait (const Aim *aim, const char *id)
{
  return rush_spell_trait (aim->rules, aim->spell, id) != NULL;
}

static gboolean
is_boon (const Aim *aim)
{
  return aim->casting->kind != RUSH_CASTING_OTHER ? !aim->casting->hostile
                                                  : has_trait (aim, "cures");
}

gboolean
rush_spell_is_aimed (const RushRules *rules, const RushSpell *spell)
{
  static const char *const ids[] = { "heals",    "harms", "missile", "sleeps", "holds",
                                     "inflicts", "cures", "raises",  "wish" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (rush_spell_trait (rules, spell, ids[i]) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
has_ailment (const Aim *aim, const RushBeing *being)
{
  const RushTrait *cures = rush_spell_trait (aim->rules, aim->spell, "cures");

  RUSH_EACH (const RushCondition, condition, being->conditions)
    if (cures != NULL && condition->id != NULL && rush_words_has (cures->against, condition->id))
      return TRUE;
  return FALSE;
}

static gboolean
is_of_its_kind (const Aim *aim, const RushBeing *being)
{
  GStrv kinds = aim->casting->kinds;

  return kinds == NULL
         || (being->monster != NULL ? rush_words_overlap (being->monster->kinds, kinds)
                                    : rush_words_has (kinds, "person"));
}

static gboolean
is_likely (const Aim *aim, const RushBeing *being)
{
  if ((rush_being_is_friend (being) == rush_being_is_friend (aim->caster)) == aim->casting->hostile)
    return FALSE;
  if (aim->casting->kind == RUSH_CASTING_OTHER)
    return (being->dead ? has_trait (aim, "raises") && !being->consumed : has_ailment (aim, being))
           || ((being->dead || being->doomed_at != 0) && has_trait (aim, "wish"));
  return !being->dead && is_of_its_kind (aim, being) && !rush_being_is_gone (aim->rules, being)
         && (aim->casting->kind != RUSH_CASTING_HEALS || being->hp < being->hp_max);
}

static GPtrArray *
list_likely (const Aim *aim, const RushCampaign *campaign, guint most)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (campaign);
  GPtrArray *likely = g_ptr_array_new ();

  RUSH_EACH (RushBeing, being, beings)
    if (likely->len < most && is_likely (aim, being))
      g_ptr_array_add (likely, being);
  return likely;
}

GPtrArray *
rush_targets_suggest (const RushCampaign *campaign, RushBeing *caster, const RushSpell *spell,
                      const RushCasting *casting)
{
  Aim aim = { &campaign->rules, caster, spell, casting };
  GPtrArray *targets =
      list_likely (&aim, campaign, casting->kind == RUSH_CASTING_SLEEPS ? G_MAXUINT : 0);

  if (is_boon (&aim))
    g_ptr_array_add (targets, caster);
  return targets;
}

/* Everyone on the side that it is meant for, and each group of foes if there are several. */
static void
add_crowds (GPtrArray *offers, const Aim *aim, const RushCampaign *campaign, const char *start,
            const char *options)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  if (rush_being_is_friend (aim->caster) != aim->casting->hostile)
    {
      rush_offers_add (offers, RUSH_TONE_MAGIC, _ ("The party"), NULL, "%s party%s", start,
                       options);
      return;
    }
  rush_offers_add (offers, RUSH_TONE_MAGIC, _ ("All foes"), NULL, "%s monsters%s", start, options);
  RUSH_EACH (RushGroup, group, campaign->encounter->groups)
    RUSH_EACH (const RushBeing, monster, campaign->encounter->monsters)
      if (monster->group == group->id && groups->len < MOST_OFFERED && is_likely (aim, monster))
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
rush_offers_add_targets (GPtrArray *offers, const RushCampaign *campaign, const RushBeing *caster,
                         const RushSpell *spell, const RushCasting *casting, const char *options)
{
  Aim aim = { &campaign->rules, caster, spell, casting };
  g_autoptr (GPtrArray) likely = list_likely (&aim, campaign, MOST_OFFERED);
  g_autofree char *start = g_strdup_printf ("cast #%d %s", caster->id, spell->entry.id);
  gboolean is_wide = casting->kind != RUSH_CASTING_OTHER && casting->kind != RUSH_CASTING_HEALS
                     && casting->kind != RUSH_CASTING_INFLICTS
                     && (casting->kind != RUSH_CASTING_MISSILE || casting->times > 1);

  if (is_wide && likely->len > 1)
    add_crowds (offers, &aim, campaign, start, options);
  RUSH_EACH (const RushBeing, being, likely)
    if (casting->kind != RUSH_CASTING_SLEEPS || likely->len == 1)
      {
        g_autofree char *hp = g_strdup_printf (_ ("%d of %d HP"), being->hp, being->hp_max);

        rush_offers_add (offers, RUSH_TONE_MAGIC, being->name, hp, "%s #%d%s", start, being->id,
                         options);
      }
  if (likely->len == 0)
    rush_offers_add (offers, RUSH_TONE_MAGIC, _ ("Cast"), NULL, "%s%s", start, options);

  /* Options end a line, so targets cannot be typed after them. */
  if (*options == '\0' && rush_spell_is_aimed (aim.rules, spell))
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Others…"), _ ("Type the targets"), "%s ", start);
}

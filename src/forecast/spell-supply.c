#include "forecast/spell-supply.h"

#include <string.h>

#include "base/words.h"
#include "rules/creature/ready-spells.h"
#include "rules/creature/spellcasting.h"

static gboolean
can_be_played (const RushCasting *casting)
{
  return casting->kind != RUSH_CASTING_OTHER
         && (casting->kind != RUSH_CASTING_INFLICTS || casting->state != 0);
}

/* Spells that need no preparing share the slots of their level. */
static int
find_shared_stock (const RushSpellSupply *self, const RushSpell *spell)
{
  for (guint i = 0; i < self->spells->len; i++)
    {
      const RushReadySpell *other = &g_array_index (self->spells, RushReadySpell, i);

      if (other->place == RUSH_SPELL_IN_MIND && other->spell->level == spell->level
          && g_str_equal (other->spell->list, spell->list))
        return other->stock;
    }
  return self->n_stocks;
}

static void
add_spell (RushSpellSupply *self, const RushRules *rules, const RushCreature *creature,
           const RushSpellcasting *spellcasting, RushReadySpell ready)
{
  const RushSpell *spell = ready.spell;
  gboolean is_in_mind = ready.place == RUSH_SPELL_IN_MIND;
  gboolean takes_slot = is_in_mind && rush_spellcasting_is_unprepared (spellcasting, creature);

  ready.stock = takes_slot ? find_shared_stock (self, spell) : self->n_stocks;
  rush_casting_init (&ready.casting, rules, spell, creature, spellcasting->level, NULL);
  if (!can_be_played (&ready.casting) || ready.stock == RUSH_MAX_STOCKS
      || (is_in_mind && rush_spellcasting_overcast (rules, spellcasting, spell).gap > 0))
    {
      rush_words_add (&self->left_out, rush_entry_title (&spell->entry));
      return;
    }

  if (ready.stock == self->n_stocks)
    self->stocks[self->n_stocks++] =
        takes_slot ? rush_spellcasting_count_ready (rules, spellcasting, creature, spell->level)
                   : rush_creature_count_spell (creature, spell->entry.id, ready.place, FALSE);
  g_array_append_val (self->spells, ready);
}

static int
highest_first (gconstpointer a, gconstpointer b)
{
  const RushReadySpell *one = a;
  const RushReadySpell *other = b;

  /* At one level, what takes a foe out of the fight comes before what only hurts it. */
  return one->spell->level != other->spell->level
             ? other->spell->level - one->spell->level
             : (other->casting.state != 0) - (one->casting.state != 0);
}

void
rush_spell_supply_init (RushSpellSupply *self, const RushRules *rules, const RushCreature *creature)
{
  g_autoptr (GPtrArray) spellcastings = rush_creature_list_spellcastings (rules, creature);

  *self = (RushSpellSupply){ g_array_new (FALSE, FALSE, sizeof (RushReadySpell)) };
  for (RushSpellPlace place = RUSH_SPELL_IN_MIND; place <= RUSH_SPELL_IN_VESSEL; place++)
    {
      g_autoptr (GPtrArray) spells = rush_creature_list_ready (rules, creature, place);

      RUSH_EACH (const RushSpell, spell, spells)
        add_spell (self, rules, creature, rush_spellcastings_find (spellcastings, spell->list),
                   (RushReadySpell){ .spell = spell, .place = place });
    }
  g_array_sort (self->spells, highest_first);
}

void
rush_spell_supply_clear (RushSpellSupply *self)
{
  g_array_unref (self->spells);
  g_strfreev (self->left_out);
}

const RushReadySpell *
rush_spell_supply_find (const RushSpellSupply *self, const RushReadySpell *other)
{
  for (guint i = 0; i < self->spells->len; i++)
    {
      const RushReadySpell *own = &g_array_index (self->spells, RushReadySpell, i);

      if (own->spell == other->spell && own->place == other->place)
        return own;
    }
  return NULL;
}

void
rush_spell_supply_carry_over (const RushSpellSupply *self, const RushSpellSupply *greater,
                              int *stocks)
{
  int left[RUSH_MAX_STOCKS] = { 0 };

  for (guint i = 0; i < greater->spells->len; i++)
    {
      const RushReadySpell *old = &g_array_index (greater->spells, RushReadySpell, i);
      const RushReadySpell *own = rush_spell_supply_find (self, old);
      int used = greater->stocks[old->stock] - stocks[old->stock];

      if (own != NULL)
        left[own->stock] = MAX (self->stocks[own->stock] - used, 0);
    }
  memcpy (stocks, left, self->n_stocks * sizeof (int));
}

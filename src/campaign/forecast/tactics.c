/* The choices that players and the referee would make. account.c says them in words. */
#include "campaign/forecast/skirmish.h"

/* A standing foe at random, of those against whom it has more than @made attacks; or NULL. */
static RushFighter *
pick_next_foe (RushSkirmish *skirmish, const RushFighter *fighter, int made)
{
  const RushFigures *figures = fighter->combatant.figures;
  RushFighter *const *foes = skirmish->standing[!fighter->camp];
  int n_foes = skirmish->n_standing[!fighter->camp];
  RushFighter *first = n_foes > 0 ? foes[rush_roller_pick (&skirmish->roller, n_foes)] : NULL;
  int count = 0;

  /* The first pick nearly always serves, and saves looking at them all. */
  if (first == NULL || made < rush_fight_count_attacks (figures, first->combatant.figures))
    return first;

  for (int i = 0; i < n_foes; i++)
    if (made < rush_fight_count_attacks (figures, foes[i]->combatant.figures))
      skirmish->targets[count++] = &foes[i]->combatant;
  return count > 0 ? (RushFighter *) skirmish->targets[rush_roller_pick (&skirmish->roller, count)]
                   : NULL;
}

static void
attack (RushSkirmish *skirmish, RushFighter *fighter)
{
  const RushFigures *figures = fighter->combatant.figures;
  const RushStrike *strike = figures->strikes; /* The first is never a spare one */
  int foes = !fighter->camp;
  RushFighter *target;

  if (skirmish->n_standing[foes] == 0)
    return;

  target =
      skirmish->standing[foes][rush_roller_pick (&skirmish->roller, skirmish->n_standing[foes])];
  for (int made = 1; target != NULL; made++)
    {
      if (rush_fight_attack (&skirmish->fight, &fighter->combatant, strike, &target->combatant, 0)
          && !rush_combatant_is_up (&target->combatant))
        rush_skirmish_settle (skirmish, target);
      if (made >= rush_fight_count_attacks (figures, target->combatant.figures))
        return;

      strike = rush_fight_nth_strike (figures, made);
      if ((target->combatant.state & RUSH_STATE_DEAD) != 0)
        target = pick_next_foe (skirmish, fighter, made);
    }
}

/* Lists as targets the standing foes, or with @casting those that it could affect. */
static int
list_foes (RushSkirmish *skirmish, const RushFighter *fighter, const RushCasting *casting)
{
  int count = 0;

  for (int i = 0; i < skirmish->n_standing[!fighter->camp]; i++)
    {
      RushCombatant *foe = &skirmish->standing[!fighter->camp][i]->combatant;

      if (casting == NULL || rush_casting_can_affect (casting, foe))
        skirmish->targets[count++] = foe;
    }
  return count;
}

/* Brings up to @wanted of the targets to the front, at random, and returns how many. */
static int
pick_targets (RushSkirmish *skirmish, int count, int wanted)
{
  wanted = CLAMP (wanted, MIN (count, 1), count);
  for (int i = 0; i < wanted; i++)
    {
      int chosen = i + rush_roller_pick (&skirmish->roller, count - i);
      RushCombatant *target = skirmish->targets[chosen];

      skirmish->targets[chosen] = skirmish->targets[i];
      skirmish->targets[i] = target;
    }
  return wanted;
}

static void
settle_targets (RushSkirmish *skirmish, int count)
{
  for (int i = 0; i < count; i++)
    rush_skirmish_settle (skirmish, (RushFighter *) skirmish->targets[i]);
}

static void
breathe (RushSkirmish *skirmish, RushFighter *fighter)
{
  const RushFight *fight = &skirmish->fight;
  const RushTrait *breath = fighter->combatant.figures->breath;
  int damage = rush_fight_roll_breath (fight, &fighter->combatant);
  int caught = rush_fight_roll (fight, skirmish->lineup->breath_catches);
  int count = pick_targets (skirmish, list_foes (skirmish, fighter, NULL), caught);

  fighter->breaths++;
  for (int i = 0; i < count; i++)
    rush_fight_blast (fight, skirmish->targets[i], damage, breath->against, breath->save,
                      skirmish->targets[i]->figures->saves[RUSH_PERIL_BREATH], "breath");
  settle_targets (skirmish, count);
}

/* The weakest type of standing foe that it may still try to turn; or -1. */
static int
choose_undead (const RushSkirmish *skirmish, const RushFighter *fighter)
{
  int weakest = skirmish->lineup->n_undead_types;

  if (fighter->mold->turnings == NULL || fighter->next_undead == weakest)
    return -1;
  for (int i = 0; i < skirmish->n_standing[!fighter->camp]; i++)
    {
      int type = skirmish->standing[!fighter->camp][i]->mold->undead_type;

      if (type >= fighter->next_undead)
        weakest = MIN (weakest, type);
    }
  return weakest < skirmish->lineup->n_undead_types
                 && g_array_index (fighter->mold->turnings, RushTurning, weakest).chance
                        != RUSH_TURN_NEVER
             ? weakest
             : -1;
}

static void
on_turned (const RushEvent *event, gpointer skirmish)
{
  if (event->kind == RUSH_EVENT_COMMANDED)
    rush_skirmish_change_camp (skirmish, (RushFighter *) event->subject);
  else if (event->kind == RUSH_EVENT_AFFLICTED && (event->subject->state & RUSH_STATE_GONE) != 0)
    ((RushFighter *) event->subject)->back_in = event->amount;
}

static gboolean
turn_undead (RushSkirmish *skirmish, RushFighter *fighter)
{
  int type = choose_undead (skirmish, fighter);
  RushFight watched = skirmish->fight;
  const RushTurning *turning;
  gboolean succeeded;
  int count = 0;

  if (type < 0)
    return FALSE;
  for (int i = 0; i < skirmish->n_standing[!fighter->camp]; i++)
    if (skirmish->standing[!fighter->camp][i]->mold->undead_type == type)
      skirmish->targets[count++] = &skirmish->standing[!fighter->camp][i]->combatant;

  turning = &g_array_index (fighter->mold->turnings, RushTurning, type);
  watched.sink = on_turned;
  watched.sink_data = skirmish;
  succeeded = rush_turning_attempt (turning, &watched, skirmish->targets, count);
  fighter->next_undead =
      succeeded && turning->limited ? type + 1 : skirmish->lineup->n_undead_types;
  settle_targets (skirmish, count);
  return TRUE;
}

/* Of those on its side who are down to half their hit points, the one with the fewest. */
static RushCombatant *
find_patient (RushSkirmish *skirmish, const RushFighter *healer, const RushCasting *casting)
{
  RushCombatant *worst = NULL;

  for (int i = 0; i < skirmish->n_fighters; i++)
    {
      RushCombatant *each = &skirmish->fighters[i].combatant;

      if (each->hp * 2 <= each->hp_max && skirmish->fighters[i].camp == healer->camp
          && (each->state & RUSH_STATE_GONE) == 0 && (worst == NULL || each->hp < worst->hp)
          && (each->figures->nature & (RUSH_NATURE_UNDEAD | RUSH_NATURE_INERT)) == 0
          && rush_casting_can_affect (casting, each))
        worst = each;
    }
  return worst;
}

/* Lists whom the spell could be cast on. */
static int
list_subjects (RushSkirmish *skirmish, const RushFighter *caster, const RushCasting *casting)
{
  if (casting->kind != RUSH_CASTING_HEALS)
    return list_foes (skirmish, caster, casting);
  skirmish->targets[0] = find_patient (skirmish, caster, casting);
  return skirmish->targets[0] != NULL;
}

static const RushReadySpell *
choose_spell (RushSkirmish *skirmish, const RushFighter *fighter)
{
  const GArray *spells = fighter->mold->repertoire.spells;

  for (guint i = 0; i < spells->len; i++)
    {
      const RushReadySpell *spell = &g_array_index (spells, RushReadySpell, i);

      if (fighter->stocks[spell->stock] > 0
          && list_subjects (skirmish, fighter, &spell->casting) > 0)
        return spell;
    }
  return NULL;
}

/* Returns whether it took the turn, as it does even if the spell is lost. */
static gboolean
cast (RushSkirmish *skirmish, RushFighter *fighter)
{
  const RushCasting *casting;
  int count;

  if (fighter->spell == NULL)
    return TRUE;
  if (fighter->combatant.hp < fighter->hp_when_declared)
    {
      fighter->stocks[fighter->spell->stock]--;
      return TRUE;
    }
  if (fighter->spell_in-- > 0)
    {
      fighter->deed = RUSH_DEED_CAST;
      return TRUE;
    }
  casting = &fighter->spell->casting;
  count = list_subjects (skirmish, fighter, casting);
  if (count == 0)
    return FALSE;

  if (casting->kind == RUSH_CASTING_HARMS)
    count = pick_targets (skirmish, count,
                          rush_fight_roll (&skirmish->fight, skirmish->lineup->blast_catches));
  else if (casting->kind == RUSH_CASTING_MISSILE || casting->kind == RUSH_CASTING_INFLICTS)
    count = pick_targets (skirmish, count, casting->times);
  else
    pick_targets (skirmish, count, count);
  fighter->stocks[fighter->spell->stock]--;
  rush_casting_work (casting, &skirmish->fight, &fighter->combatant, skirmish->targets, count);
  settle_targets (skirmish, count);
  return TRUE;
}

void
rush_tactics_declare (RushSkirmish *skirmish, RushFighter *fighter)
{
  const RushLineup *lineup = skirmish->lineup;

  /* A spell that is still being prepared keeps its caster busy. */
  if (fighter->deed == RUSH_DEED_CAST && fighter->place >= 0)
    return;
  fighter->deed = RUSH_DEED_ATTACK;
  fighter->phase = fighter->mold->phase;
  if (fighter->place < 0 || fighter->phase < 0)
    return;

  if (fighter->combatant.figures->breath != NULL && fighter->breaths < lineup->breath_uses
      && rush_fight_roll (&skirmish->fight, lineup->breath_chance) > 0)
    fighter->deed = RUSH_DEED_BREATHE;
  else if (choose_undead (skirmish, fighter) >= 0)
    {
      fighter->deed = RUSH_DEED_TURN;
      fighter->phase = lineup->turning_phase;
    }
  else if ((fighter->spell = choose_spell (skirmish, fighter)) != NULL)
    {
      fighter->deed = RUSH_DEED_CAST;
      fighter->phase = lineup->spell_phase;
      fighter->spell_in = lineup->spell_rounds;
      fighter->hp_when_declared = fighter->combatant.hp;
    }
}

void
rush_tactics_act (RushSkirmish *skirmish, RushFighter *fighter)
{
  RushDeed deed = fighter->deed;

  if (G_UNLIKELY (deed != RUSH_DEED_ATTACK))
    {
      fighter->deed = RUSH_DEED_ATTACK;
      if (deed == RUSH_DEED_BREATHE)
        {
          breathe (skirmish, fighter);
          return;
        }
      if (deed == RUSH_DEED_TURN ? turn_undead (skirmish, fighter) : cast (skirmish, fighter))
        return;
    }
  attack (skirmish, fighter);
}

/* Makes the choices that players and the referee would make. report.c says them in words. */
#include "forecast/simulation.h"

/* Returns a random standing foe against whom @fighter has more than @made attacks, or NULL. */
static RushFighter *
pick_next_foe (RushSimulation *simulation, const RushFighter *fighter, int made)
{
  const RushCombatStats *stats = fighter->combatant.stats;
  RushFighter *const *foes = simulation->standing[!fighter->side];
  int n_foes = simulation->n_standing[!fighter->side];
  RushFighter *first = n_foes > 0 ? foes[rush_roller_pick (&simulation->roller, n_foes)] : NULL;
  int count = 0;

  /* The first pick nearly always serves, and saves looking at them all. */
  if (first == NULL || made < rush_fight_count_attacks (stats, first->combatant.stats))
    return first;

  for (int i = 0; i < n_foes; i++)
    if (made < rush_fight_count_attacks (stats, foes[i]->combatant.stats))
      simulation->targets[count++] = &foes[i]->combatant;
  return count > 0
             ? (RushFighter *) simulation->targets[rush_roller_pick (&simulation->roller, count)]
             : NULL;
}

static void
attack (RushSimulation *simulation, RushFighter *fighter)
{
  const RushCombatStats *stats = fighter->combatant.stats;
  const RushStrike *strike = stats->strikes; /* The first is never a spare one */
  int foes = !fighter->side;
  RushFighter *target;

  if (simulation->n_standing[foes] == 0)
    return;

  target =
      simulation
          ->standing[foes][rush_roller_pick (&simulation->roller, simulation->n_standing[foes])];
  for (int made = 1; target != NULL; made++)
    {
      if (rush_fight_attack (&simulation->fight, &fighter->combatant, strike, &target->combatant, 0)
          && !rush_combatant_is_up (&target->combatant))
        rush_simulation_update_fighter (simulation, target);
      if (made >= rush_fight_count_attacks (stats, target->combatant.stats))
        return;

      strike = rush_fight_nth_strike (stats, made);
      if ((target->combatant.state & RUSH_STATE_DEAD) != 0)
        target = pick_next_foe (simulation, fighter, made);
    }
}

/* Lists as targets the standing foes, or with @casting those that it could affect. */
static int
list_foes (RushSimulation *simulation, const RushFighter *fighter, const RushCasting *casting)
{
  int count = 0;

  for (int i = 0; i < simulation->n_standing[!fighter->side]; i++)
    {
      RushCombatant *foe = &simulation->standing[!fighter->side][i]->combatant;

      if (casting == NULL || rush_casting_can_affect (casting, foe))
        simulation->targets[count++] = foe;
    }
  return count;
}

/* Brings up to @wanted of the targets to the front, at random, and returns how many. */
static int
pick_targets (RushSimulation *simulation, int count, int wanted)
{
  wanted = CLAMP (wanted, MIN (count, 1), count);
  for (int i = 0; i < wanted; i++)
    {
      int chosen = i + rush_roller_pick (&simulation->roller, count - i);
      RushCombatant *target = simulation->targets[chosen];

      simulation->targets[chosen] = simulation->targets[i];
      simulation->targets[i] = target;
    }
  return wanted;
}

static void
settle_targets (RushSimulation *simulation, int count)
{
  for (int i = 0; i < count; i++)
    rush_simulation_update_fighter (simulation, (RushFighter *) simulation->targets[i]);
}

static void
breathe (RushSimulation *simulation, RushFighter *fighter)
{
  const RushFight *fight = &simulation->fight;
  const RushTrait *breath = fighter->combatant.stats->breath;
  int damage = rush_fight_roll_breath (fight, &fighter->combatant);
  int caught = rush_fight_roll (fight, simulation->setup->breath_catches);
  int count = pick_targets (simulation, list_foes (simulation, fighter, NULL), caught);

  fighter->breaths++;
  for (int i = 0; i < count; i++)
    rush_fight_blast (fight, simulation->targets[i], damage, breath->against, breath->save,
                      simulation->targets[i]->stats->saves[RUSH_SAVE_KIND_BREATH], "breath");
  settle_targets (simulation, count);
}

/* Returns the weakest type of standing foe that @fighter may still try to turn, or -1. */
static int
choose_undead (const RushSimulation *simulation, const RushFighter *fighter)
{
  int weakest = simulation->setup->n_undead_types;

  if (fighter->fighter_template->turnings == NULL || fighter->next_undead == weakest)
    return -1;
  for (int i = 0; i < simulation->n_standing[!fighter->side]; i++)
    {
      int type = simulation->standing[!fighter->side][i]->fighter_template->undead_type;

      if (type >= fighter->next_undead)
        weakest = MIN (weakest, type);
    }
  return weakest < simulation->setup->n_undead_types
                 && g_array_index (fighter->fighter_template->turnings, RushTurning, weakest).chance
                        != RUSH_TURN_NEVER
             ? weakest
             : -1;
}

static void
on_turned (const RushEvent *event, gpointer simulation)
{
  if (event->kind == RUSH_EVENT_COMMANDED)
    rush_simulation_change_side (simulation, (RushFighter *) event->subject);
  else if (event->kind == RUSH_EVENT_AFFLICTED && (event->subject->state & RUSH_STATE_GONE) != 0)
    ((RushFighter *) event->subject)->back_in = event->amount;
}

static gboolean
turn_undead (RushSimulation *simulation, RushFighter *fighter)
{
  int type = choose_undead (simulation, fighter);
  RushFight watched = simulation->fight;
  const RushTurning *turning;
  gboolean succeeded;
  int count = 0;

  if (type < 0)
    return FALSE;
  for (int i = 0; i < simulation->n_standing[!fighter->side]; i++)
    if (simulation->standing[!fighter->side][i]->fighter_template->undead_type == type)
      simulation->targets[count++] = &simulation->standing[!fighter->side][i]->combatant;

  turning = &g_array_index (fighter->fighter_template->turnings, RushTurning, type);
  watched.sink = on_turned;
  watched.sink_data = simulation;
  succeeded = rush_turning_attempt (turning, &watched, simulation->targets, count);
  fighter->next_undead =
      succeeded && turning->limited ? type + 1 : simulation->setup->n_undead_types;
  settle_targets (simulation, count);
  return TRUE;
}

/* Returns the friend with the fewest hit points among those who are down to half, or NULL. */
static RushCombatant *
find_patient (RushSimulation *simulation, const RushFighter *healer, const RushCasting *casting)
{
  RushCombatant *worst = NULL;

  for (int i = 0; i < simulation->n_fighters; i++)
    {
      RushCombatant *each = &simulation->fighters[i].combatant;

      if (each->hp * 2 <= each->hp_max && simulation->fighters[i].side == healer->side
          && (each->state & RUSH_STATE_GONE) == 0 && (worst == NULL || each->hp < worst->hp)
          && (each->stats->nature & (RUSH_NATURE_UNDEAD | RUSH_NATURE_INERT)) == 0
          && rush_casting_can_affect (casting, each))
        worst = each;
    }
  return worst;
}

/* Lists as targets whoever the spell could be cast on, and returns how many. */
static int
list_spell_targets (RushSimulation *simulation, const RushFighter *caster,
                    const RushCasting *casting)
{
  if (casting->kind != RUSH_CASTING_HEALS)
    return list_foes (simulation, caster, casting);
  simulation->targets[0] = find_patient (simulation, caster, casting);
  return simulation->targets[0] != NULL;
}

static const RushReadySpell *
choose_spell (RushSimulation *simulation, const RushFighter *fighter)
{
  const GArray *spells = fighter->fighter_template->spell_supply.spells;

  for (guint i = 0; i < spells->len; i++)
    {
      const RushReadySpell *spell = &g_array_index (spells, RushReadySpell, i);

      if (fighter->stocks[spell->stock] > 0
          && list_spell_targets (simulation, fighter, &spell->casting) > 0)
        return spell;
    }
  return NULL;
}

/* Returns whether the spell took the turn, as it does even if it is lost. */
static gboolean
cast (RushSimulation *simulation, RushFighter *fighter)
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
      fighter->action = RUSH_ACTION_CAST;
      return TRUE;
    }
  casting = &fighter->spell->casting;
  count = list_spell_targets (simulation, fighter, casting);
  if (count == 0)
    return FALSE;

  if (casting->kind == RUSH_CASTING_HARMS)
    count = pick_targets (simulation, count,
                          rush_fight_roll (&simulation->fight, simulation->setup->blast_catches));
  else if (casting->kind == RUSH_CASTING_MISSILE || casting->kind == RUSH_CASTING_INFLICTS)
    count = pick_targets (simulation, count, casting->times);
  else
    pick_targets (simulation, count, count);
  fighter->stocks[fighter->spell->stock]--;
  rush_casting_apply (casting, &simulation->fight, &fighter->combatant, simulation->targets, count);
  settle_targets (simulation, count);
  return TRUE;
}

void
rush_tactics_declare (RushSimulation *simulation, RushFighter *fighter)
{
  const RushForecastSetup *setup = simulation->setup;

  /* A spell that is still being prepared keeps its caster busy. */
  if (fighter->action == RUSH_ACTION_CAST && fighter->place >= 0)
    return;
  fighter->action = RUSH_ACTION_ATTACK;
  fighter->phase = fighter->fighter_template->phase;
  if (fighter->place < 0 || fighter->phase < 0)
    return;

  if (fighter->combatant.stats->breath != NULL && fighter->breaths < setup->breath_uses
      && rush_fight_roll (&simulation->fight, setup->breath_chance) > 0)
    fighter->action = RUSH_ACTION_BREATHE;
  else if (choose_undead (simulation, fighter) >= 0)
    {
      fighter->action = RUSH_ACTION_TURN;
      fighter->phase = setup->turning_phase;
    }
  else if ((fighter->spell = choose_spell (simulation, fighter)) != NULL)
    {
      fighter->action = RUSH_ACTION_CAST;
      fighter->phase = setup->spell_phase;
      fighter->spell_in = setup->spell_rounds;
      fighter->hp_when_declared = fighter->combatant.hp;
    }
}

void
rush_tactics_act (RushSimulation *simulation, RushFighter *fighter)
{
  RushFighterAction action = fighter->action;

  if (G_UNLIKELY (action != RUSH_ACTION_ATTACK))
    {
      fighter->action = RUSH_ACTION_ATTACK;
      if (action == RUSH_ACTION_BREATHE)
        {
          breathe (simulation, fighter);
          return;
        }
      if (action == RUSH_ACTION_TURN ? turn_undead (simulation, fighter)
                                     : cast (simulation, fighter))
        return;
    }
  attack (simulation, fighter);
}

/* This file turns a stat block's common special abilities into traits, and the rest into text. */
#include "import/stat-block.h"

/* A longer clause is prose, in which a word proves nothing. */
#define MAX_CLAUSE_BYTES 200

#define IMMUNITY "\\bimmun|\\bunaffected|\\bnot affected"
#define DENIAL                                                                                     \
  IMMUNITY "|\\b(?:no|not|non|never|cannot|resists?|resistant|resistance|cures?|detects?|"         \
           "neutrali[sz]es?)\\b"

static const struct
{
  const char *id;
  const char *pattern;
} hit_effects[] = {
  { "poison", "poison|venom" },
  { "paralysis", "paraly[szt]" },
  { "petrifies", "petrif|to stone" },
  { "drain", "(?:level|energy)[- ]drain|drains? (?:\\w+ ){0,2}(?:levels?|energy)|^drain$" },
};

RushTrait *
rush_traits_put (GPtrArray *traits, const char *id, const char *text)
{
  gboolean only_text = g_str_equal (id, "special") || g_str_equal (id, "note");
  RushTrait *trait = only_text ? NULL : (RushTrait *) rush_traits_find (traits, id);

  if (trait == NULL)
    {
      trait = rush_record_new (&rush_trait_type);
      trait->id = g_strdup (id);
      g_ptr_array_add (traits, trait);
    }

  /* One word says no more than the trait's own title, nor do the same words again. */
  if (text != NULL && *text != '\0' && (only_text || strchr (text, ' ') != NULL)
      && (trait->text == NULL || g_ascii_strcasecmp (trait->text, text) != 0))
    {
      g_autofree char *earlier = trait->text;

      trait->text = earlier != NULL ? g_strconcat (earlier, "; ", text, NULL) : g_strdup (text);
      trait->text[0] = g_ascii_toupper (trait->text[0]);
    }
  return trait;
}

/* Sets the amount to the first group of @pattern that is found, or else to @otherwise. */
static void
read_amount (RushTrait *trait, const char *text, const char *pattern, const char *otherwise)
{
  g_auto (GStrv) groups = rush_text_match (text, pattern);
  const char *amount = trait->amount == NULL ? otherwise : NULL;

  for (guint i = groups != NULL ? g_strv_length (groups) - 1 : 0; i > 0; i--)
    if (*groups[i] != '\0')
      amount = g_ascii_strcasecmp (groups[i], "two") == 0 ? "2" : groups[i];
  if (amount != NULL)
    rush_field_parse (rush_record_type_find_field (&rush_trait_type, "amount"), trait, amount,
                      NULL);
}

static void
read_duration (const RushRules *rules, RushTrait *trait, const char *text)
{
  g_auto (GStrv) parts =
      rush_text_match (text, "(\\d*d\\d+(?:\\+\\d+)?|\\d+) (?:(turn)|(hour)|round|minute)");
  g_autofree char *minutes = NULL;

  if (parts == NULL)
    return;
  minutes =
      *parts[2] != '\0' || *parts[3] != '\0' ? g_strdup_printf (
          "(%s)*%d", parts[1], *parts[2] != '\0' ? rush_rules_number (rules, "turn-minutes") : 60)
                                             : g_strdup (parts[1]);
  rush_field_parse (rush_record_type_find_field (&rush_trait_type, "lasts"), trait, minutes, NULL);
}

static void
read_hit_effect (const RushRules *rules, RushAttack *attack, const char *id, const char *text)
{
  RushTrait *trait = rush_traits_put (attack->traits, id, text);
  g_auto (GStrv) bonus = rush_text_match (text, "(?<![\\w)])((?:[-+]|–|−)\\d\\d?)(?![\\dd])");

  if (g_str_equal (id, "drain"))
    {
      read_amount (trait, text, "(\\d|two) (?:\\w+ )?levels?|\\((\\d)\\)", "1");
      return;
    }

  if (bonus != NULL && rush_text_matches (text, "sav|\\([^ ]+\\)"))
    rush_text_to_int (bonus[1], &trait->bonus);
  if (g_str_equal (id, "poison"))
    {
      gboolean kills = rush_text_matches (text, "\\b(die|death|(?<!non-)lethal|fatal)\\b");

      if (!kills)
        read_amount (trait, text, "(\\d*d\\d+(?:\\+\\d+)?)\\b(?! (?:round|turn|hour|day|minute))",
                     NULL);

      /* The trait kills unless it has an amount, so a poison that does neither is only text. */
      if (!kills && trait->amount == NULL
          && rush_text_matches (text, "non-?lethal|paraly|sleep|helpless|sick|nause|slow|blind|\\b("
                                      "round|turn|hour|day)s\\b"))
        {
          rush_set_text (&trait->id, "special");
          trait->bonus = RUSH_UNSET;
        }
      return;
    }
  read_duration (rules, trait, text);
  if (rush_text_matches (text, "no sav"))
    trait->save = RUSH_TRAIT_SAVE_NONE;
}

static gboolean
names_hit_effect (const char *text, guint hit_effect)
{
  return strlen (text) <= MAX_CLAUSE_BYTES
         && rush_text_matches (text, hit_effects[hit_effect].pattern)
         && (!rush_text_matches (text, DENIAL) || rush_text_matches (text, "no sav|non-?lethal"))
         && !rush_text_matches (
             text, "\\b(gaze|breath|cloud|gas|spit|spray|aura|spores?|blood|flesh|eaten)|(vs\\.?|"
                   "versus|against) (poison|paral).* or (?!die|be paral)");
}

gboolean
rush_attack_read_hit_effects (RushAttack *attack, const RushRules *rules, const char *text)
{
  gboolean found = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (hit_effects); i++)
    if (names_hit_effect (text, i) && !rush_text_matches (attack->title, "gaze|breath"))
      {
        read_hit_effect (rules, attack, hit_effects[i].id, text);
        found = TRUE;
      }
  return found;
}

static gboolean
is_mentioned (const RushAttack *attack, const char *clause)
{
  g_autofree char *words = rush_text_fold (clause);
  g_autofree char *title = rush_text_fold (attack->title);

  if (g_str_has_suffix (title, "s"))
    title[strlen (title) - 1] = '\0';
  return strlen (title) > 2 && strstr (words, title) != NULL;
}

/* The hit effect goes to the attacks that have it already, or else to those that the clause names,
 * or else, for poison, to bites and stings, or else to every melee attack. */
static void
place_hit_effect (RushStatBlock *self, const char *id, const char *clause)
{
  GPtrArray *attacks = self->monster->attacks;
  guint n_placed = 0;
  guint pass = 0;

  if (attacks->len == 0)
    {
      self->values[RUSH_STAT_ATTACKS] = g_strdup (_ ("Attack"));
      rush_stat_block_read_attacks (self);
    }

  for (; n_placed == 0 && pass < 5; pass++)
    RUSH_EACH (RushAttack, attack, attacks)
      if ((pass == 0 && rush_traits_find (attack->traits, id) != NULL)
          || (pass == 1 && is_mentioned (attack, clause))
          || (pass == 2 && g_str_equal (id, "poison")
              && rush_text_matches (attack->title, "bite|sting|fang"))
          || (pass == 3 && !attack->missile) || pass == 4)
        {
          read_hit_effect (self->rules, attack, id, clause);
          n_placed++;
        }

  if (pass > 2 && attacks->len > 1)
    rush_import_warn (self->import, NULL, _ ("%s: “%s” names no attack; check which ones have it"),
                      self->monster->entry.title, clause);
}

/* Lists the sorts of harm that @clause names. Returns whether there are any. */
static gboolean
read_damage_types (GStrv *against, const char *clause)
{
  static const char *const types[][2] = {
    { "sleep", "sleep" },
    { "charm", "charm" },
    { "poison", "poison" },
    { "paralysis", "paraly|\\bhold\\b" },
    { "fire", "fire" },
    { "cold", "cold" },
    { "lightning", "lightning|electric" },
    { "blunt", "blunt|bludgeon" },
    { "edged", "edged|slashing|sharp|cutting" },
    { "spells", "to (?:all )?(?:spells|magic)$" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (rush_text_matches (clause, types[i][1]))
      rush_words_add (against, types[i][0]);
  return *against != NULL;
}

static gboolean
read_defense (RushMonster *monster, const char *clause)
{
  g_auto (GStrv) against = NULL;
  gboolean halves = rush_text_matches (clause, "(?:half|1/2|½) damage from");
  gboolean needs_weapon =
      !halves
      && (rush_text_matches (clause,
                             "(?:" IMMUNITY ").*\\b(?:non-? ?magic(?:al)?|normal|mundane|ordinary) "
                             "(?:weapon|attack|damage)|mundane damage immun")
          || (rush_text_matches (clause, "magic|silver|\\+\\d")
              && rush_text_matches (
                  clause, "\\b(?:hit|harmed|hurt|damaged|wounded|struck|affected)\\b.*\\bonly\\b|"
                          "\\bonly\\b.*\\b(?:hit|harm|hurt|damage|wound|struck|affect)"
                          "|(?:weapons?|silver|magic|better)\\)? (?:\\w+ ){0,2}to (?:be "
                          ")?(?:hit|harm)|weapons? "
                          "(?:needed|required|only)|\\b(?:needs?|requires?)\\b.*weapon")));

  if (needs_weapon)
    {
      RushTrait *trait = rush_traits_put (monster->entry.traits, "needs-weapon", clause);

      read_amount (trait, clause, "\\+(\\d)", "1");
      if (rush_text_matches (clause, "silver"))
        rush_words_add (&trait->against, "silver");
    }

  if ((halves || rush_text_matches (clause, IMMUNITY)) && read_damage_types (&against, clause))
    {
      RushTrait *trait = rush_traits_put (monster->entry.traits, halves ? "half-damage" : "immune",
                                          needs_weapon ? NULL : clause);

      for (GStrv type = against; *type != NULL; type++)
        rush_words_add (&trait->against, *type);
      return TRUE;
    }
  return needs_weapon;
}

static gboolean
read_nature (RushStatBlock *self, const char *clause)
{
  GPtrArray *traits = self->monster->entry.traits;

  if (rush_text_matches (
          clause,
          "^(?:is |an? |\\w+(?<!s|turn|command|control|create|animate|summon|raise|detect|not) "
          ")?undead\\b"))
    {
      rush_words_add (&self->monster->kinds, "undead");
      if (rush_text_matches (clause, "^mindless"))
        rush_traits_put (traits, "mindless", NULL);
      else if (strchr (clause, ' ') != NULL)
        rush_traits_put (traits, "note", clause);
    }
  else if (rush_text_matches (clause, "^(?:\\w+ )?regenerat")
           && !rush_text_matches (clause, "^no|(?:/|per |a |each )(?:turn|hour|day)"))
    {
      read_amount (rush_traits_put (traits, "regenerates", clause), clause, "(\\d*d\\d+|\\d+)",
                   "1");
      if (strpbrk (clause, "0123456789") == NULL)
        rush_import_warn (
            self->import, NULL,
            _ ("%s regenerates at no stated rate, so it is given 1 hit point a round"),
            self->monster->entry.title);
    }
  else if (rush_text_matches (clause, "magic resist") && rush_text_matches (clause, "\\d ?%"))
    read_amount (rush_traits_put (traits, "magic-resistance", clause), clause, "(\\d{1,3}) ?%",
                 NULL);
  else if (rush_text_matches (clause,
                              "^surprises? (?:\\w+ ){0,3}\\(?(?:1(?:-|–)[2-5]\\b|[2-5].in.6)"))
    read_amount (rush_traits_put (traits, "surprises", clause), clause,
                 "1(?:-|–)([2-5])|([2-5]).in.6", NULL);
  else if (rush_text_matches (clause, "^(?:fearless|never checks? morale|no morale checks?)$"))
    rush_traits_put (traits, "fearless", NULL);
  else if (rush_text_matches (clause, "^mindless$"))
    rush_traits_put (traits, "mindless", NULL);
  else if (rush_text_matches (clause, "^(?:cannot be turned|unturnable|immune to turning)$"))
    rush_traits_put (traits, "unturnable", NULL);
  else
    return FALSE;
  return TRUE;
}

static void
read_clause (RushStatBlock *self, const char *clause)
{
  gboolean known = FALSE;

  if (rush_text_is_one_of (clause, "||none|nil|n a|"))
    return;
  if (strlen (clause) <= MAX_CLAUSE_BYTES)
    {
      known = read_defense (self->monster, clause);
      known |= read_nature (self, clause);
    }
  for (guint i = 0, was_known = known; !was_known && i < G_N_ELEMENTS (hit_effects); i++)
    if (names_hit_effect (clause, i))
      {
        place_hit_effect (self, hit_effects[i].id, clause);
        known = TRUE;
      }
  if (!known)
    rush_traits_put (self->monster->entry.traits, "special", clause);
}

/* Returns whether @piece goes on with a list, as in "immune to sleep, charm and hold". */
static gboolean
goes_on (const char *clause, const char *piece)
{
  return *piece == ','
         && (rush_text_matches (
                 piece, "^, *(?:or|but|unless|except|which|save|no sav|[-+]?\\d+ (?:to |on )?sav)")
             || (rush_text_matches (clause, IMMUNITY "|damage from|only by|resist(?:s|ant)")
                 && rush_text_matches (
                     piece,
                     "^, *(?:and "
                     ")?(?:sleep|charm|hold|poison|paralysis|fire|cold|lightning|electricity|acid|"
                     "fear|disease|gas|silver|magic(?:al)? weapons)(?: spells)?(?:$| and | or )")));
}

/* A monster that has a shipped one's name is of its kinds: "Ghouls" are undead. */
static void
borrow_kinds (RushStatBlock *self)
{
  g_autofree char *id = rush_text_to_id (self->monster->entry.title);
  g_auto (GStrv) singulars = rush_text_list_singulars (id);
  const RushMonster *known = rush_rulebook_find (self->rules->book, RUSH_KIND_MONSTER, id);

  for (guint i = 0; known == NULL && singulars[i] != NULL; i++)
    known = rush_rulebook_find (self->rules->book, RUSH_KIND_MONSTER, singulars[i]);
  for (GStrv kind = known != NULL ? known->kinds : NULL; kind != NULL && *kind != NULL; kind++)
    rush_words_add (&self->monster->kinds, *kind);
}

void
rush_stat_block_read_specials (RushStatBlock *self)
{
  const char *text = self->values[RUSH_STAT_SPECIAL];
  g_auto (GStrv) pieces = rush_text_cut (text != NULL ? text : "", ";|,(?!\\d{3})|(?<!vs|ft)\\. ");
  g_autoptr (GString) clause = g_string_new (NULL);

  for (GStrv piece = pieces; *piece != NULL; piece++)
    {
      g_string_append (clause, *piece + (clause->len == 0 ? strspn (*piece, ";,. ") : 0));
      if (piece[1] == NULL || clause->len > MAX_CLAUSE_BYTES || !goes_on (clause->str, piece[1]))
        {
          read_clause (self, g_strchomp (clause->str));
          g_string_truncate (clause, 0);
        }
    }
  borrow_kinds (self);
}

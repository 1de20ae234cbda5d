#include "campaign/commands/choices.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rules/error.h"
#include "rules/record/record.h"
#include "rules/words.h"

#define MOST_LISTED 10

/* Best first. */
typedef enum
{
  MATCH_AS_WRITTEN,
  MATCH_WHOLE,
  MATCH_PLURAL,
  MATCH_ALIAS,
  MATCH_START,
  MATCH_LATER_WORD,
  MATCH_NONE,
} Match;

typedef struct
{
  RushChoice choice;
  char *name;
  char *id;
  char *folded_name;
  char *folded_original; /* NULL unless the name is a translation */
  char *folded_id;
  GStrv folded_aliases;
} Candidate;

struct RushChoices
{
  GPtrArray *candidates;
};

/* Folded, with numbers apart from words, so that "orf2" is "orf 2". */
static char *
fold (const char *text)
{
  g_autofree char *folded = rush_text_fold (text != NULL ? text : "");
  GString *spaced = g_string_new (NULL);

  for (const char *at = folded; *at != '\0'; at++)
    {
      if (at > folded && *at != ' ' && at[-1] != ' '
          && g_ascii_isdigit (*at) != g_ascii_isdigit (at[-1]))
        g_string_append_c (spaced, ' ');
      g_string_append_c (spaced, *at);
    }
  return g_string_free (spaced, FALSE);
}

static void
candidate_free (gpointer data)
{
  Candidate *candidate = data;

  g_clear_pointer (&candidate->choice.beings, g_ptr_array_unref);
  g_free (candidate->name);
  g_free (candidate->id);
  g_free (candidate->folded_name);
  g_free (candidate->folded_original);
  g_free (candidate->folded_id);
  g_strfreev (candidate->folded_aliases);
  g_free (candidate);
}

RushChoices *
rush_choices_new (void)
{
  RushChoices *self = g_new (RushChoices, 1);

  self->candidates = g_ptr_array_new_with_free_func (candidate_free);
  return self;
}

void
rush_choices_free (RushChoices *self)
{
  g_ptr_array_unref (self->candidates);
  g_free (self);
}

void
rush_choices_add (RushChoices *self, RushChoice choice)
{
  Candidate *candidate = g_new (Candidate, 1);

  *candidate = (Candidate){
    .choice = choice,
    .name = g_strdup (choice.name),
    .id = g_strdup (choice.id),
    .folded_name = fold (choice.name),
    .folded_id = fold (choice.id),
    .folded_aliases = g_strsplit (choice.aliases != NULL ? choice.aliases : "", ",", -1),
  };
  candidate->choice.name = candidate->name;
  candidate->choice.id = candidate->id;
  if (choice.original != NULL && !g_str_equal (choice.original, choice.name))
    candidate->folded_original = fold (choice.original);
  for (GStrv alias = candidate->folded_aliases; *alias != NULL; alias++)
    {
      g_autofree char *written = *alias;

      *alias = fold (written);
    }
  g_ptr_array_add (self->candidates, candidate);
}

/* "longsword" is "long sword", but "orc 1 2" is not "orc 12". */
static gboolean
is_same (const char *typed, const char *name)
{
  if (*typed == '\0')
    return FALSE;
  for (;; typed++, name++)
    {
      typed += *typed == ' ' && !g_ascii_isdigit (typed[1]);
      name += *name == ' ' && !g_ascii_isdigit (name[1]);
      if (*typed != *name || *typed == '\0')
        return *typed == *name;
    }
}

static gboolean
is_plural (const char *typed, const char *name)
{
  static const char *const endings[][2] = { { "s", "" },    { "es", "" },     { "ies", "y" },
                                            { "ves", "f" }, { "men", "man" }, { "i", "us" } };

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (typed, endings[i][0]) && g_str_has_suffix (name, endings[i][1]))
      {
        g_autofree char *singular = g_strdup_printf (
            "%.*s%s", (int) (strlen (typed) - strlen (endings[i][0])), typed, endings[i][1]);

        if (is_same (singular, name))
          return TRUE;
      }
  return FALSE;
}

/* Each typed word begins the name's next word. A number is never cut: "orc 1" is not Orc 12. */
static gboolean
starts (const char *typed, const char *name)
{
  while (*typed != '\0')
    {
      gsize length = strcspn (typed, " ");
      gsize whole = strcspn (name, " ");
      gboolean fits =
          strncmp (typed, name, length) == 0 && (!g_ascii_isdigit (*typed) || length == whole);

      /* A number may skip words, as "giant 2" does for Giant Rat 2. */
      if (*name == '\0' || (!fits && (!g_ascii_isdigit (*typed) || g_ascii_isdigit (*name))))
        return FALSE;
      if (fits)
        typed += length + (typed[length] == ' ');
      name += whole + (name[whole] == ' ');
    }
  return TRUE;
}

static Match
match_shortened (const Candidate *candidate, const char *folded)
{
  if (*folded == '\0' || g_ascii_isdigit (*folded))
    return MATCH_NONE;
  if (starts (folded, candidate->folded_name) || starts (folded, candidate->folded_id))
    return MATCH_START;
  for (const char *word = strchr (candidate->folded_name, ' '); word != NULL;
       word = strchr (word + 1, ' '))
    if (starts (folded, word + 1))
      return MATCH_LATER_WORD;
  return MATCH_NONE;
}

static Match
match_name (const Candidate *candidate, const char *typed, const char *folded)
{
  const RushChoice *choice = &candidate->choice;
  int number;

  if (typed[0] == '#' && rush_text_to_int (folded, &number) && choice->number != 0)
    return number == choice->number ? MATCH_AS_WRITTEN : MATCH_NONE;
  if (choice->naming == RUSH_NAMING_ID)
    return g_str_equal (typed, choice->id) ? MATCH_AS_WRITTEN : MATCH_NONE;
  if (choice->naming == RUSH_NAMING_PLURAL)
    return is_plural (folded, candidate->folded_name) || is_plural (folded, candidate->folded_id)
               ? MATCH_PLURAL
               : MATCH_NONE;

  if (g_strcmp0 (typed, choice->id) == 0
      || (choice->id == NULL && g_str_equal (typed, choice->name)))
    return MATCH_AS_WRITTEN;
  if (is_same (folded, candidate->folded_name) || is_same (folded, candidate->folded_id))
    return MATCH_WHOLE;
  if (choice->id != NULL
      && (is_plural (folded, candidate->folded_name) || is_plural (folded, candidate->folded_id)))
    return MATCH_PLURAL;
  for (GStrv alias = candidate->folded_aliases; *alias != NULL; alias++)
    if (is_same (folded, *alias))
      return MATCH_ALIAS;
  return choice->naming == RUSH_NAMING_ANY ? match_shortened (candidate, folded) : MATCH_NONE;
}

static Match
match (const Candidate *candidate, const char *typed, const char *folded)
{
  Match how = match_name (candidate, typed, folded);

  if (candidate->folded_original != NULL)
    {
      Candidate untranslated = *candidate;
      Match how_untranslated;

      untranslated.folded_name = candidate->folded_original;
      how_untranslated = match_name (&untranslated, typed, folded);
      how = MIN (how, how_untranslated);
    }
  return how;
}

static gboolean
is_listed (const Candidate *candidate)
{
  return candidate->choice.naming == RUSH_NAMING_ANY
         || candidate->choice.naming == RUSH_NAMING_WHOLE;
}

static char *
list_names (const GPtrArray *candidates)
{
  GString *names = g_string_new (NULL);
  guint listed = 0;

  RUSH_EACH (const Candidate, candidate, candidates)
    {
      const char *name = candidate->name;

      if (!is_listed (candidate))
        continue;
      if (listed++ == MOST_LISTED)
        {
          g_string_append (names, ", …");
          break;
        }
      /* Two of one title are told apart by their ids. */
      for (guint i = 0; i < MIN (candidates->len, MOST_LISTED); i++)
        if (i != candidate_index && candidate->id != NULL
            && g_str_equal (((Candidate *) candidates->pdata[i])->name, candidate->name))
          name = candidate->id;
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    }
  return g_string_free (names, FALSE);
}

/* Those that share the first letters, if any do, are the likeliest to have been meant. */
static void
report_unknown (RushChoices *self, const char *typed, const char *folded, const char *unknown,
                GError **error)
{
  g_autoptr (GPtrArray) close = g_ptr_array_new ();
  g_autoptr (GString) complaint = g_string_new (unknown);
  g_autofree char *names = NULL;

  RUSH_EACH (Candidate, candidate, self->candidates)
    if (self->candidates->len > MOST_LISTED && strncmp (candidate->folded_name, folded, 2) == 0)
      g_ptr_array_add (close, candidate);
  names = list_names (close->len > 0 ? close : self->candidates);
  g_string_replace (complaint, "%s", typed, 1);
  if (*names == '\0')
    rush_fail (error, RUSH_ERROR_UNKNOWN, "%s", complaint->str);
  else
    /* Translators: a sentence that says what is unknown, and then a list of names. */
    rush_fail (error, RUSH_ERROR_UNKNOWN, _("%s. Try: %s"), complaint->str, names);
}

const RushChoice *
rush_choices_pick (RushChoices *self, const char *typed, const char *unknown,
                   gboolean *is_ambiguous, GError **error)
{
  g_autoptr (GPtrArray) best = g_ptr_array_new ();
  g_autofree char *folded = fold (typed);
  int best_rank = G_MAXINT;

  RUSH_EACH (Candidate, candidate, self->candidates)
    {
      Match how = match (candidate, typed, folded);
      int rank = (int) how * 2 + candidate->choice.is_last_resort;

      if (how == MATCH_NONE || rank > best_rank)
        continue;
      if (rank < best_rank)
        g_ptr_array_set_size (best, 0);
      best_rank = rank;
      g_ptr_array_add (best, candidate);
    }

  if (is_ambiguous != NULL)
    *is_ambiguous = best->len > 1;
  if (best->len == 1)
    return g_ptr_array_index (best, 0);
  if (error != NULL && best->len == 0)
    report_unknown (self, typed, folded, unknown, error);
  else if (error != NULL)
    {
      g_autofree char *names = list_names (best);

      rush_fail (error, RUSH_ERROR_UNKNOWN, _("“%s” could be: %s"), typed, names);
    }
  return NULL;
}

GPtrArray *
rush_choices_narrow (RushChoices *self, const char *typed)
{
  GPtrArray *choices = g_ptr_array_new ();
  g_autofree char *folded = fold (typed);

  for (Match wanted = MATCH_START; wanted <= MATCH_LATER_WORD; wanted++)
    RUSH_EACH (Candidate, candidate, self->candidates)
      {
        Match how = *typed == '\0' ? MATCH_START
                                   : MIN (match (candidate, typed, folded),
                                          match_shortened (candidate, folded));

        if (MAX (how, MATCH_START) == wanted && is_listed (candidate))
          g_ptr_array_add (choices, candidate);
      }
  return choices;
}

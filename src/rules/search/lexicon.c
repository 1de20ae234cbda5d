#include "rules/search/lexicon.h"

#include "base/words.h"

struct RushLexicon
{
  GStringChunk *strings;
  GPtrArray *words;
  GHashTable *numbers; /* From word to number, until the lexicon is sorted */
};

static gboolean
is_word_character (const char *at)
{
  if ((guchar) *at < 0x80)
    return g_ascii_isalnum (*at);

  gunichar c = g_utf8_get_char (at);
  return g_unichar_isalnum (c) || g_unichar_ismark (c);
}

gboolean
rush_word_iter_next (RushWordIter *iter, GString *folded)
{
  const char *at = iter->end;

  for (g_string_truncate (folded, 0); folded->len == 0;)
    {
      while (*at && !is_word_character (at))
        at = g_utf8_next_char (at);
      if (!*at)
        return FALSE;

      for (iter->start = at; g_ascii_isalnum (*at); at++)
        g_string_append_c (folded, g_ascii_tolower (*at));
      if (is_word_character (at))
        {
          while (is_word_character (at))
            at = g_utf8_next_char (at);

          g_autofree char *word = g_strndup (iter->start, at - iter->start);
          g_autofree char *plain = rush_text_fold (word);
          g_string_assign (folded, plain);
        }
    }
  iter->end = at;
  return TRUE;
}

RushLexicon *
rush_lexicon_new (void)
{
  RushLexicon *self = g_new (RushLexicon, 1);

  self->strings = g_string_chunk_new (4096);
  self->words = g_ptr_array_new ();
  self->numbers = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
rush_lexicon_free (RushLexicon *self)
{
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->words);
  g_clear_pointer (&self->numbers, g_hash_table_unref);
  g_free (self);
}

guint
rush_lexicon_add (RushLexicon *self, const char *word)
{
  gpointer number;

  if (g_hash_table_lookup_extended (self->numbers, word, NULL, &number))
    return GPOINTER_TO_UINT (number);

  char *copy = g_string_chunk_insert (self->strings, word);
  g_hash_table_insert (self->numbers, copy, GUINT_TO_POINTER (self->words->len));
  g_ptr_array_add (self->words, copy);
  return self->words->len - 1;
}

void
rush_lexicon_sort (RushLexicon *self, GArray *numbers)
{
  g_autofree guint *sorted = g_new0 (guint, self->words->len + 1);

  g_ptr_array_sort (self->words, rush_words_compare);
  for (guint i = 0; i < self->words->len; i++)
    sorted[GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, self->words->pdata[i]))] = i;
  for (guint i = 0; i < numbers->len; i++)
    g_array_index (numbers, guint, i) = sorted[g_array_index (numbers, guint, i)];
  g_clear_pointer (&self->numbers, g_hash_table_unref);
}

guint
rush_lexicon_size (const RushLexicon *self)
{
  return self->words->len;
}

static const char *
word_at (const RushLexicon *self, guint number)
{
  return self->words->pdata[number];
}

/* Returns the first word of @run that does not sort before @prefix or, if @past, sorts after it. */
static guint
bisect (const RushLexicon *self, RushWordRun run, const char *prefix, gsize length, gboolean past)
{
  while (run.first < run.last)
    {
      guint middle = run.first + (run.last - run.first) / 2;

      if (strncmp (word_at (self, middle), prefix, length) < (past ? 1 : 0))
        run.first = middle + 1;
      else
        run.last = middle;
    }
  return run.first;
}

static RushWordRun
narrow (const RushLexicon *self, RushWordRun run, const char *prefix, gsize length)
{
  run.first = bisect (self, run, prefix, length, FALSE);
  run.last = bisect (self, run, prefix, length, TRUE);
  return run;
}

static RushWordRun
all_words (const RushLexicon *self)
{
  return (RushWordRun){ 0, self->words->len };
}

gboolean
rush_lexicon_find (const RushLexicon *self, const char *word, guint *number)
{
  *number = bisect (self, all_words (self), word, strlen (word), FALSE);
  return *number < self->words->len && g_str_equal (word_at (self, *number), word);
}

static void
add_runs (const RushLexicon *self, RushWordRun within, const char *word, gboolean typo,
          GArray *runs)
{
  RushWordRun run = narrow (self, within, word, strlen (word));

  if (run.first < run.last && g_str_equal (word_at (self, run.first), word))
    {
      RushWordRun whole = { run.first, run.first + 1, typo ? RUSH_LIKE_TYPO : RUSH_LIKE_SAME };

      g_array_append_val (runs, whole);
      run.first++;
    }
  run.likeness = typo ? RUSH_LIKE_TYPO_IN_PREFIX : RUSH_LIKE_PREFIX;
  if (run.first < run.last)
    g_array_append_val (runs, run);
}

void
rush_lexicon_match (const RushLexicon *self, const char *word, GArray *runs)
{
  g_auto (GStrv) singulars = rush_text_list_singulars (word);
  guint number;

  add_runs (self, all_words (self), word, FALSE, runs);
  for (GStrv singular = singulars; *singular != NULL; singular++)
    if (strlen (*singular) >= 3 && rush_lexicon_find (self, *singular, &number))
      g_array_append_vals (runs, &(RushWordRun){ number, number + 1, RUSH_LIKE_SINGULAR }, 1);
}

/* Looks up the first @kept bytes of @corrected followed by @rest. */
static void
try_correction (const RushLexicon *self, RushWordRun within, GString *corrected, gsize kept,
                const char *rest, GArray *runs)
{
  g_string_append (g_string_truncate (corrected, kept), rest);
  add_runs (self, within, corrected->str, TRUE, runs);
}

/* The sorted words serve as a trie: at each letter, only the letters that some word really has
 * there are tried, so the cost hardly grows with the lexicon. */
void
rush_lexicon_match_typos (const RushLexicon *self, const char *word, GArray *runs)
{
  g_autoptr (GString) corrected = g_string_new (NULL);
  RushWordRun run = all_words (self);

  for (const char *at = word; *at && run.first < run.last; at = g_utf8_next_char (at))
    {
      const char *next = g_utf8_next_char (at);
      gsize kept = at - word;

      g_string_assign (corrected, word);
      try_correction (self, run, corrected, kept, next, runs);
      if (*next)
        {
          g_string_append_unichar (g_string_truncate (corrected, kept), g_utf8_get_char (next));
          g_string_append_unichar (corrected, g_utf8_get_char (at));
          try_correction (self, run, corrected, corrected->len, g_utf8_next_char (next), runs);
        }

      for (RushWordRun rest = run; rest.first < rest.last;)
        {
          const char *other = word_at (self, rest.first);

          if (!other[kept])
            {
              rest.first++;
              continue;
            }

          gsize length = g_utf8_next_char (other + kept) - other;
          RushWordRun branch = narrow (self, rest, other, length);
          g_string_append_len (g_string_truncate (corrected, 0), other, (gssize) length);
          try_correction (self, branch, corrected, length, at, runs);
          try_correction (self, branch, corrected, length, next, runs);
          rest.first = branch.last;
        }
      run = narrow (self, run, word, next - word);
    }
}

/* A lexicon holds the distinct words of some text, sorted so that a prefix finds them. */
#pragma once

#include <glib.h>

typedef struct RushLexicon RushLexicon;

/* Steps through the words of a text. Start it as { text }. */
typedef struct
{
  const char *end;
  const char *start;
} RushWordIter;

typedef enum
{
  RUSH_LIKE_TYPO_IN_PREFIX,
  RUSH_LIKE_TYPO,
  RUSH_LIKE_PREFIX,
  RUSH_LIKE_SINGULAR,
  RUSH_LIKE_SAME,
} RushLikeness;

/* A run is the words from first up to, but not including, last. */
typedef struct
{
  guint first;
  guint last;
  RushLikeness likeness;
} RushWordRun;

/* Moves to the next word, and puts it in @folded without case or accents. */
gboolean rush_word_iter_next (RushWordIter *iter, GString *folded);

RushLexicon *rush_lexicon_new (void);
void rush_lexicon_free (RushLexicon *self);

/* Gives @word a number, which rush_lexicon_sort() then changes, also in the array @numbers. */
guint rush_lexicon_add (RushLexicon *self, const char *word);
void rush_lexicon_sort (RushLexicon *self, GArray *numbers);

/* The functions below need a sorted lexicon. */
guint rush_lexicon_size (const RushLexicon *self);
gboolean rush_lexicon_find (const RushLexicon *self, const char *word, guint *number);

/* These append RushWordRun to @runs: the words that are @word, its singular or begin with it; and
 * those that would, but for one letter added, left out, changed or swapped with the next. */
void rush_lexicon_match (const RushLexicon *self, const char *word, GArray *runs);
void rush_lexicon_match_typos (const RushLexicon *self, const char *word, GArray *runs);

#include "bench.h"
#include "rules/search/search.h"
#include "storage/library.h"

#define COPIES 100

static const char *const queries[] = {
  "a",      "th",        "thac0",        "mage",         "booze",
  "gobiln", "fire ball", "saving throw", "magic missle", "fighter attacks 5",
  "qqqzzz"
};

typedef struct
{
  RushRules rules;
  RushIndex *index;
  const char *query;
} Trial;

static void
search (gpointer data)
{
  const Trial *trial = data;

  g_ptr_array_unref (rush_index_search (trial->index, &trial->rules, trial->query, NULL, 0, 12));
}

static void
time_slowest (const char *name, RushRulebook *book, double budget)
{
  g_autoptr (RushIndex) index = rush_index_new (book);
  double slowest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (queries); i++)
    {
      double time = bench_time (search, &(Trial){ { book }, index, queries[i] }, 21);

      slowest = MAX (slowest, time);
    }
  bench_at_most (name, slowest, budget, "ms");
}

/* The shipped rulebook, and copies of all that is searched in it. */
static RushRulebook *
multiply (const RushRulebook *shipped)
{
  g_autoptr (GPtrArray) own = g_ptr_array_new_with_free_func ((GDestroyNotify) rush_book_file_free);
  g_autoptr (GBytes) empty = g_bytes_new_static ("<rulebook/>", sizeof "<rulebook/>" - 1);
  RushBookFile *file = rush_book_file_parse (empty, "copies.xml", FALSE);

  g_ptr_array_add (own, file);
  for (int i = 1; i < COPIES; i++)
    for (RushKind kind = RUSH_KIND_TABLE; kind <= RUSH_KIND_RACE; kind++)
      RUSH_EACH (const RushEntry, entry, rush_rulebook_list (shipped, kind))
        {
          RushEntry *copy = kind == RUSH_KIND_TABLE
                                ? &rush_table_copy_source ((const RushTable *) entry)->entry
                                : rush_record_copy (entry);

          g_free (copy->id);
          copy->id = g_strdup_printf ("%s-%d", entry->id, i);
          copy->file = g_strdup (file->path);
          g_ptr_array_add (file->entries, copy);
        }
  return rush_library_assemble (NULL, NULL, own, NULL, NULL);
}

int
main (void)
{
  g_autoptr (RushRulebook) shipped = rush_library_load (NULL, NULL);
  g_autoptr (RushRulebook) large = multiply (shipped);

  g_assert_cmpuint (rush_rulebook_faults (large)->len, ==, 0);
  time_slowest ("The slowest search of the shipped data", shipped, 1);
  time_slowest ("The slowest search of a hundred times as much", large, 8);
  return bench_finish ();
}

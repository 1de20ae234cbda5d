/* Checks files by loading them, as the window would, into each game in turn. */
#include "storage/library.h"

#include "storage/files.h"

/* One of the files asked about. */
typedef struct
{
  char *path;
  char *resolved;
  GBytes *input;     /* Standard input, which can be read only once */
  gboolean shipped;  /* It lies in a folder laid out as data/tables/ is */
  gboolean settled;  /* No further game has a say */
  GPtrArray *faults; /* NULL until a game has loaded it */
} Subject;

static void
subject_free (Subject *self)
{
  g_free (self->path);
  g_free (self->resolved);
  g_clear_pointer (&self->input, g_bytes_unref);
  g_clear_pointer (&self->faults, g_ptr_array_unref);
  g_free (self);
}

static GPtrArray *
fault_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) rush_fault_free);
}

static gboolean
is_shipped_folder (const char *folder)
{
  g_autofree char *games = g_build_filename (folder, "common", "games.xml", NULL);

  return g_file_test (games, G_FILE_TEST_EXISTS);
}

static gboolean
add_file (GPtrArray *subjects, const char *path, char **shipped_folder, GError **error)
{
  Subject *self = g_new0 (Subject, 1);
  g_autofree char *folder = NULL;
  g_autofree char *above = NULL;

  g_ptr_array_add (subjects, self);
  self->path = g_strdup (path);
  if (g_str_equal (path, "-"))
    {
      self->resolved = g_strdup (path);
      self->input = rush_file_read (path, RUSH_MAX_BOOK_FILE_SIZE, error);
      return self->input != NULL;
    }

  self->resolved = rush_file_resolve (path);
  folder = g_path_get_dirname (self->resolved);
  above = g_path_get_dirname (folder);
  if (*shipped_folder == NULL && is_shipped_folder (above))
    *shipped_folder = g_strdup (above);
  self->shipped = g_strcmp0 (*shipped_folder, above) == 0;
  return TRUE;
}

static gboolean
add_path (GPtrArray *subjects, const char *path, char **shipped_folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_auto (GStrv) files = NULL;
  const char *name;

  if (dir == NULL)
    return add_file (subjects, path, shipped_folder, error);

  if (is_shipped_folder (path))
    {
      while ((name = g_dir_read_name (dir)) != NULL)
        {
          g_autofree char *child = g_build_filename (path, name, NULL);

          if (g_file_test (child, G_FILE_TEST_IS_DIR))
            add_path (subjects, child, shipped_folder, NULL);
        }
      return TRUE;
    }

  files = rush_file_list_xml (path);
  for (guint i = 0; files[i] != NULL; i++)
    add_file (subjects, files[i], shipped_folder, NULL);
  return TRUE;
}

/* The user's files, unless shipped ones are being checked, with the subjects among them. */
static GPtrArray *
read_own (const GPtrArray *subjects, const char *shipped_folder)
{
  GPtrArray *own = rush_library_read_own ();
  g_autoptr (GHashTable) in_folder = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (shipped_folder != NULL)
    g_ptr_array_set_size (own, 0);
  RUSH_EACH (const RushBookFile, file, own)
    g_hash_table_add (in_folder, rush_file_resolve (file->path));

  RUSH_EACH (const Subject, subject, subjects)
    if (subject->input != NULL)
      g_ptr_array_add (own, rush_book_file_parse (subject->input, subject->path, FALSE));
    else if (!subject->shipped && !g_hash_table_contains (in_folder, subject->resolved))
      g_ptr_array_add (own, rush_book_file_read (subject->path, FALSE));
  return own;
}

static gboolean
is_subject (const Subject *self, const char *path)
{
  g_autofree char *resolved = NULL;

  if (g_str_equal (path, self->path))
    return TRUE;
  resolved = rush_file_resolve (path);
  return g_str_equal (resolved, self->resolved);
}

/* Whether @book took the file in, as opposed to leaving it to the game that it names. */
static gboolean
was_loaded (const Subject *self, const RushRulebook *book, const GPtrArray *own)
{
  RUSH_EACH (const RushBookFile, file, own)
    if (file->game != NULL && is_subject (self, file->path))
      return g_ascii_strcasecmp (file->game, rush_rulebook_game_id (book)) == 0;
  return TRUE;
}

static gboolean
same_fault (gconstpointer a, gconstpointer b)
{
  const RushFault *one = a;
  const RushFault *other = b;

  return one->line == other->line && g_str_equal (one->message, other->message);
}

/* A shipped file must suit every game, and a user's file the one that it suits best. */
static void
take_faults (Subject *self, const RushRulebook *book, const GPtrArray *own)
{
  const GPtrArray *all = rush_rulebook_faults (book);
  g_autoptr (GPtrArray) faults = fault_list_new ();
  const char *file = NULL;
  gboolean matches = FALSE;

  RUSH_EACH (const RushFault, fault, all)
    {
      if (g_strcmp0 (file, fault->file) != 0)
        matches = is_subject (self, fault->file);
      file = fault->file;

      if (matches
          && !(self->shipped && self->faults != NULL
               && g_ptr_array_find_with_equal_func (self->faults, fault, same_fault, NULL)))
        g_ptr_array_add (faults, rush_fault_new (self->path, fault->line, fault->message));
    }

  if (self->shipped && self->faults != NULL)
    g_ptr_array_extend_and_steal (self->faults, g_steal_pointer (&faults));
  else if ((faults->len > 0 || was_loaded (self, book, own))
           && (self->faults == NULL || faults->len < self->faults->len))
    {
      g_clear_pointer (&self->faults, g_ptr_array_unref);
      self->faults = g_steal_pointer (&faults);
    }
}

static RushRulebook *
check_game (GPtrArray *subjects, const char *game_id, const char *shipped_folder, GError **error)
{
  g_autoptr (GPtrArray) own = read_own (subjects, shipped_folder);
  RushRulebook *book = rush_library_assemble (game_id, shipped_folder, own, NULL, error);

  if (book == NULL)
    return NULL;

  RUSH_EACH (Subject, subject, subjects)
    if (!subject->settled)
      take_faults (subject, book, own);
  return book;
}

/* Returns whether every subject is settled. One that names another game than the chosen one is
 * still checked, in its own. */
static gboolean
settle (GPtrArray *subjects, gboolean game_was_chosen)
{
  gboolean all = TRUE;

  RUSH_EACH (Subject, subject, subjects)
    {
      subject->settled = subject->faults != NULL
                         && (game_was_chosen || (!subject->shipped && subject->faults->len == 0));
      all = all && subject->settled;
    }
  return all;
}

GPtrArray *
rush_library_check (const char *const *paths, const char *game_id, GError **error)
{
  g_autoptr (GPtrArray) subjects = g_ptr_array_new_with_free_func ((GDestroyNotify) subject_free);
  g_autofree char *shipped_folder = NULL;
  g_autoptr (RushRulebook) first = NULL;
  const GPtrArray *games;
  GPtrArray *faults;

  for (guint i = 0; paths[i] != NULL; i++)
    if (!add_path (subjects, paths[i], &shipped_folder, error))
      return NULL;

  first = check_game (subjects, game_id, shipped_folder, error);
  if (first == NULL)
    return NULL;

  games = rush_rulebook_list (first, RUSH_KIND_GAME);
  RUSH_EACH (const RushEntry, game, games)
    {
      RushRulebook *other = NULL;

      if (!g_str_equal (game->id, rush_rulebook_game_id (first))
          && !settle (subjects, game_id != NULL))
        other = check_game (subjects, game->id, shipped_folder, NULL);
      g_clear_pointer (&other, rush_rulebook_unref);
    }

  faults = fault_list_new ();
  RUSH_EACH (Subject, subject, subjects)
    if (subject->faults != NULL)
      g_ptr_array_extend_and_steal (faults, g_steal_pointer (&subject->faults));
  return faults;
}

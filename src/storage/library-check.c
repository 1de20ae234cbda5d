/* Checks files by loading them, as the window would, into each game in turn. */
#include "storage/library.h"

#include "storage/files.h"

/* One of the files that are being checked. */
typedef struct
{
  char *path;
  char *resolved;
  GBytes *input;     /* Standard input, which can be read only once */
  gboolean shipped;  /* It lies in a folder laid out as data/tables/ is */
  gboolean settled;  /* It need not be checked in any further game */
  GPtrArray *faults; /* RushFault; NULL until a game has loaded it */
} CheckedFile;

static void
checked_file_free (CheckedFile *self)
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
add_file (GPtrArray *checked_files, const char *path, char **shipped_folder, GError **error)
{
  CheckedFile *self = g_new0 (CheckedFile, 1);
  g_autofree char *folder = NULL;
  g_autofree char *above = NULL;

  g_ptr_array_add (checked_files, self);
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
add_path (GPtrArray *checked_files, const char *path, char **shipped_folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_auto (GStrv) files = NULL;
  const char *name;

  if (dir == NULL)
    return add_file (checked_files, path, shipped_folder, error);

  if (is_shipped_folder (path))
    {
      while ((name = g_dir_read_name (dir)) != NULL)
        {
          g_autofree char *child = g_build_filename (path, name, NULL);

          if (g_file_test (child, G_FILE_TEST_IS_DIR))
            add_path (checked_files, child, shipped_folder, NULL);
        }
      return TRUE;
    }

  files = rush_file_list_xml (path);
  for (guint i = 0; files[i] != NULL; i++)
    add_file (checked_files, files[i], shipped_folder, NULL);
  return TRUE;
}

/* Lists the RushBookFile to load: the checked files, and the user's unless any is shipped. */
static GPtrArray *
read_own (const GPtrArray *checked_files, const char *shipped_folder)
{
  GPtrArray *own = rush_library_read_own ();
  g_autoptr (GHashTable) in_folder = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (shipped_folder != NULL)
    g_ptr_array_set_size (own, 0);
  RUSH_EACH (const RushBookFile, file, own)
    g_hash_table_add (in_folder, rush_file_resolve (file->path));

  RUSH_EACH (const CheckedFile, checked, checked_files)
    if (checked->input != NULL)
      g_ptr_array_add (own, rush_book_file_parse (checked->input, checked->path, FALSE));
    else if (!checked->shipped && !g_hash_table_contains (in_folder, checked->resolved))
      g_ptr_array_add (own, rush_book_file_read (checked->path, FALSE));
  return own;
}

static gboolean
is_at_path (const CheckedFile *self, const char *path)
{
  g_autofree char *resolved = NULL;

  if (g_str_equal (path, self->path))
    return TRUE;
  resolved = rush_file_resolve (path);
  return g_str_equal (resolved, self->resolved);
}

/* Returns whether @book loaded the file, as opposed to leaving it to the game that it names. */
static gboolean
was_loaded (const CheckedFile *self, const RushRulebook *book, const GPtrArray *own)
{
  RUSH_EACH (const RushBookFile, file, own)
    if (file->game != NULL && is_at_path (self, file->path))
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
take_faults (CheckedFile *self, const RushRulebook *book, const GPtrArray *own)
{
  g_autoptr (GPtrArray) faults = fault_list_new ();
  const char *file = NULL;
  gboolean matches = FALSE;

  RUSH_EACH (const RushFault, fault, rush_rulebook_faults (book))
    {
      if (g_strcmp0 (file, fault->file) != 0)
        matches = is_at_path (self, fault->file);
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
check_game (GPtrArray *checked_files, const char *game_id, const char *shipped_folder,
            GError **error)
{
  g_autoptr (GPtrArray) own = read_own (checked_files, shipped_folder);
  RushRulebook *book = rush_library_assemble (game_id, shipped_folder, own, NULL, error);

  if (book == NULL)
    return NULL;

  RUSH_EACH (CheckedFile, checked, checked_files)
    if (!checked->settled)
      take_faults (checked, book, own);
  return book;
}

/* Returns whether every file is settled. One that names another game than the chosen one is
 * still checked, in its own. */
static gboolean
settle (GPtrArray *checked_files, gboolean game_was_chosen)
{
  gboolean all = TRUE;

  RUSH_EACH (CheckedFile, checked, checked_files)
    {
      checked->settled = checked->faults != NULL
                         && (game_was_chosen || (!checked->shipped && checked->faults->len == 0));
      all = all && checked->settled;
    }
  return all;
}

GPtrArray *
rush_library_check (const char *const *paths, const char *game_id, GError **error)
{
  g_autoptr (GPtrArray) checked_files =
      g_ptr_array_new_with_free_func ((GDestroyNotify) checked_file_free);
  g_autofree char *shipped_folder = NULL;
  g_autoptr (RushRulebook) first = NULL;
  GPtrArray *faults;

  for (guint i = 0; paths[i] != NULL; i++)
    if (!add_path (checked_files, paths[i], &shipped_folder, error))
      return NULL;

  first = check_game (checked_files, game_id, shipped_folder, error);
  if (first == NULL)
    return NULL;

  RUSH_EACH (const RushEntry, game, rush_rulebook_list (first, RUSH_KIND_GAME))
    {
      RushRulebook *other = NULL;

      if (!g_str_equal (game->id, rush_rulebook_game_id (first))
          && !settle (checked_files, game_id != NULL))
        other = check_game (checked_files, game->id, shipped_folder, NULL);
      g_clear_pointer (&other, rush_rulebook_unref);
    }

  faults = fault_list_new ();
  RUSH_EACH (CheckedFile, checked, checked_files)
    if (checked->faults != NULL)
      g_ptr_array_extend_and_steal (faults, g_steal_pointer (&checked->faults));
  return faults;
}

/* Runs each target on its seeds, and on every input that once made it fail. */
#include "storage/files.h"
#include "targets.h"

static void
test_target (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fuzz", "corpus", target->name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      g_autoptr (GBytes) input = rush_file_read (file, G_MAXINT, NULL);

      g_test_message ("%s", name);
      target->run (input);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/corpus/", target->name, NULL);

      g_test_add_data_func (path, target, test_target);
    }
  return g_test_run ();
}

/* Starts the real program, drives it with xdotool's keyboard, and reads the file that it saved. */
#include <signal.h>

#include "storage/campaign-file.h"

static void
xdotool (const char *arguments)
{
  g_autofree char *line = g_strconcat ("timeout 120 xdotool ", arguments, NULL);
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  if (g_spawn_command_line_sync (line, &output, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
}

static void
type (const char *text, const char *then_keys)
{
  g_autofree char *arguments = g_strdup_printf ("type --args 1 '%s' key %s", text, then_keys);

  xdotool (arguments);
}

/* It opens the last campaign, if there is one. */
static GSubprocess *
start (void)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GError) error = NULL;
  GSubprocess *program;

  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_unsetenv (launcher, "XDG_DATA_DIRS");
  /* The GL driver and an open file chooser leak at exit. The other window tests look for leaks. */
  g_subprocess_launcher_setenv (launcher, "LSAN_OPTIONS", "detect_leaks=0", TRUE);
  program = g_subprocess_launcher_spawn (
      launcher, &error, g_test_get_filename (G_TEST_BUILT, "..", "src", "ui", "rushlight", NULL),
      NULL);
  g_assert_no_error (error);
  xdotool ("search --sync --onlyvisible --class rushlight windowfocus --sync");
  return program;
}

static void
assert_ends_well (GSubprocess *program)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_wait_check (program, NULL, &error);
  g_assert_no_error (error);
}

static RushCampaign *
read_campaign (const char *path)
{
  g_autoptr (RushCampaignFile) file = rush_campaign_file_new (path);
  g_autoptr (GError) error = NULL;
  RushCampaign *campaign = rush_campaign_file_load (file, NULL, &error);

  g_assert_no_error (error);
  return campaign;
}

static void
play_first_evening (const char *path)
{
  g_autoptr (GSubprocess) program = start ();
  g_autoptr (RushCampaign) campaign = NULL;
  const RushCreature *added;

  xdotool ("key Return search --sync --name 'Sample Party'");
  xdotool ("key ctrl+n");
  type ("Barrow", "Return");
  type ("add Ingrith fighter hp=9", "Return");
  type ("hurt Ingr", "Tab 4 Return Up Return ctrl+k");
  type ("hurt Ingrith 1", "Return ctrl+z ctrl+z ctrl+shift+z ctrl+j");
  type ("The abbot lies", "ctrl+q");
  assert_ends_well (program);

  campaign = read_campaign (path);
  g_assert_cmpuint (campaign->party->len, ==, 1);
  added = campaign->party->pdata[0];
  g_assert_cmpstr (added->name, ==, "Ingrith");
  g_assert_cmpint (added->hp, ==, 1);
  g_assert_cmpstr (campaign->notes, ==, "The abbot lies");
}

static void
resume_and_terminate (const char *path)
{
  g_autoptr (GSubprocess) program = start ();
  g_autoptr (RushCampaign) campaign = NULL;

  /* Keys still work after leaving a submenu, once it has slid into place. */
  xdotool ("key F10 sleep 1 key v sleep 1 key Escape sleep 0.5");

  /* The file chooser shows that the keys before it have been dealt with. */
  type ("2d6 rolled 5 6", "Return ctrl+o");
  xdotool ("search --sync --onlyvisible --name 'Open a Campaign'");
  g_subprocess_send_signal (program, SIGTERM);
  assert_ends_well (program);

  campaign = read_campaign (path);
  g_assert_cmpstr (campaign->log->text, ==, "2d6: 11");
}

static void
test_evening (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "rushlight", "campaigns", "Barrow.rushlight", NULL);

  play_first_evening (path);
  resume_and_terminate (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/keyboard/evening", test_evening);
  return g_test_run ();
}

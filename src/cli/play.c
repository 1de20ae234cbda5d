#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/words.h"
#include "cli/call.h"
#include "commands/history.h"
#include "storage/backups.h"
#include "storage/files.h"
#include "storage/lost-play.h"

#define MAX_SCRIPT_SIZE ((gsize) 16 * 1024 * 1024)
#define MAX_SCRIPT_LINES 200000
#define MOST_QUOTED 200
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The lines are played this many times at most, if another program keeps saving first. */
#define MAX_ATTEMPTS 50

static GStrv
read_lines (const RushCli *cli, GError **error)
{
  g_autoptr (GRegex) line_end = g_regex_new ("\\r\\n?|\\n", G_REGEX_RAW, 0, NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GString) text = NULL;
  g_auto (GStrv) lines = NULL;
  gsize size = 0;
  const char *data;

  if (cli->n_args > 2 || (cli->n_args == 2 && !g_str_equal (cli->args[1], "-")))
    return g_strdupv (cli->args + 1);

  bytes = rush_file_read ("-", MAX_SCRIPT_SIZE, error);
  if (bytes == NULL)
    return NULL;

  data = g_bytes_get_data (bytes, &size);
  text = g_string_new_len (data, (gssize) size);
  if (!g_utf8_validate_len (text->str, text->len, NULL))
    {
      g_set_error_literal (error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                           _ ("The lines are not UTF-8 text"));
      return NULL;
    }
  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));

  lines =
      g_regex_split_full (line_end, g_strchomp (text->str), -1, 0, 0, MAX_SCRIPT_LINES + 1, NULL);
  if (g_strv_length (lines) <= MAX_SCRIPT_LINES)
    return g_steal_pointer (&lines);
  rush_fail (error, RUSH_ERROR_LIMIT, _ ("At most %d lines can be played at once"),
             MAX_SCRIPT_LINES);
  return NULL;
}

static gboolean
run_lines (RushHistory *history, GStrv lines, GString *replies, GError **error)
{
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = g_strstrip (rush_text_clean (lines[i]));
      g_auto (RushReply) reply = { 0 };

      if (*line == '\0' || *line == '#')
        continue;
      if (!rush_history_run (history, line, &reply, error))
        {
          g_autofree char *quoted = rush_text_shorten (line, MOST_QUOTED);

          g_prefix_error (error, _ ("Nothing was saved. Line %u, “%s”: "), i + 1, quoted);
          return FALSE;
        }
      if (reply.text != NULL && *reply.text != '\0')
        g_string_append_printf (replies, "%s\n", g_strchomp (reply.text));
    }
  return TRUE;
}

/* Only a new backup thins the others out, so they need checking only when one is due. */
static void
warn_of_lost_play (const RushCampaignFile *file, const RushCampaign *campaign)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *kept = NULL;

  if (rush_backups_are_due (campaign->id, rush_campaign_file_path (file), now))
    kept = rush_lost_play_in_backups (file, campaign);
  if (kept != NULL)
    rush_cli_warn (_ ("This file lacks play that an earlier version had. That one is kept as %s"),
                   kept);
}

static gboolean
play_and_save (const RushCli *cli, RushCampaignFile *file, GStrv *lines, GError **error)
{
  g_autoptr (RushCampaign) campaign = rush_campaign_file_load (file, NULL, error);
  g_autoptr (GString) replies = g_string_new (NULL);
  g_autoptr (RushHistory) history = NULL;
  const RushCampaign *played;

  if (campaign == NULL)
    return FALSE;

  if (*lines == NULL)
    {
      rush_cli_warn_of_campaign (campaign);
      warn_of_lost_play (file, campaign);
      *lines = read_lines (cli, error);
      if (*lines == NULL)
        return FALSE;
    }

  history = rush_history_new (campaign, cli->seed);
  if (!run_lines (history, *lines, replies, error))
    return FALSE;

  /* Replies are printed only after the save, so that no roll is seen which did not happen. */
  played = rush_history_current (history);
  if ((played->log != campaign->log || !rush_record_equal (played, campaign))
      && !rush_campaign_file_save (file, played, error))
    return FALSE;
  if (replies->len > 0)
    rush_cli_print ("%s", replies->str);
  return TRUE;
}

static gboolean
run_play (const RushCli *cli, GError **error)
{
  g_autoptr (RushCampaignFile) file = rush_campaign_file_new (cli->args[0]);
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) lines = NULL;

  if (!rush_cli_check_writable (cli->args[0], error))
    return FALSE;

  for (int i = 1; !play_and_save (cli, file, &lines, &failure); i++)
    {
      if (i == MAX_ATTEMPTS || !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
      g_clear_error (&failure);
    }
  return TRUE;
}

const RushCliCall rush_cli_play = {
  .name = "play",
  .usage = N_ ("FILE [LINE…]"),
  .summary = N_ ("Run lines, or standard input, in a campaign and save it"),
  .min_args = 1,
  .max_args = G_MAXINT,
  .options = RUSH_CLI_SEED,
  .run = run_play,
};

/* The sample party is data: each paragraph of the hidden card "sample-party" is a command. */
#include "commands/sample.h"
#include "commands/history.h"

/* Any seed would do. A fixed one makes the sample the same every time. */
#define SAMPLE_SEED 1974

RushCampaign *
rush_campaign_new_sample (RushRulebook *book, const char *preset_id, GError **error)
{
  const RushEntry *script = rush_rulebook_find (book, RUSH_KIND_CARD, "sample-party");
  g_autoptr (RushCampaign) wanted = rush_campaign_new (book, preset_id, error);
  g_autoptr (RushCampaign) empty = wanted != NULL ? rush_campaign_new (book, NULL, error) : NULL;
  g_autoptr (RushHistory) history = NULL;
  RushCampaign *sample;

  if (empty == NULL)
    return NULL;
  history = rush_history_new (empty, SAMPLE_SEED);
  if (script != NULL)
    RUSH_EACH (const RushParagraph, line, script->paragraphs)
      if (line->text != NULL && !rush_history_run (history, line->text, NULL, error))
        return NULL;

  sample = rush_campaign_copy (rush_history_current (history));
  g_clear_pointer (&sample->log, rush_record_unref);

  /* The commands need the first preset's rules, but what they made is valid under any preset. */
  g_strfreev (sample->rules.settings);
  sample->rules.settings = g_strdupv (wanted->rules.settings);
  return sample;
}

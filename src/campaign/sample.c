/* The sample party is data: each paragraph of the hidden card "sample-party" is a command. */
#include "campaign/history.h"

/* Any seed would do. A fixed one makes the sample the same every time. */
#define SAMPLE_SEED 1974

RushCampaign *
rush_campaign_new_sample (RushRulebook *book, GError **error)
{
  const RushEntry *script = rush_rulebook_find (book, RUSH_KIND_CARD, "sample-party");
  g_autoptr (RushCampaign) empty = rush_campaign_new (book, NULL, error);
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
  return sample;
}

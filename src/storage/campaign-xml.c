#include "storage/campaign-xml.h"

#include <glib/gi18n.h>

#include "rules/error.h"
#include "storage/library.h"
#include "storage/xml.h"

#define MAX_LOG_ENTRIES 1000000
#define MAX_OTHER_ELEMENTS 500000

struct RushCampaignWriter
{
  GPtrArray *entries;
  GArray *ends; /* gsize: where each entry's XML ends */
  GString *xml;
};

static const RushShape *
log_entry_shape (const char *name)
{
  return g_str_equal (name, rush_log_entry_shape.name) ? &rush_log_entry_shape : NULL;
}

static gboolean
take_log_entry (gpointer item, const RushFault *fault, gpointer log)
{
  if (fault == NULL)
    rush_log_append (log, rush_record_ref (item));
  return fault == NULL;
}

static const RushXmlKind campaign_kind = {
  .root = &rush_campaign_shape,
  .max_elements = MAX_LOG_ENTRIES + MAX_OTHER_ELEMENTS,
  .item_shape = log_entry_shape,
  .take_item = take_log_entry,
};

static RushCampaign *
parse (const RushXmlKind *kind, GBytes *bytes, const char *path, RushFault **fault)
{
  g_autoptr (RushLogEntry) log = NULL;
  g_autoptr (RushCampaign) campaign = rush_xml_read (kind, bytes, path, &log, fault);

  if (*fault != NULL)
    return NULL;
  campaign->log = g_steal_pointer (&log);
  return g_steal_pointer (&campaign);
}

RushRulebook *
rush_campaign_load_rulebook (const RushCampaign *campaign, RushRulebook *at_hand)
{
  RushRulebook *book;

  if (at_hand != NULL && g_strcmp0 (rush_rulebook_game_id (at_hand), campaign->game) == 0)
    return rush_rulebook_ref (at_hand);

  book = rush_library_load (campaign->game, NULL);
  return book != NULL ? book : rush_library_load (NULL, NULL);
}

RushCampaign *
rush_campaign_from_xml (GBytes *bytes, const char *path, RushRulebook *book, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (RushFault) fault = NULL;
  g_autoptr (RushCampaign) campaign = parse (&campaign_kind, bytes, name, &fault);
  g_autoptr (RushRulebook) chosen = NULL;

  if (campaign == NULL)
    {
      g_autofree char *message = rush_fault_to_string (fault);

      rush_fail (error, RUSH_ERROR_INVALID, "%s", message);
      return NULL;
    }

  chosen = rush_campaign_load_rulebook (campaign, book);
  if (rush_campaign_open (campaign, chosen, error))
    return g_steal_pointer (&campaign);

  g_prefix_error (error, "%s: ", name);
  return NULL;
}

char *
rush_campaign_describe_lost_game (const RushCampaign *campaign)
{
  const char *in_force = rush_rulebook_game_id (campaign->rules.book);

  if (campaign->game == NULL || g_ascii_strcasecmp (campaign->game, in_force) == 0)
    return NULL;
  return g_strdup_printf (_ ("The game “%s” is missing, so the tables of “%s” stand in for it"),
                          campaign->game, in_force);
}

RushCampaignWriter *
rush_campaign_writer_new (void)
{
  RushCampaignWriter *self = g_new (RushCampaignWriter, 1);

  self->entries = rush_record_list_new ();
  self->ends = g_array_new (FALSE, FALSE, sizeof (gsize));
  self->xml = g_string_new (NULL);
  return self;
}

void
rush_campaign_writer_free (RushCampaignWriter *self)
{
  g_ptr_array_unref (self->entries);
  g_array_unref (self->ends);
  g_string_free (self->xml, TRUE);
  g_free (self);
}

static void
update_log (RushCampaignWriter *self, const RushLogEntry *log)
{
  guint n_kept = rush_log_sync (log, self->entries);

  g_array_set_size (self->ends, n_kept);
  g_string_truncate (self->xml, n_kept > 0 ? g_array_index (self->ends, gsize, n_kept - 1) : 0);
  for (guint i = n_kept; i < self->entries->len; i++)
    {
      rush_xml_write_item (self->xml, self->entries->pdata[i]);
      g_array_append_val (self->ends, self->xml->len);
    }
}

/* A figure that play has pushed past its bounds must not cost the file that still opens. */
static gboolean
check_readable (const GString *start, GError **error)
{
  RushXmlKind kind = campaign_kind;
  GString *xml = g_string_new_len (start->str, (gssize) start->len);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (RushFault) fault = NULL;

  kind.max_elements = MAX_OTHER_ELEMENTS;
  rush_xml_write_end (xml, &rush_campaign_shape);
  bytes = g_string_free_to_bytes (xml);
  rush_record_unref (parse (&kind, bytes, NULL, &fault));

  return fault == NULL
         || rush_fail (error, RUSH_ERROR_LIMIT, _ ("The campaign cannot be saved as it stands: %s"),
                       fault->message);
}

GBytes *
rush_campaign_writer_write (RushCampaignWriter *self, const RushCampaign *campaign, GError **error)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  rush_xml_write_start (xml, campaign);
  if (!check_readable (xml, error))
    return NULL;

  update_log (self, campaign->log);
  if (self->xml->len > 0)
    g_string_append_len (g_string_append_c (xml, '\n'), self->xml->str, (gssize) self->xml->len);
  rush_xml_write_end (xml, &rush_campaign_shape);

  if (xml->len <= RUSH_MAX_CAMPAIGN_SIZE && self->entries->len <= MAX_LOG_ENTRIES)
    return g_string_free_to_bytes (g_steal_pointer (&xml));
  rush_fail (error, RUSH_ERROR_LIMIT,
             _ ("The campaign has outgrown its file; remove the oldest lines of its log there"));
  return NULL;
}

#include "rules/book/entry.h"

#include "rules/book/rulebook.h"
#include "rules/language.h"

static const RushField paragraph_fields[] = {
  { RUSH_FIELD ("ruling", FLAG, RushParagraph, ruling) },
  { RUSH_FIELD ("when", WORDS, RushParagraph, when) },
  { RUSH_FIELD ("text", CONTENT, RushParagraph, text) },
  { NULL },
};

const RushShape rush_paragraph_shape = { "p", sizeof (RushParagraph), paragraph_fields };

static const char *const trait_saves[] = { "usual", "negates", "half", "none", NULL };

static const RushField trait_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushTrait, id), .required = TRUE },
  { RUSH_FIELD ("level", INT, RushTrait, level) },
  { RUSH_FIELD ("amount", DICE, RushTrait, amount) },
  { RUSH_FIELD ("lasts", DICE, RushTrait, lasts) },
  { RUSH_FIELD ("bonus", INT, RushTrait, bonus), .initial = RUSH_UNSET, .least = -1000,
    .most = 1000 },
  { RUSH_FIELD ("per-level", FLAG, RushTrait, per_level) },
  { RUSH_FIELD ("against", WORDS, RushTrait, against) },
  { RUSH_FIELD ("table", TEXT, RushTrait, table) },
  { RUSH_FIELD ("save", CHOICE, RushTrait, save), .choices = trait_saves },
  { RUSH_FIELD ("when", WORDS, RushTrait, when) },
  { RUSH_FIELD ("text", CONTENT, RushTrait, text) },
  { NULL },
};

const RushShape rush_trait_shape = { "trait", sizeof (RushTrait), trait_fields };

static void
clear_entry (gpointer record)
{
  g_free (((RushEntry *) record)->file);
}

static const RushField entry_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushEntry, id), .required = TRUE },
  { RUSH_FIELD ("title", TEXT, RushEntry, title) },
  { RUSH_FIELD ("aliases", TEXT, RushEntry, aliases) },
  { RUSH_FIELD ("tab", TEXT, RushEntry, tab) },
  { RUSH_FIELD ("order", INT, RushEntry, order), .initial = 100 },
  { RUSH_FIELD ("when", WORDS, RushEntry, when) },
  { RUSH_FIELD ("hidden", FLAG, RushEntry, hidden) },
  { RUSH_FIELD ("trait", LIST, RushEntry, traits), .shape = &rush_trait_shape },
  { RUSH_FIELD ("p", LIST, RushEntry, paragraphs), .shape = &rush_paragraph_shape },
  { NULL },
};

const RushShape rush_entry_shape = { "entry", sizeof (RushEntry), entry_fields,
                                     .clear = clear_entry };

static const RushField no_fields[] = { { NULL } };
static const RushShape card_shape = { "card", sizeof (RushEntry), no_fields, &rush_entry_shape };
static const RushShape ability_shape = { "ability", sizeof (RushEntry), no_fields,
                                         &rush_entry_shape };

static const RushShape *const kind_shapes[RUSH_N_KINDS] = {
  [RUSH_KIND_TABLE] = &rush_table_shape,     [RUSH_KIND_CARD] = &card_shape,
  [RUSH_KIND_MONSTER] = &rush_monster_shape, [RUSH_KIND_SPELL] = &rush_spell_shape,
  [RUSH_KIND_CLASS] = &rush_class_shape,     [RUSH_KIND_RACE] = &rush_race_shape,
  [RUSH_KIND_ABILITY] = &ability_shape,      [RUSH_KIND_FIGURE] = &rush_figure_shape,
  [RUSH_KIND_SWITCH] = &rush_switch_shape,   [RUSH_KIND_PRESET] = &rush_preset_shape,
  [RUSH_KIND_GAME] = &rush_game_shape,       [RUSH_KIND_TAB] = &rush_tab_shape,
};

const RushShape *
rush_kind_shape (RushKind kind)
{
  return kind_shapes[kind];
}

gboolean
rush_kind_parse (const char *name, RushKind *kind)
{
  for (RushKind each = 0; each < RUSH_N_KINDS; each++)
    if (g_strcmp0 (kind_shapes[each]->name, name) == 0)
      {
        *kind = each;
        return TRUE;
      }
  return FALSE;
}

RushKind
rush_entry_kind (const RushEntry *self)
{
  for (RushKind kind = 0; kind < RUSH_N_KINDS; kind++)
    if (kind_shapes[kind] == self->record.shape)
      return kind;
  return RUSH_KIND_CARD;
}

RushEntry *
rush_entry_copy_source (const RushEntry *self)
{
  if (self != NULL && rush_entry_kind (self) == RUSH_KIND_TABLE)
    return &rush_table_copy_source ((const RushTable *) self)->entry;
  return rush_record_copy (self);
}

gboolean
rush_entry_changes_rules (const RushEntry *self)
{
  RushKind kind = rush_entry_kind (self);

  if (self->shipped)
    return FALSE;
  /* The rules find some tables by a trait. Goods count only once somebody has them. */
  return self->replaces_shipped || kind == RUSH_KIND_FIGURE
         || (kind == RUSH_KIND_TABLE && self->traits->len > 0
             && rush_traits_find (self->traits, "goods") == NULL);
}

const char *
rush_entry_translate (const RushEntry *self, const char *text)
{
  if (text == NULL)
    return "";
  return self->shipped ? rush_translate (text) : text;
}

const char *
rush_entry_title (const RushEntry *self)
{
  return self->title != NULL ? rush_entry_translate (self, self->title) : self->id;
}

const char *
rush_entry_written_title (const RushEntry *self)
{
  return self->title != NULL ? self->title : self->id;
}

const RushTrait *
rush_traits_find (const GPtrArray *traits, const char *id)
{
  for (guint i = traits != NULL ? traits->len : 0; i > 0; i--)
    {
      const RushTrait *trait = traits->pdata[i - 1];

      if (g_strcmp0 (trait->id, id) == 0)
        return trait;
    }
  return NULL;
}

int
rush_trait_amount (const RushTrait *self, int otherwise)
{
  return self != NULL && self->amount != NULL ? rush_dice_max (self->amount) : otherwise;
}

int
rush_trait_bonus (const RushTrait *self)
{
  return self != NULL && self->bonus != RUSH_UNSET ? self->bonus : 0;
}

int
rush_entries_compare (gconstpointer a, gconstpointer b)
{
  return (*(const RushEntry *const *) a)->order - (*(const RushEntry *const *) b)->order;
}

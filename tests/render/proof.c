#include "proof.h"

/* Kerning and rounding move a letter by up to this part of the text's height. */
#define SLACK 0.15

typedef struct
{
  const RushLayout *layout;
  GArray *texts;
} Proof;

static void
assert_on_page (const Proof *proof, RushRect rect, double slack)
{
  g_assert_cmpfloat (rect.x, >=, -slack);
  g_assert_cmpfloat (rect.y, >=, -slack);
  g_assert_cmpfloat (rect.x + rect.width, <=, rush_layout_width (proof->layout) + slack);
  g_assert_cmpfloat (rect.y + rect.height, <=, rush_layout_height (proof->layout) + slack);
}

static void
read_box (gpointer proof, RushRect rect, double radius, RushColor color)
{
  assert_on_page (proof, rect, 0.01);
}

static void
read_text (gpointer data, PangoLayout *layout, double x, double y, RushColor color)
{
  Proof *proof = data;
  PangoRectangle box;
  ProofText text = { g_strdup (pango_layout_get_text (layout)) };
  double slack;

  pango_layout_get_extents (layout, NULL, &box);
  text.rect = (RushRect){ x + pango_units_to_double (box.x), y + pango_units_to_double (box.y),
                          pango_units_to_double (box.width), pango_units_to_double (box.height) };
  slack = 1 + SLACK * text.rect.height / pango_layout_get_line_count (layout);
  assert_on_page (proof, text.rect, slack);
  for (guint i = 0; i < proof->texts->len; i++)
    {
      const ProofText *other = &g_array_index (proof->texts, ProofText, i);
      RushRect a = text.rect;
      RushRect b = other->rect;

      if (MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x) > slack
          && MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y) > 2 * slack)
        g_error ("“%s” lies over “%s”", text.text, other->text);
    }
  g_array_append_val (proof->texts, text);
}

static void
clear_text (gpointer text)
{
  g_free (((ProofText *) text)->text);
}

GArray *
proof_read (const RushLayout *layout)
{
  Proof proof = { layout, g_array_new (FALSE, FALSE, sizeof (ProofText)) };

  g_array_set_clear_func (proof.texts, clear_text);
  rush_layout_paint (layout, &(RushPainter){ read_box, read_text, .canvas = &proof }, 0, G_MAXINT);
  return proof.texts;
}

guint
proof_count (const GArray *texts, const char *text)
{
  guint count = 0;

  for (guint i = 0; i < texts->len; i++)
    count += g_str_equal (g_array_index (texts, ProofText, i).text, text);
  return count;
}

RushRect
proof_find (const GArray *texts, const char *text)
{
  for (guint i = 0; i < texts->len; i++)
    if (g_str_equal (g_array_index (texts, ProofText, i).text, text))
      return g_array_index (texts, ProofText, i).rect;
  g_error ("“%s” is not on the page", text);
}

static void
xp_preview (int bytes[256], const char *text, int step)
{
  for (; *text != '\0'; text++)
    if (!g_ascii_isspace (*text))
      bytes[(guchar) *text] += step;
}

void
proof_check_card (const RushCard *card, RushTypesetter *setter, const RushFrame *frame)
{
  g_autoptr (GPtrArray) pages = rush_layout_pages (card, setter, frame);
  int bytes[256] = { 0 };

  for (guint i = 0; i < pages->len; i++)
    {
      g_autoptr (GArray) texts = proof_read (pages->pdata[i]);

      if (frame->height > 0)
        g_assert_cmpfloat (rush_layout_height (pages->pdata[i]), <=, frame->height);
      for (guint j = 0; j < texts->len; j++)
        xp_preview (bytes, g_array_index (texts, ProofText, j).text, 1);
    }
  for (guint i = 0; i < card->blocks->len; i++)
    {
      const RushBlock *block = card->blocks->pdata[i];

      xp_preview (bytes, block->text.text, -1);
      for (guint j = 0; j < block->cells->len; j++)
        xp_preview (bytes, g_array_index (block->cells, RushPhrase, j).text, -1);
      for (guint j = 0; j < block->facts->len; j++)
        xp_preview (bytes, g_array_index (block->facts, RushFact, j).value.text, -1);
      for (guint j = 0; j < block->members->len; j++)
        xp_preview (bytes, g_array_index (block->members, RushRosterRow, j).name, -1);
    }
  for (guint i = 0; i < G_N_ELEMENTS (bytes); i++)
    g_assert_cmpint (bytes[i], >=, 0);
}

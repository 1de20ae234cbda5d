/* Long text on paper, in the window and on the projector. Ten times the text should take ten times
 * as long. */
#include "bench.h"
#include "projector/stage.h"
#include "render/paper.h"

#define VIEW 700

static const char sentence[] =
    "The miller hides 2d6 silver pieces under the third step, where his late wife keeps count. ";

static void
print_card (gpointer card)
{
  g_autoptr (GPtrArray) sections = rush_sections_new ();

  g_ptr_array_add (rush_sections_add (sections, "")->cards, rush_card_ref (card));
  g_bytes_unref (rush_sections_to_pdf (sections, RUSH_PAPER_SHEETS, RUSH_PAPER_A4, NULL));
}

/* Lays the card out and paints its first screenful. */
static void
show_card (gpointer card)
{
  g_autoptr (RushTypesetter) setter = rush_typesetter_new (
      NULL, &(RushTheme){ .size = RUSH_USUAL_SIZE, .family = "sans", .clickable = TRUE });
  g_autoptr (RushLayout) layout = rush_layout_new (card, setter, &(RushFrame){ 490 });
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 490, VIEW);
  cairo_t *cr = cairo_create (surface);
  RushPainter painter = rush_cairo_painter (cr);

  rush_layout_paint (layout, &painter, 0, VIEW);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
project_card (gpointer card)
{
  g_autoptr (RushScene) scene = rush_scene_new ();
  g_autoptr (RushStage) stage = rush_stage_new (&(RushScreenSetup){ 1920, 1080 });

  rush_scene_add (scene, rush_card_ref (card));
  rush_stage_set_scene (stage, scene);
}

/* The sentences are numbered, so that no two lines are shaped as one. */
static RushCard *
new_card (guint kilobytes, gsize paragraph_bytes)
{
  RushCard *card = rush_card_new ("Chronicle", NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize done = 0, number = 0; done < (gsize) kilobytes * 1000; done += text->len)
    {
      RushBlock *block;

      g_string_truncate (text, 0);
      while (text->len < MIN (paragraph_bytes, (gsize) kilobytes * 1000))
        g_string_append_printf (text, "%" G_GSIZE_FORMAT ". %s", ++number, sentence);
      block = rush_card_add (card, RUSH_BLOCK_PARAGRAPH, NULL, text->str);
      for (const char *at = text->str; *at != '\0'; at++)
        if (strncmp (at, "2d6", 3) == 0)
          rush_block_add_span (block, &block->text, RUSH_SPAN_DICE, at - text->str,
                               at - text->str + 3, "2d6");
    }
  return card;
}

int
main (void)
{
  static const struct
  {
    const char *name;
    BenchFunc func;
    double ms_per_kilobyte;
  } uses[] = { { "Print", print_card, 8 },
               { "Show", show_card, 2 },
               { "Project", project_card, 2 } };

  for (guint kilobytes = 20; kilobytes <= 2000; kilobytes *= 10)
    for (int whole = 0; whole <= 1; whole++)
      {
        g_autoptr (RushCard) card = new_card (kilobytes, whole ? G_MAXSIZE : 400);

        for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
          {
            g_autofree char *name = g_strdup_printf ("%s %u KB in %s", uses[i].name, kilobytes,
                                                     whole ? "one paragraph" : "many paragraphs");

            bench_run (name, uses[i].func, card, 1, kilobytes * uses[i].ms_per_kilobyte);
          }
      }
  return bench_finish ();
}

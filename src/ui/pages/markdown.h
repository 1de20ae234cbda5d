/* This reader knows as much of Markdown as the manual uses. */
#pragma once

#include <glib.h>

typedef enum
{
  RUSH_PASSAGE_TITLE,
  RUSH_PASSAGE_HEADING,
  RUSH_PASSAGE_PARAGRAPH,
  RUSH_PASSAGE_ITEM, /* Its bullet or number, then its text */
  RUSH_PASSAGE_ROW,  /* A table's row. The first of a run holds the headings */
  RUSH_PASSAGE_CODE,
} RushPassageKind;

typedef struct
{
  RushPassageKind kind;
  GStrv parts; /* Label markup. Only items and rows have several parts */
} RushPassage;

/* Returns each RushPassage of @text, in order, in an array that owns them and that the caller
 * frees. Pictures are left out. */
GPtrArray *rush_markdown_read (const char *text);

/* Reads as much of Markdown as the manual uses. */
#pragma once

#include <glib.h>

typedef enum
{
  RUSH_PASSAGE_TITLE,
  RUSH_PASSAGE_HEADING,
  RUSH_PASSAGE_PARAGRAPH,
  RUSH_PASSAGE_ITEM, /* Its bullet or number, then its text */
  RUSH_PASSAGE_ROW,  /* Of a table. The first of a run holds the headings */
  RUSH_PASSAGE_CODE,
} RushPassageKind;

typedef struct
{
  RushPassageKind kind;
  GStrv parts; /* Label markup. One, but for items and rows */
} RushPassage;

/* The RushPassage of @text, in order. Pictures are left out. */
GPtrArray *rush_markdown_read (const char *text);

/* A mark beside a table, such as the initials of those whom a row applies to. Badges are for the
 * referee alone, so they travel beside a card and never in it. */
#pragma once

/* Either the row or the column is -1. Both count as the card's first table does. */
typedef struct
{
  int row;
  int column;
  char text[72];
} RushBadge;

/* The parse tree is shared by the parser, the roll and the odds. It is private to this folder. */
#pragma once

#include "base/dice/dice.h"

#define RUSH_DICE_MAX_NODES 100

typedef enum
{
  RUSH_NODE_NUMBER,
  RUSH_NODE_THROW,
  RUSH_NODE_D66,
  RUSH_NODE_CHANCE,
  RUSH_NODE_ADD,
  RUSH_NODE_SUBTRACT,
  RUSH_NODE_MULTIPLY,
  RUSH_NODE_DIVIDE,
} RushNodeKind;

typedef struct
{
  RushNodeKind kind;
  int number;      /* A number's value, or the highest roll that makes a chance come up */
  RushThrow throw; /* Never has a bonus */
  int left;        /* Operands, as indices of earlier nodes */
  int right;
  int min;
  int max;
  int n_throws; /* In this node and below */
} RushDiceNode;

/* Nodes follow their operands, so one pass works out the whole, and the last is the root. */
struct RushDice
{
  char *text;
  int n_nodes;
  RushDiceNode nodes[];
};

RushDice *rush_dice_new (const RushDiceNode *nodes, int n_nodes);

static inline gboolean
rush_node_is_operator (const RushDiceNode *node)
{
  return node->kind >= RUSH_NODE_ADD;
}

/* Division rounds down, also below zero. The parser refuses a divisor that can be zero. */
static inline gint64
rush_node_apply (RushNodeKind kind, gint64 left, gint64 right)
{
  if (kind == RUSH_NODE_ADD)
    return left + right;
  if (kind == RUSH_NODE_SUBTRACT)
    return left - right;
  if (kind == RUSH_NODE_MULTIPLY)
    return left * right;
  g_assert (right != 0);
  return left / right - (left % right != 0 && (left < 0) != (right < 0));
}

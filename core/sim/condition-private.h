/* The tree that condition-parser.c builds and condition.c evaluates. */

#pragma once

#include "core/sim/condition.h"

typedef enum
{
  CAROM_CONDITION_OR,
  CAROM_CONDITION_AND,
  CAROM_CONDITION_NOT,
  CAROM_CONDITION_COMPARE,
  CAROM_CONDITION_EVENT_IN,
} CaromConditionKind;

/* A comparison is the set of orderings that satisfy it: ">=" is MORE | SAME. */
typedef enum
{
  CAROM_ORDER_LESS = 1 << 0,
  CAROM_ORDER_SAME = 1 << 1,
  CAROM_ORDER_MORE = 1 << 2,
} CaromOrders;

struct _CaromCondition
{
  CaromConditionKind kind;
  CaromCondition *left, *right; /* OR and AND use both, NOT the left. */
  const CaromField *field;      /* COMPARE */
  CaromOrders orders;           /* COMPARE */
  int value;                    /* COMPARE */
  CaromEventSet events;         /* EVENT_IN */
};

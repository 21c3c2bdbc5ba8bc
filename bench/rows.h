/* The benchmark's table, as it is read from rows.txt. */

#pragma once

#include "inputs.h"

/* One line of the results: one piece of work on one map. */
typedef struct
{
  char    *part;
  char    *name;
  char    *ours, *peer; /* contenders */
  double   min_ratio;   /* the peer's time over ours; 0 if there is no such target */
  double   max_ms;      /* 0 if there is no such target */
  double   max_percent; /* by which the two results may differ; 0 if they are not comparable */
  Input    input;
  char    *work;
  gboolean is_slow; /* quick mode leaves it out */
} Row;

/** The Rows in the file @path, with each list of maps multiplied out. */
GPtrArray *rows_load (const char *path, GError **error);

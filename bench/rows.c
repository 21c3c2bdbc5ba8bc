#include "rows.h"

#include "base/error.h"

enum
{
  NAME,
  OURS,
  PEER,
  TARGET,
  WITHIN,
  SIDE,
  MATERIALS,
  DEPTH,
  CONTENT,
  WORK,
  N_COLUMNS
};

static void
row_free (gpointer data)
{
  Row *row = data;

  g_free (row->part);
  g_free (row->name);
  g_free (row->ours);
  g_free (row->peer);
  g_free (row->work);
  g_free (row);
}

static gboolean
find_name (const char *const *names, const char *name, guint *index, GError **error)
{
  for (*index = 0; names[*index]; ++*index)
    if (g_str_equal (names[*index], name))
      return TRUE;
  return tw_fail (error, TW_ERROR_USAGE, "\"%s\" is no depth or content", name);
}

static gboolean
add_row (GPtrArray *rows, const char *part, char **columns, GError **error)
{
  double target = g_ascii_strtod (columns[TARGET], NULL);
  Row   *row = g_new0 (Row, 1);

  g_ptr_array_add (rows, row);
  row->part = g_strdup (part);
  row->is_slow = *columns[NAME] == '~';
  row->name = g_strdup (columns[NAME] + row->is_slow);
  row->ours = g_strdup (columns[OURS]);
  row->peer = g_strdup (columns[PEER]);
  row->work = g_strdup (columns[WORK]);
  *(g_str_has_suffix (columns[TARGET], "ms") ? &row->max_ms : &row->min_ratio) = target;
  row->max_percent = g_ascii_strtod (columns[WITHIN], NULL);
  row->input.side = g_ascii_strtoll (columns[SIDE], NULL, 10);
  row->input.materials = g_ascii_strtoll (columns[MATERIALS], NULL, 10);
  if (row->input.materials < 1 || row->input.materials > TW_MAX_MATERIALS)
    return tw_fail (error, TW_ERROR_USAGE, "a map has 1 to %d materials", TW_MAX_MATERIALS);
  return tw_map_check_size (row->input.side, row->input.side, error)
         && find_name (depth_names, columns[DEPTH], &row->input.depth, error)
         && find_name (content_names, columns[CONTENT], &row->input.content, error);
}

/* Adds a row for each choice among the lists in @columns, from @column on. */
static gboolean
add_rows (GPtrArray *rows, const char *part, char **columns, int column, GError **error)
{
  g_auto (GStrv) choices = NULL;
  char          *list = columns[column];
  gboolean       ok = TRUE;

  if (column == WORK)
    return add_row (rows, part, columns, error);
  choices = g_strsplit (list, ",", -1);
  for (int i = 0; ok && choices[i]; i++)
    {
      columns[column] = choices[i];
      ok = add_rows (rows, part, columns, column + 1, error);
    }
  columns[column] = list;
  return ok;
}

static gboolean
add_line (GPtrArray *rows, const char *part, const char *line, GError **error)
{
  g_autoptr (GRegex) spaces = g_regex_new (" +", 0, 0, NULL);
  g_auto (GStrv)     columns = g_regex_split_full (spaces, line, -1, 0, 0, N_COLUMNS, NULL);

  if (!part || g_strv_length (columns) != N_COLUMNS)
    return tw_fail (error, TW_ERROR_USAGE, "a row has %d columns, under a [part]", N_COLUMNS);
  return add_rows (rows, part, columns, NAME, error);
}

GPtrArray *
rows_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (row_free);
  g_autofree char      *text = NULL;
  g_auto (GStrv)        lines = NULL;
  const char           *part = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return NULL;
  lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i]; i++)
    {
      char *line = g_strstrip (lines[i]);

      if (*line == '[')
        part = g_strdelimit (line + 1, "]", '\0');
      else if (*line && *line != '#' && !add_line (rows, part, line, error))
        {
          g_prefix_error (error, "%s:%d: ", path, i + 1);
          return NULL;
        }
    }
  return g_steal_pointer (&rows);
}

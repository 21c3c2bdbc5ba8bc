#include "framework/procedure.h"

#include "framework/call.h"

static GHashTable *served; /* TwProcedures by name */
static gint64      called_at;

int
tw_args_count (const TwArg *args)
{
  int count = 0;

  while (args && args[count].name)
    count++;
  return count;
}

static void
define_args (GArray *definitions, const TwArg *args, int count)
{
  for (int i = 0; i < count; i++)
    {
      GimpParamDef definition = { args[i].type, (char *) args[i].name, (char *) args[i].help };

      g_array_append_val (definitions, definition);
    }
}

void
tw_procedure_install (const TwProcedure *procedure)
{
  static const TwArg leading[] = {
    { GIMP_PDB_INT32, "run-mode",
      "The run mode { RUN-INTERACTIVE (0), RUN-NONINTERACTIVE (1), RUN-WITH-LAST-VALS (2) }" },
    { GIMP_PDB_IMAGE, "image", "The image" },
    { GIMP_PDB_DRAWABLE, "drawable", "A layer, a mask, a channel, or any part of a stack" },
  };
  static const char  author[] = "The Terraweight authors", year[] = "2027";
  g_autoptr (GArray) args = g_array_new (FALSE, FALSE, sizeof (GimpParamDef));
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (GimpParamDef));

  define_args (args, leading, tw_call_count_leading (procedure));
  define_args (args, procedure->args, tw_args_count (procedure->args));
  define_args (results, procedure->results, tw_args_count (procedure->results));

  if (procedure->type == GIMP_TEMPORARY)
    {
      tw_procedure_serve (procedure);
      gimp_install_temp_proc (procedure->name, procedure->blurb, procedure->help, author, author,
                              year, procedure->label, procedure->image_types, GIMP_TEMPORARY,
                              args->len, results->len, (GimpParamDef *) args->data,
                              (GimpParamDef *) results->data, tw_procedure_dispatch);
    }
  else
    gimp_install_procedure (
        procedure->name, procedure->blurb, procedure->help, author, author, year, procedure->label,
        procedure->image_types, procedure->type == GIMP_EXTENSION ? GIMP_EXTENSION : GIMP_PLUGIN,
        args->len, results->len, (GimpParamDef *) args->data, (GimpParamDef *) results->data);

  if (procedure->menu)
    gimp_plugin_menu_register (procedure->name, procedure->menu);
  if (procedure->installed)
    procedure->installed (procedure);
}

void
tw_procedure_serve (const TwProcedure *procedure)
{
  if (!served)
    served = g_hash_table_new (g_str_hash, g_str_equal);
  g_hash_table_insert (served, (gpointer) procedure->name, (gpointer) procedure);
}

void
tw_procedure_dispatch (const char *name, int n_params, const GimpParam *params, int *n_results,
                       GimpParam **results)
{
  /* libgimp sends the answer after this returns, and does not free it. */
  static GArray *last_answer;
  GArray        *answer;

  called_at = g_get_monotonic_time ();
  answer = tw_call_run (g_hash_table_lookup (served, name), n_params, params);
  g_clear_pointer (&last_answer, g_array_unref);
  last_answer = answer;
  *n_results = answer->len;
  *results = (GimpParam *) answer->data;
}

gint64
tw_procedure_get_call_time (void)
{
  return called_at;
}

void
tw_param_set_string (GimpParam *param, const char *text)
{
  char *copy = g_strdup (text ? text : "");

  g_free (param->data.d_string);
  param->data.d_string = copy;
}

gboolean
tw_cancel (GError **error)
{
  return tw_fail (error, TW_ERROR_CANCELLED, _ ("Canceled. Nothing was changed."));
}

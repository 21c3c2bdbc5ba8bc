#include "dialogs/group.h"
#include "painter/group.h"
#include "procedures/group.h"
#include "wire/waiting.h"

static GPtrArray *
list_procedures (void)
{
  GPtrArray *procedures = g_ptr_array_new ();

  tw_base_add_procedures (procedures);
  tw_dialogs_add_procedures (procedures);
  tw_painter_add_procedures (procedures);
  return procedures;
}

static void
query (void)
{
  g_autoptr (GPtrArray) procedures = list_procedures ();

  gimp_plugin_domain_register (GETTEXT_PACKAGE, tw_intl_init ());
  for (guint i = 0; i < procedures->len; i++)
    tw_procedure_install (procedures->pdata[i]);
}

static void
run (const char *name, int n_params, const GimpParam *params, int *n_results, GimpParam **results)
{
  g_autoptr (GPtrArray) procedures = NULL;

  tw_intl_init ();
  tw_wire_wait_awake ();
  gimp_plugin_enable_precision ();
  /* GIMP would show a message for each call of ours that fails. We report the cause ourselves. */
  gimp_plugin_set_pdb_error_handler (GIMP_PDB_ERROR_HANDLER_PLUGIN);

  procedures = list_procedures ();
  for (guint i = 0; i < procedures->len; i++)
    tw_procedure_serve (procedures->pdata[i]);
  tw_procedure_dispatch (name, n_params, params, n_results, results);
}

const GimpPlugInInfo PLUG_IN_INFO = { NULL, NULL, query, run };

MAIN ()

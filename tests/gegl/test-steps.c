/* Each operation gives the bytes of its step, whatever the rectangle asked for. */

#include "gegl/graph.h"

#define WIDTH  300
#define HEIGHT 140

/* Changes nothing, but unlike a source it hands on only the area that was asked of it. */
#define PASS_ON "terraweight:sharpen opacity=0"

typedef struct
{
  const char *operation, *step;
  const char *images[4]; /* by pad */
} Case;

static const Case cases[] = {
  { "blend mode=overlay opacity=0.5", "'blend', 'mode': 'overlay', 'opacity': 0.5", { "image" } },
  { "blend mode=multiply lock=1", "'blend', 'mode': 'multiply', 'lock': [1]", { "image" } },
  { "blend mode=screen", "'blend', 'mode': 'screen'", { "image", "protect" } },
  { "blend mode=alpha coverage-samples=4 keep-sum=true",
    "'blend', 'mode': 'alpha', 'coverage-samples': 4, 'keep-sum': true",
    { "image", "protect", "mask" } },
  { "smooth radius=20 lock=1", "'smooth', 'radius': 20, 'lock': [1]", { "protect" } },
  { "smooth method=median radius=2 wrap=true", "'smooth', 'method': 'median', 'radius': 2" },
  { "displace seed=3 reference-width=200", "'displace', 'seed': 3, 'reference-width': 200" },
  { "displace amount=9 map-scale=2 wrap=true",
    "'displace', 'amount': 9, 'map-scale': 2",
    { "map", "protect" } },
  { "painterly", "'painterly'" },
  { "painterly keep-sum=false wrap=true",
    "'painterly', 'keep-sum': false",
    { "map", NULL, "mask", "depth" } },
  { "normalize", "'normalize'" },
  { "limit count=1", "'limit', 'count': 1", { NULL, "mask" } },
  { "sharpen contrast=3", "'sharpen', 'contrast': 3" },
  { "replace material=2 with=ground", "'replace', 'material': 2, 'with': 'ground'" },
};

static void
check (const Case *test, TwShape shape, TwShape image_shape, int x, int y)
{
  static const char *const pads[] = { "aux", "aux2", "aux3", "aux4" };
  g_autofree char         *json = g_strdup_printf ("{'do': %s}", test->step);
  g_autofree char         *text = g_strconcat ("terraweight:", test->operation, NULL);
  g_autoptr (TwStep)       step = tw_test_step_new (json, NULL, NULL);
  g_autoptr (TwMap)        map = tw_test_map_new (shape, TW_TEST_NOISE, 1);
  g_autoptr (GeglNode)     graph = gegl_node_new ();
  const Babl              *format = tw_test_format (shape);
  GeglNode                *source = tw_test_source_new (graph, map, format, x, y);

  GeglNode *node =
      tw_test_operation_new (graph, tw_test_operation_new (graph, source, PASS_ON), text);
  TwScene scene =
      tw_test_scene (map, g_str_has_suffix (text, "wrap=true") ? TW_EDGE_WRAP : TW_EDGE_CLAMP);

  for (int i = 0; i < 4; i++)
    if (test->images[i])
      {
        g_autoptr (TwMap) image = tw_test_map_new (image_shape, TW_TEST_NOISE, 2 + i);
        GeglNode *aux = tw_test_source_new (graph, image, tw_test_format (image_shape), 5, -9);

        tw_test_step_set_image (step, test->images[i], image);
        gegl_node_connect_to (tw_test_operation_new (graph, aux, PASS_ON), "output", node, pads[i]);
      }
  scene.offset_x = x;
  scene.offset_y = y;
  g_assert_true (tw_step_run (step, &scene, NULL, NULL));

  for (int side = 67; side < 2 * WIDTH; side *= 5)
    {
      g_autoptr (TwMap) result = tw_test_render (node, format, shape, side);

      tw_test_assert_maps_near (result, map, 0);
    }
}

static void
test_case (gconstpointer test)
{
  TwShape narrow = { WIDTH, HEIGHT, TW_DEPTH_8, TW_CHANNELS_RGBA };
  TwShape deep = { WIDTH, HEIGHT, TW_DEPTH_16, TW_CHANNELS_RGBA };
  TwShape odd = { 131, 67, TW_DEPTH_FLOAT, TW_CHANNELS_RGB };

  check (test, narrow, narrow, 0, 0);
  check (test, deep, deep, -37, 21);
  check (test, odd, odd, 3, 0);
  check (test, deep, (TwShape){ 170, 290, TW_DEPTH_8, TW_CHANNELS_RGB }, -37, 21);
  check (test, (TwShape){ 140, 70, TW_DEPTH_FLOAT, TW_CHANNELS_RGB },
         (TwShape){ 1, 1, TW_DEPTH_16, 1 }, 0, 0);
  check (test, (TwShape){ 1, 1, TW_DEPTH_8, TW_CHANNELS_RGBA }, deep, 4, 4);
}

int
main (int argc, char **argv)
{
  tw_test_gegl_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path =
          g_strdelimit (g_strconcat ("/steps/", cases[i].operation, NULL), " ", '/');

      g_test_add_data_func (path, &cases[i], test_case);
    }
  return g_test_run ();
}

#include "wire/waiting.h"

#include "base/linger.h"

#ifdef G_OS_UNIX

#include <sys/ioctl.h>

/* libgimpbase exports this, but its header, gimpwire.h, is not installed. */
typedef gboolean (*GimpWireReader) (GIOChannel *channel, char *bytes, gulong count, gpointer data);
void gimp_wire_set_reader (GimpWireReader reader);

/* Known to be in the pipe. libgimp reads a message field by field, and asking once will do. */
static int n_ready;

static gboolean
has_bytes (gpointer channel)
{
  return ioctl (g_io_channel_unix_get_fd (channel), FIONREAD, &n_ready) != 0 || n_ready > 0;
}

static gboolean
read_bytes (GIOChannel *channel, char *bytes, gulong count, gpointer data)
{
  for (gsize done = 0, length = 0; done < count; done += length)
    {
      GIOStatus status;

      if (n_ready == 0)
        tw_linger (has_bytes, channel);
      status = g_io_channel_read_chars (channel, bytes + done, count - done, &length, NULL);
      if (status == G_IO_STATUS_ERROR || status == G_IO_STATUS_EOF)
        return FALSE;
      n_ready = MAX (n_ready - (int) length, 0);
    }
  return TRUE;
}

#endif

void
tw_wire_wait_awake (void)
{
#ifdef G_OS_UNIX
  gimp_wire_set_reader (read_bytes);
#endif
}

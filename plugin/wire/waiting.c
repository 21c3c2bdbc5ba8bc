#include "wire/waiting.h"

#include <glib.h>

#ifdef G_OS_UNIX

#include <sys/ioctl.h>

#define AWAKE_MICROSECONDS 200

/* libgimpbase exports this, but its header, gimpwire.h, is not installed. */
typedef gboolean (*GimpWireReader) (GIOChannel *channel, char *bytes, gulong count, gpointer data);
void gimp_wire_set_reader (GimpWireReader reader);

/* Returns how many bytes @channel has, which is 0 if GIMP is taking its time. */
static int
await_bytes (GIOChannel *channel)
{
  gint64 end = g_get_monotonic_time () + AWAKE_MICROSECONDS;
  int    count = 0;

  /* GIMP may be waiting for this very processor. */
  while (ioctl (g_io_channel_unix_get_fd (channel), FIONREAD, &count) == 0 && count == 0
         && g_get_monotonic_time () < end)
    g_thread_yield ();
  return count;
}

/* libgimp reads a message field by field. */
static gboolean
read_bytes (GIOChannel *channel, char *bytes, gulong count, gpointer data)
{
  static gssize n_ready;

  for (gsize done = 0, length = 0; done < count; done += length)
    {
      GIOStatus status;

      if (n_ready <= 0)
        n_ready = await_bytes (channel);
      status = g_io_channel_read_chars (channel, bytes + done, count - done, &length, NULL);
      if (status == G_IO_STATUS_ERROR || status == G_IO_STATUS_EOF)
        return FALSE;
      n_ready -= (gssize) length;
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

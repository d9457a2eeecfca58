/* The web server, on this machine's loopback address alone.
 *
 * One thread answers every call, one after another. So no two connections to the campaign overlap,
 * which would cost the first its locks, and a double click's second call finds the first done. */
#pragma once

#include "mudmarch/desk/desk.h"

typedef struct Server Server;

/* Port 0 is any that is free. It borrows `desk`. */
Server *server_start(Desk *desk, int port, GError **error);
/* With the key, without which it shows nothing. */
Phrase server_address(const Server *server);

/* Waits for the call in hand. */
void server_stop(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_stop)

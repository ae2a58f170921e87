import type { Server } from 'node:http';
import { Server as SocketServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const DRAIN_MS = 300;
const CLOSE_IDLE_MS = 50;

/**
 * Stops the HTTP server gracefully. It refuses new connections, so that a proxy tries another instance, and closes each
 * keep-alive connection after its next response. Closing an idle one at once could race with a request that is on its
 * way, and lose a write.
 */
export async function drain(server: Server): Promise<void> {
  server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
  // The HTTP server's own `close` would end the idle connections at once.
  const closed = new Promise((resolve) => SocketServer.prototype.close.call(server, resolve));
  await Promise.race([closed, sleep(DRAIN_MS)]);
  const closingIdle = setInterval(() => server.closeIdleConnections(), CLOSE_IDLE_MS);
  await closed;
  clearInterval(closingIdle);
}

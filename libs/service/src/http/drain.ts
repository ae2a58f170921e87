import type { Server } from 'node:http';
import { Server as SocketServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const DRAIN_MS = 300;
const SWEEP_MS = 50;

/**
 * Refuses new connections, which a proxy takes to another copy, and ends each kept-alive one with its next answer.
 * Closed while idle, it could cross a request on its way, and a write would be lost.
 */
export async function drain(server: Server): Promise<void> {
  server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
  // The HTTP server's own `close` would end the idle ones at once.
  const closed = new Promise((resolve) => SocketServer.prototype.close.call(server, resolve));
  await Promise.race([closed, sleep(DRAIN_MS)]);
  const sweeping = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
  await closed;
  clearInterval(sweeping);
}

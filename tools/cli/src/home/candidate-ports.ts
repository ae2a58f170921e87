import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

/** These are below the ephemeral range, where an outgoing connection could take a port at any time. */
const FIRST_PORT = 20_000;
const BLOCK_SIZE = 60;
const BLOCK_COUNT = 200;

/**
 * Yields ports that no other `huojia up` is considering. A server binds its port many seconds after it was chosen, so
 * two shops that start together could otherwise choose the same one.
 */
export async function* candidatePorts(): AsyncGenerator<number, never> {
  for (;;) {
    const first = FIRST_PORT + randomInt(BLOCK_COUNT) * BLOCK_SIZE;
    if (!(await holdUntilExit(first))) continue;
    for (let port = first + 1; port < first + BLOCK_SIZE; port++) yield port;
  }
}

/** Listening on a block's first port reserves the block. Returns false if another process has that port. */
function holdUntilExit(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.once('error', () => resolve(false));
    server.listen(port, '127.0.0.1', () => resolve(true));
  });
}

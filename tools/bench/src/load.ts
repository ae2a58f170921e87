import { connect } from 'node:net';
import { percentile } from './scenario';

const PATIENCE_MS = 15_000;
const ROUNDS = 3;
const ROUND_SECONDS = 4;
const WARM_UP_SECONDS = 2;

export interface Load {
  /** On loopback. */
  url: string;
  connections: number;
  /** The nth request, up to and without its Host header: `GET /path HTTP/1.1`, and any headers. */
  request: (n: number) => string;
  /** What every answer's body must begin with. */
  expected: string;
}

/**
 * Gives requests a second. Each connection waits for its answer. It is written on bare sockets since an HTTP client
 * takes as much CPU as the fastest routes do, and would make them all look alike.
 */
export async function drive(
  { url, connections, request, expected }: Load,
  limit: { seconds?: number; requests?: number },
): Promise<number> {
  const { hostname, port } = new URL(url);
  const began = performance.now();
  const endsAt = began + 1000 * (limit.seconds ?? 600);
  let sent = 0;
  const converse = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
      let received = '';
      const ask = (): void => {
        received = '';
        if (sent < (limit.requests ?? Infinity) && performance.now() < endsAt)
          socket.write(`${request(sent++)}\r\nHost: ${hostname}\r\n\r\n`);
        else resolve(void socket.destroy());
      };
      socket.setTimeout(PATIENCE_MS, () => socket.destroy(new Error(`${url} gave no answer.`)));
      socket
        .on('connect', ask)
        .on('error', reject)
        .on('end', () => reject(new Error(`${url} closed a connection.`)));
      socket.on('data', (chunk: string) => {
        received += chunk;
        const body = received.indexOf('\r\n\r\n') + 4;
        if (body < 4 || received.length < body + Number(/content-length: (\d+)/i.exec(received)?.[1])) return;
        if (received.startsWith(expected, body)) ask();
        else
          socket.destroy(
            new Error(
              `${url} answered ${Buffer.from(received.slice(body, body + 200), 'latin1').toString()}`,
            ),
          );
      });
    });
  await Promise.all(Array.from({ length: connections }, converse));
  return sent / ((performance.now() - began) / 1000);
}

/** Median requests a second, of rounds taken in turn so that none has the warmer or quieter machine. */
export async function throughputs<Name extends string>(
  loads: Record<Name, Load>,
): Promise<Record<Name, number>> {
  const measured = Object.entries<Load>(loads).map(([name, load]) => ({ name, load, rates: [] as number[] }));
  for (const { load } of measured) await drive(load, { seconds: WARM_UP_SECONDS });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { load, rates } of measured) rates.push(await drive(load, { seconds: ROUND_SECONDS }));
  }
  return Object.fromEntries(measured.map(({ name, rates }) => [name, percentile(rates, 50)])) as Record<
    Name,
    number
  >;
}

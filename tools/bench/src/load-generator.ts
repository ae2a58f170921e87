import { connect } from 'node:net';
import { percentile } from './scenario';

const TIMEOUT_MS = 15_000;
const ROUNDS = 3;
const ROUND_SECONDS = 4;
const WARM_UP_SECONDS = 2;

export interface Load {
  /** A loopback URL. */
  url: string;
  connections: number;
  /** Returns the nth request's first line, such as `GET /path HTTP/1.1`, and any headers except Host. */
  request: (n: number) => string;
  body?: (n: number) => string;
  /** The prefix that every response body must have. */
  expected: string;
}

/**
 * Sends closed-loop load, and returns the requests per second. It uses raw sockets, because an HTTP client takes as
 * much CPU as the fastest routes do, and would make them all look alike.
 */
export async function generateLoad(
  { url, connections, request, body: bodyOf, expected }: Load,
  limit: { seconds?: number; requests?: number },
): Promise<number> {
  const { hostname, port } = new URL(url);
  const startedAt = performance.now();
  const endsAt = startedAt + 1000 * (limit.seconds ?? 600);
  let sent = 0;
  const format = (n: number): string => {
    const head = `${request(n)}\r\nHost: ${hostname}\r\n`;
    const body = bodyOf?.(n);
    if (body === undefined) return `${head}\r\n`;
    return `${head}Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
  };
  const runConnection = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
      let received = '';
      const sendNext = (): void => {
        received = '';
        if (sent < (limit.requests ?? Infinity) && performance.now() < endsAt) socket.write(format(sent++));
        else {
          socket.destroy();
          resolve();
        }
      };
      socket.setTimeout(TIMEOUT_MS, () => socket.destroy(new Error(`${url} did not respond.`)));
      socket
        .on('connect', sendNext)
        .on('error', reject)
        .on('end', () => reject(new Error(`${url} closed a connection.`)));
      socket.on('data', (chunk: string) => {
        received += chunk;
        const body = received.indexOf('\r\n\r\n') + 4;
        if (body < 4 || received.length < body + Number(/content-length: (\d+)/i.exec(received)?.[1])) return;
        if (received.startsWith(expected, body)) sendNext();
        else
          socket.destroy(
            new Error(
              `${url} responded with ${Buffer.from(received.slice(body, body + 200), 'latin1').toString()}`,
            ),
          );
      });
    });
  await Promise.all(Array.from({ length: connections }, runConnection));
  return sent / ((performance.now() - startedAt) / 1000);
}

/**
 * Returns each load's median requests per second. The rounds are interleaved, so that no load gets a warmer or quieter
 * machine.
 */
export async function measureThroughputs<Name extends string>(
  loads: Record<Name, Load>,
): Promise<Record<Name, number>> {
  const measured = Object.entries<Load>(loads).map(([name, load]) => ({ name, load, rates: [] as number[] }));
  for (const { load } of measured) await generateLoad(load, { seconds: WARM_UP_SECONDS });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { load, rates } of measured) rates.push(await generateLoad(load, { seconds: ROUND_SECONDS }));
  }
  return Object.fromEntries(measured.map(({ name, rates }) => [name, percentile(rates, 50)])) as Record<
    Name,
    number
  >;
}

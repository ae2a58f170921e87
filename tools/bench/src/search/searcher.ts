import type { Goods } from '@huojia/contracts';
import { range } from 'es-toolkit';
import { request } from 'undici';
import type { Query } from './queries';

const CLIENTS = 8;
const SAMPLE_PAGES = 80;

interface Found {
  total: number;
  goodsList: Goods[];
  nextCursor?: string;
}

export interface Round {
  perSecond: number;
  times: number[];
}

/** A system that answers `POST …/api/list`. */
export class Searcher {
  constructor(
    private readonly url: string,
    private readonly signal: AbortSignal,
  ) {}

  async find(body: object): Promise<Found> {
    return (JSON.parse((await this.post(body)).toString()) as { data: Found }).data;
  }

  /** Goods were made in a random order, so the first are as good as any. */
  async sample(): Promise<Goods[]> {
    const goods: Goods[] = [];
    let cursor: string | undefined;
    for (let page = 0; page < SAMPLE_PAGES; page++) {
      const found = await this.find({ pageSize: 100, cursor });
      goods.push(...found.goodsList);
      if (!(cursor = found.nextCursor)) break;
    }
    return goods;
  }

  /** Each client waits for its answer before it asks again. */
  async drive(next: () => Query | undefined, clients = CLIENTS): Promise<Round> {
    const [began, times] = [performance.now(), [] as number[]];
    await Promise.all(
      range(clients).map(async () => {
        for (let query; (query = next());) {
          const askedAt = performance.now();
          await this.post(query.body);
          times.push(performance.now() - askedAt);
        }
      }),
    );
    return { perSecond: times.length / ((performance.now() - began) / 1000), times };
  }

  private async post(body: object): Promise<Buffer> {
    this.signal.throwIfAborted();
    const headers = { 'content-type': 'application/json' };
    const response = await request(`${this.url}/api/list`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.body.arrayBuffer());
    if (!bytes.subarray(0, 20).includes('"code":200'))
      throw new Error(`${this.url} answered ${JSON.stringify(body)} with ${bytes.toString().slice(0, 200)}`);
    return bytes;
  }
}

export function each(queries: readonly Query[]): () => Query | undefined {
  let next = 0;
  return () => queries[next++];
}

export function during(seconds: number, draw: () => Query): () => Query | undefined {
  const endsAt = performance.now() + 1000 * seconds;
  return () => (performance.now() < endsAt ? draw() : undefined);
}

import type { Goods } from '@huojia/contracts';
import { range } from 'es-toolkit';
import { request } from 'undici';
import type { Query } from './queries';
import { visitorHeaders } from './visitors';

const CLIENTS = 8;
const SAMPLE_PAGES = 80;

export interface SearchPage {
  total: number;
  goodsList: Goods[];
  nextCursor?: string;
  /** The rivals and the first release do not have this. */
  interpretation?: unknown[];
}

export interface RunResult {
  perSecond: number;
  times: number[];
}

/** A client for any system that serves `POST /api/list`. */
export class SearchClient {
  private sent = 0;

  /** @param visitors how many visitors take turns, each with an id and an address. By default there are no such headers */
  constructor(
    readonly url: string,
    private readonly signal: AbortSignal,
    private readonly visitors?: number,
  ) {}

  async search<Page = SearchPage>(body: object): Promise<Page> {
    return (JSON.parse((await this.post(body)).toString()) as { data: Page }).data;
  }

  /** Returns a sample of the goods. They were generated in random order, so the first pages are representative. */
  async sample(): Promise<Goods[]> {
    const goods: Goods[] = [];
    let cursor: string | undefined;
    for (let page = 0; page < SAMPLE_PAGES; page++) {
      const found = await this.search({ pageSize: 100, cursor });
      goods.push(...found.goodsList);
      cursor = found.nextCursor;
      if (!cursor) break;
    }
    return goods;
  }

  /** Sends queries in a closed loop until `next` returns undefined. */
  async run(next: () => Query | undefined, clients = CLIENTS): Promise<RunResult> {
    const startedAt = performance.now();
    const times: number[] = [];
    await Promise.all(
      range(clients).map(async () => {
        for (let query = next(); query; query = next()) {
          const sentAt = performance.now();
          await this.post(query.body);
          times.push(performance.now() - sentAt);
        }
      }),
    );
    return { perSecond: times.length / ((performance.now() - startedAt) / 1000), times };
  }

  private async post(body: object): Promise<Buffer> {
    this.signal.throwIfAborted();
    const headers = {
      'content-type': 'application/json',
      ...(this.visitors && visitorHeaders(this.sent++ % this.visitors)),
    };
    const response = await request(`${this.url}/api/list`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.body.arrayBuffer());
    if (!bytes.subarray(0, 20).includes('"code":200'))
      throw new Error(
        `${this.url} responded to ${JSON.stringify(body)} with ${bytes.toString().slice(0, 200)}`,
      );
    return bytes;
  }
}

export function eachOnce(queries: readonly Query[]): () => Query | undefined {
  let next = 0;
  return () => queries[next++];
}

/** Yields all the queries, again and again until the time has passed, so that every system gets the same mix. */
export function wholePasses(queries: readonly Query[], minSeconds: number): () => Query | undefined {
  const endsAt = performance.now() + 1000 * minSeconds;
  let next = 0;
  return () => {
    if (next === queries.length && performance.now() < endsAt) next = 0;
    return next < queries.length ? queries[next++] : undefined;
  };
}

export function forSeconds(seconds: number, draw: () => Query): () => Query | undefined {
  const endsAt = performance.now() + 1000 * seconds;
  return () => (performance.now() < endsAt ? draw() : undefined);
}

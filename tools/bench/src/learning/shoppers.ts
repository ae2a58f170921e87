import type { Goods, InsightsEvent, SearchResponse } from '@huojia/contracts';
import type { SeededRandom } from '@huojia/platform/runtime';
import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { limitAsync, range } from 'es-toolkit';
import { request } from 'undici';

const CLIENTS = 8;

/** Returns the indexes of the goods that one shopper clicks. */
export type ClickBehaviour = (shown: readonly Goods[], random: SeededRandom) => number[];

/** Returns the nth of 16 million private addresses. */
export const addressOf = (n: number): string => `10.${(n >> 16) & 255}.${(n >> 8) & 255}.${n & 255}`;

export const shownBy = ({ goodsList, relatedList }: SearchResponse): Goods[] => [
  ...goodsList,
  ...relatedList,
];

export function clickEvent(queryID: string, userToken: string, { id }: Goods): Partial<InsightsEvent> {
  return { eventType: 'click', queryID, userToken, objectIDs: [String(id)] };
}

/** Simulated shoppers, each with an id and an address of its own. They reach list as the gateway would pass them on. */
export class Shoppers {
  private count = 0;

  constructor(private readonly shop: ScratchShop) {}

  /** With no visitor id, the search is ranked with learning, and is not counted. */
  async search(body: object, address = addressOf(0), visitorId?: string): Promise<SearchResponse> {
    const sent = visitorId === undefined ? { ...body, analytics: false } : body;
    return (await this.post<{ data: SearchResponse }>('/api/list', sent, address, visitorId)).data;
  }

  async sendEvents(events: readonly object[], address: string): Promise<void> {
    await this.post('/1/events', { events }, address);
  }

  /** Each of the searches is made by this many new shoppers. */
  async visit(
    searches: readonly { body: object; behaviour: ClickBehaviour }[],
    shoppersEach: number,
    randomOf: (shopper: number) => SeededRandom,
  ): Promise<void> {
    const shop = limitAsync(async (body: object, behaviour: ClickBehaviour, n: number): Promise<void> => {
      const visitorId = `shopper-${n}`;
      const response = await this.search(body, addressOf(n), visitorId);
      const shown = shownBy(response);
      const clicked = behaviour(shown, randomOf(n)).flatMap((index) => shown[index] ?? []);
      const events = clicked.map((goods) => clickEvent(response.queryId, visitorId, goods));
      if (events.length > 0) await this.sendEvents(events, addressOf(n));
    }, CLIENTS);
    await Promise.all(
      searches.flatMap(({ body, behaviour }) =>
        range(shoppersEach).map(() => shop(body, behaviour, ++this.count)),
      ),
    );
  }

  private async post<Body>(path: string, body: object, address: string, userTempId?: string): Promise<Body> {
    this.shop.signal.throwIfAborted();
    const response = await request(this.shop.setting('LIST_URL') + path, {
      method: 'POST',
      headers: { 'x-forwarded-for': address, userTempId },
      body: JSON.stringify(body),
    });
    if (response.statusCode !== 200) throw new Error(`${path} responded with ${await response.body.text()}`);
    return (await response.body.json()) as Body;
  }
}

/**
 * The position-based model of the click literature: a shopper looks at the goods at a rank with this probability, and
 * clicks them with the probability of their appeal.
 */
export function clicksBy(
  attention: (rank: number) => number,
  appeal: (goods: Goods) => number,
): ClickBehaviour {
  return (shown, random) =>
    shown.flatMap((goods, index) => (random.float() < attention(index + 1) * appeal(goods) ? index : []));
}

/** Moves this share of the clicks to any of the goods. */
export function withRandomClicks(behaviour: ClickBehaviour, share: number): ClickBehaviour {
  return (shown, random) =>
    behaviour(shown, random).map((index) =>
      random.float() < share ? random.int(0, shown.length - 1) : index,
    );
}

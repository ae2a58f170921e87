import { SeededRandom } from '@huojia/platform/runtime';
import { waitFor } from '@huojia/testkit/scratch-shop';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_EDITS } from './api-edits';
import type { EditKind, Means } from './edit';
import type { Ledger, Outcome } from './ledger';
import { SQL_EDITS } from './sql-edits';

const EDITS_A_SECOND = 100;
const READS_A_SECOND = 40;
/** For each stream, so that edits which hang on a frozen service do not hold up those by SQL. */
const MAX_IN_FLIGHT = 24;

/** Edits through the API and by SQL, and shoppers who keep the item cache full. */
export class Traffic {
  private readonly streams: { perSecond: number; act: () => Promise<unknown> }[];

  constructor(
    private readonly means: Means,
    private readonly ledger: Ledger,
    seed: number,
  ) {
    const { api, targets } = means;
    const readers = new SeededRandom(`readers ${seed}`);
    const editors = [API_EDITS, SQL_EDITS].map((kinds) => {
      const cards = Object.values(kinds).flatMap((kind) => Array.from({ length: kind.share }, () => kind));
      const deck = targets.random.shuffledCycle(cards);
      return { perSecond: EDITS_A_SECOND / 2, act: () => this.edit(deck.next().value) };
    });
    this.streams = [
      ...editors,
      { perSecond: READS_A_SECOND, act: () => api.request(`/api/item/${targets.page(readers)}`) },
    ];
  }

  /** Nothing is in flight any more when this returns. */
  async during(work: () => Promise<void>): Promise<void> {
    const ended = new AbortController();
    const running = this.streams.map(({ perSecond, act }) => repeat(perSecond, ended.signal, act));
    try {
      await work();
    } finally {
      ended.abort();
      await Promise.all(running);
    }
  }

  /** Once each, with no fault: a kind that could never succeed would pass for one that the faults always hit. */
  async tryEveryKind(signal: AbortSignal): Promise<void> {
    for (const [name, kind] of Object.entries({ ...API_EDITS, ...SQL_EDITS })) {
      const wanted: Outcome = name === 'rollback' ? 'undone' : 'acknowledged';
      await waitFor(`an edit of the kind "${name}"`, signal, async () => (await this.edit(kind)) === wanted);
    }
  }

  private async edit(kind: EditKind): Promise<Outcome> {
    const end = this.ledger.begin();
    const { outcome, writes } = await kind.make(this.means);
    end(outcome, writes);
    return outcome;
  }
}

/** `act` must not throw. */
async function repeat(perSecond: number, ended: AbortSignal, act: () => Promise<unknown>): Promise<void> {
  const inFlight = new Set<Promise<unknown>>();
  while (!ended.aborted) {
    if (inFlight.size < MAX_IN_FLIGHT) {
      const acting: Promise<unknown> = act().then(() => inFlight.delete(acting));
      inFlight.add(acting);
    }
    await sleep(1000 / perSecond);
  }
  await Promise.all(inFlight);
}

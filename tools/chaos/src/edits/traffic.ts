import { SeededRandom } from '@huojia/platform/runtime';
import { waitFor } from '@huojia/testkit/scratch-shop';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_EDITS } from './api-edits';
import type { EditContext, EditKind } from './edit';
import { SQL_EDITS } from './sql-edits';
import type { Outcome, WriteLedger } from './write-ledger';

const EDITS_A_SECOND = 100;
const READS_A_SECOND = 40;
/** The limit is per stream, so that API edits that hang on a frozen service do not block the SQL edits. */
const MAX_IN_FLIGHT = 24;

/** Generates edits through the API and by SQL, and page reads that keep the item cache full. */
export class Traffic {
  private readonly streams: { perSecond: number; act: () => Promise<unknown> }[];

  constructor(
    private readonly context: EditContext,
    private readonly ledger: WriteLedger,
    seed: number,
  ) {
    const { api, targets } = context;
    const readers = new SeededRandom(`readers ${seed}`);
    const editors = [API_EDITS, SQL_EDITS].map((kinds) => {
      const weightedKinds = Object.values(kinds).flatMap((kind) =>
        Array.from({ length: kind.weight }, () => kind),
      );
      const sequence = targets.random.shuffledCycle(weightedKinds);
      return { perSecond: EDITS_A_SECOND / 2, act: () => this.edit(sequence.next().value) };
    });
    this.streams = [
      ...editors,
      { perSecond: READS_A_SECOND, act: () => api.request(`/api/item/${targets.pickPage(readers)}`) },
    ];
  }

  /** Generates traffic while the work runs. Nothing is in flight when it returns. */
  async runDuring(work: () => Promise<void>): Promise<void> {
    const ended = new AbortController();
    const running = this.streams.map(({ perSecond, act }) => repeat(perSecond, ended.signal, act));
    try {
      await work();
    } finally {
      ended.abort();
      await Promise.all(running);
    }
  }

  /**
   * Runs each kind of edit once with no fault. A kind that can never succeed would otherwise look like a victim of the
   * faults.
   */
  async tryEveryKind(signal: AbortSignal): Promise<void> {
    for (const [name, kind] of Object.entries({ ...API_EDITS, ...SQL_EDITS })) {
      const wanted: Outcome = name === 'rollback' ? 'undone' : 'acknowledged';
      await waitFor(`an edit of the kind "${name}"`, signal, async () => (await this.edit(kind)) === wanted);
    }
  }

  private async edit(kind: EditKind): Promise<Outcome> {
    const end = this.ledger.begin();
    const { outcome, writes } = await kind.run(this.context);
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

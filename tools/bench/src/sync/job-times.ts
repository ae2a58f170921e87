import type { SyncStatus } from '@huojia/contracts';
import { progress, type ScratchShop, type ShopApi } from '@huojia/testkit/scratch-shop';
import { createConnection } from 'mysql2/promise';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../scenario';

const ROUNDS = 3;
const WATCH_MS = 25;

/** Durations in seconds. `filling` is the backfill step of a rebuild. */
type JobTimes = Record<'audit' | 'rebuild' | 'filling', number>;

/** Returns the median durations. Rebuilds and audits alternate, so that neither gets a warmer machine. */
export async function timeJobs(shop: ScratchShop, api: ShopApi): Promise<JobTimes> {
  const timed = async (command: 'audit' | 'reindex'): Promise<number> => {
    await shop.huojia(command);
    const [job] = (await api.requestData<SyncStatus>('/admin/list/sync')).jobs;
    if (job?.kind !== command || !job.finishTime) throw new Error(`Another job ran beside the ${command}.`);
    return (Date.parse(job.finishTime) - Date.parse(job.createTime)) / 1000;
  };

  const rounds: JobTimes[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const rebuilding = timed('reindex');
    const [rebuild, filling] = await Promise.all([rebuilding, timeBackfill(shop, rebuilding)]);
    const audit = await timed('audit');
    progress(
      `Round ${round} of ${ROUNDS}: rebuild ${rebuild} s, of which filling ${filling} s; audit ${audit} s.`,
    );
    rounds.push({ audit, rebuild, filling });
  }
  const median = (name: keyof JobTimes): number =>
    percentile(
      rounds.map((times) => times[name]),
      50,
    );
  return { audit: median('audit'), rebuild: median('rebuild'), filling: median('filling') };
}

/**
 * Times the backfill, from the job's creation until its checkpoint last advanced. The database is polled, because the
 * job reports its step only twice a second.
 */
async function timeBackfill(shop: ScratchShop, rebuilding: Promise<unknown>): Promise<number> {
  const ended = rebuilding.then(
    () => true,
    () => true,
  );
  const connection = await createConnection({ uri: shop.setting('LIST_MYSQL_URL'), decimalNumbers: true });
  try {
    let last = { mark: 0, seconds: NaN };
    do {
      const [rows] = await connection.query(
        `SELECT filled_up_to AS mark, UNIX_TIMESTAMP(NOW(3)) - UNIX_TIMESTAMP(job.create_time) AS seconds
         FROM index_state, job WHERE next_index IS NOT NULL AND kind = 'reindex' AND finish_time IS NULL`,
      );
      const [now] = rows as (typeof last)[];
      if (now && now.mark > last.mark) last = now;
    } while (!(await Promise.race([ended, sleep(WATCH_MS, false)])));
    return last.seconds;
  } finally {
    await connection.end();
  }
}

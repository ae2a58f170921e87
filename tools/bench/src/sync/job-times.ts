import type { SyncStatus } from '@huojia/contracts';
import { progress, type ScratchShop, type ShopApi } from '@huojia/testkit/scratch-shop';
import { createConnection } from 'mysql2/promise';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../scenario';

const ROUNDS = 3;
const WATCH_MS = 25;

/** In seconds. */
type JobTimes = Record<'audit' | 'rebuild' | 'filling', number>;

/** Rebuilds and audits in turn, so that neither has the warmer machine, and gives the medians. */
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
    const [rebuild, filling] = await Promise.all([rebuilding, timeFilling(shop, rebuilding)]);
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

/** From the job's creation until its mark last moved. The job reports its step only twice a second, too coarse here. */
async function timeFilling(shop: ScratchShop, rebuilding: Promise<unknown>): Promise<number> {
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

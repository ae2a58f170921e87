import { eventually } from '@huojia/testkit/eventually';
import { listSql } from '@huojia/testkit/servers';

export const untilJobsEnd = () =>
  eventually(
    async () => expect(await listSql('SELECT id FROM job WHERE finish_time IS NULL')).toEqual([]),
    120_000,
  );

/** Makes it seem that another instance is rebuilding the index, and taking its time. Returns a function that ends that. */
export async function holdRebuild() {
  await listSql(
    `INSERT INTO job (kind, reason, repair, state, runner, lease_until)
     VALUES ('reindex', 'new-layout', 0, 'running', 'held', NOW() + INTERVAL 1 HOUR)`,
  );
  return () => listSql("UPDATE job SET runner = NULL WHERE runner = 'held'");
}

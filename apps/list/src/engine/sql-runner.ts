import type { SqlRows } from '@huojia/contracts';
import type { SqlPlan } from '@huojia/search/sql';

/** The port for running a translated SELECT on the index in service. The Redis engine does not provide it. */
export abstract class SqlRunner {
  abstract run(plan: SqlPlan): Promise<SqlRows>;
}

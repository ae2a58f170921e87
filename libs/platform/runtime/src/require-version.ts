import { coerce, gte } from 'semver';
import { exitWithError } from './log';

export const OLDEST_VERSIONS = {
  // These two are the first with SKIP LOCKED and enforced CHECK constraints.
  MariaDB: '10.6.0',
  MySQL: '8.0.16',
  Redis: '6.0.0',
  // This is the first whose quorum queues can dead-letter with an at-least-once guarantee.
  RabbitMQ: '3.10.0',
  Elasticsearch: '8.0.0',
  OpenSearch: '2.0.0',
};

export type ServerProduct = keyof typeof OLDEST_VERSIONS;

/** Says why the server is too old, or returns undefined if it is not. */
export function findVersionProblem(server: ServerProduct, found: string): string | undefined {
  const oldest = OLDEST_VERSIONS[server];
  if (gte(coerce(found) ?? '0.0.0', oldest)) return undefined;
  return `${server} ${found} is too old: Huojia needs ${server} ${oldest} or later.`;
}

/** Stops the service on a server that is too old, which would otherwise fail later and obscurely. */
export function requireVersion(server: ServerProduct, found: string): void {
  const problem = findVersionProblem(server, found);
  if (problem !== undefined) exitWithError(new Error(problem));
}

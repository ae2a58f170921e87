import { parseEnv } from 'node:util';
import { generatedSecrets } from '../home/generate-settings';

/**
 * These tie a home to its own containers, ports and servers. With the original's external servers, a restored shop
 * would share its queues and its index.
 */
const OF_THE_ORIGINAL =
  /^(COMPOSE_PROJECT_NAME|LOCK_REDIS_URLS|EXTERNAL_\w+|(?!HUOJIA_|GATEWAY_|INNER_)\w+_PORT|\w+_MYSQL_URL|(REDIS|AMQP|SEARCH)_URL)$/;

const nameIn = (line: string): string | undefined => /^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1];

/**
 * Returns the `.env` of a restored shop. Lines that the user has put in the new home win over the archive's, except
 * for the secrets that belong with the data.
 */
export function mergeSettings(archived: string, prepared: string): string {
  const secrets = generatedSecrets.filter((name) => name in parseEnv(archived));
  const archivedLines = archived.split(/\r?\n/);
  const own = prepared.split(/\r?\n/).filter((line) => {
    const name = nameIn(line);
    return name === undefined ? !archivedLines.includes(line) : !secrets.includes(name);
  });
  const ownNames = own.map(nameIn);
  const kept = archivedLines.filter((line) => {
    const name = nameIn(line);
    return name === undefined || !(OF_THE_ORIGINAL.test(name) || ownNames.includes(name));
  });
  return `${[...kept, ...own].filter(Boolean).join('\n')}\n`;
}

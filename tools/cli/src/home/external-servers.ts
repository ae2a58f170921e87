import { badSetting } from './bad-setting';
import type { EnvValues } from './env-file';
import { databaseOwners, type ProcessName } from './process-names';

const URL_SETTINGS = { mysql: 'MYSQL_URL', redis: 'REDIS_URL', rabbitmq: 'AMQP_URL', search: 'SEARCH_URL' };

/** Lists the servers that the home does not run, because `.env` gives an `EXTERNAL_…_URL` for them. */
export function externalServers(values: EnvValues): ProcessName[] {
  return Object.entries(URL_SETTINGS).flatMap(([server, name]) =>
    values[`EXTERNAL_${name}`] ? (server as ProcessName) : [],
  );
}

/** Returns the external servers' URLs, under the setting names that the services read. */
export function externalUrls(values: EnvValues): EnvValues {
  const urls = Object.values(URL_SETTINGS).flatMap((name): [string, string][] => {
    const url = values[`EXTERNAL_${name}`];
    if (!url) return [];
    if (!url.split(/,(?=\s*https?:)/).every((each) => URL.canParse(each)) || url.includes('#'))
      throw badSetting({ setting: `EXTERNAL_${name}`, kind: 'serverUrl' });
    if (name !== 'MYSQL_URL') return [[name, url]];
    return databaseOwners.map((owner) => [
      `${owner.toUpperCase()}_MYSQL_URL`,
      Object.assign(new URL(url), { pathname: `/huojia_${owner}` }).href,
    ]);
  });
  return Object.fromEntries(urls);
}

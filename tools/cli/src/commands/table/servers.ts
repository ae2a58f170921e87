import { problem } from '@huojia/messages';
import { Option } from 'commander';
import { CommandError } from '../../command-error';
import { requireSetting } from '../../home/generate-settings';
import type { Home } from '../../home/home';

export const searchOption = (description: string): Option =>
  new Option('--search <url>', `${description} (default: the shop's engine)`).env('TABLE_SEARCH_URL');

/** Returns the URL of the shop's own server, which is the default when the command is given none. */
export function serverUrl(home: Home, server: 'redis' | 'search'): string {
  const option = `--${server}`;
  if (!home.exists())
    throw new CommandError(problem('tableIndex.noServer', { kind: 'noShop', option, home: home.folder }), 2);
  const { runtime, engine, dev } = home.state();
  if (server === 'search' && engine === 'redis')
    throw new CommandError(problem('tableIndex.noServer', { kind: 'redisEngine', option }));
  if (runtime === 'docker' && !dev)
    throw new CommandError(problem('tableIndex.noServer', { kind: 'inContainer', option }));
  return requireSetting(home.settings(), `${server.toUpperCase()}_URL`);
}

/** Loads the table library on demand, because its dictionary would slow the start of every other command. */
export async function withTableLibrary<T>(
  work: (tables: typeof import('@huojia/search/table')) => Promise<T>,
): Promise<T> {
  const tables = await import('@huojia/search/table');
  return work(tables).catch((error: unknown) => {
    throw error instanceof tables.TableError ? new CommandError(error.problem) : error;
  });
}

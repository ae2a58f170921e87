import { waitFor, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { send } from '../engine-admin';

export interface MeilisearchServer {
  url: string;
  pid: number | undefined;
  /** As the server reports it. */
  version: string;
}

/** Runs Meilisearch for the work, on loopback, with its data in the shop's home. */
export async function withMeilisearch<T>(
  shop: ScratchShop,
  program: string,
  work: (server: MeilisearchServer) => Promise<T>,
): Promise<T> {
  const address = `127.0.0.1:${await shop.freePort()}`;
  const url = `http://${address}`;
  const folder = join(shop.home, 'meilisearch');
  const logFile = join(folder, 'log');
  mkdirSync(folder);
  const log = openSync(logFile, 'a');
  // At its default level it logs every request. The empty environment keeps the user's own MEILI_ settings out.
  const child = spawn(program, ['--http-addr', address, '--no-analytics', '--log-level', 'WARN'], {
    cwd: folder,
    env: {},
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  try {
    await once(child, 'spawn');
    await waitFor('Meilisearch', shop.signal, () => {
      if (child.exitCode !== null || child.signalCode !== null)
        throw new Error(`Meilisearch has ended by itself:\n${readFileSync(logFile, 'utf8')}`);
      return send('GET', `${url}/health`).then(
        () => true,
        () => false,
      );
    });
    const { pkgVersion } = await send<{ pkgVersion: string }>('GET', `${url}/version`);
    return await work({ url, pid: child.pid, version: pkgVersion });
  } finally {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }
}

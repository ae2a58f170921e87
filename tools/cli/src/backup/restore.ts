import { problem } from '@huojia/messages';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../command-error';
import { publishCertificate } from '../config/publish-certificate';
import { publishCustomSites } from '../config/publish-custom-sites';
import { writeEnvFile } from '../home/env-file';
import type { Home } from '../home/home';
import { runProgram } from '../run-program';
import { setUpHome, type UpOptions } from '../stack/set-up-home';
import { Stack } from '../stack/stack';
import { progress } from '../terminal/output';
import { DUMP, extractArchive, HOME_ENTRIES, verifyArchive, type Manifest } from './archive';
import { Databases } from './databases';
import { mergeSettings } from './merge-settings';

/** Makes a running shop from a backup, in a home that has no data. It returns when search has all the goods. */
export async function restore(
  home: Home,
  path: string,
  options: UpOptions,
  signal: AbortSignal,
): Promise<{ time: string; disabledWebhooks: number }> {
  refuseHomeWithData(home);
  progress('Checking the archive…');
  const manifest = await verifyArchive(path, signal);
  const disabledWebhooks = await home.withLock(signal, async () => {
    // Another command may have started a shop here while the archive was being read.
    refuseHomeWithData(home);
    const scratch = home.path('run', 'restore');
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(scratch, { mode: 0o700 });
    try {
      await extractArchive(path, scratch);
      return await fillHome(home, scratch, manifest, options, signal);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
  progress('Starting the shop, and building its search index…');
  await new Stack(home).up({ dev: options.dev }, signal);
  return { time: manifest.time, disabledWebhooks };
}

function refuseHomeWithData(home: Home): void {
  const state = home.exists() ? home.state() : undefined;
  if (state?.isRestoring) return;
  const hasFiles = (folder: string): boolean =>
    existsSync(home.path(folder)) && readdirSync(home.path(folder)).length > 0;
  if (state?.hasStarted || ['data', 'files', 'models'].some(hasFiles))
    throw new CommandError(problem('command.restoreRefused', { kind: 'homeHasData', home: home.folder }));
}

/** Returns how many webhooks it disabled. */
async function fillHome(
  home: Home,
  extracted: string,
  manifest: Manifest,
  options: UpOptions,
  signal: AbortSignal,
): Promise<number> {
  const prepared = existsSync(home.path('.env')) ? readFileSync(home.path('.env'), 'utf8') : '';
  writeEnvFile(home.path('.env'), mergeSettings(readFileSync(join(extracted, '.env'), 'utf8'), prepared));
  const { engine, replicas } = manifest;
  const runtime = await setUpHome(home, { engine, replicas, ...options, demo: false }, signal);
  home.saveState({ ...home.state(), isRestoring: true });
  checkPaths(home);
  const databases = new Databases(home, runtime, signal);
  await checkServer(databases, manifest);

  let disabledWebhooks: number;
  try {
    if (!databases.isExternal) await runtime.start(['mysql'], signal);
    progress('Loading the databases…');
    await databases.load(join(extracted, DUMP));
    disabledWebhooks = await databases.resetIntegrations();
  } catch (error) {
    await runtime.stop(['mysql']);
    throw error;
  }
  for (const name of HOME_ENTRIES.filter((each) => each !== '.env' && existsSync(join(extracted, each))))
    cpSync(join(extracted, name), home.path(name), { recursive: true });
  // The containers read these as other users.
  await runProgram('chmod', ['-R', 'a+rX', home.path('files'), home.path('models')]);
  const demo = manifest.hasDemo ? 'loaded' : 'declined';
  home.saveState({ ...home.state(), hasStarted: true, demo, isRestoring: undefined });
  return disabledWebhooks;
}

/** The archived settings may name files that this machine lacks, which is better found before the long load. */
function checkPaths(home: Home): void {
  try {
    mkdirSync(home.path('config'), { recursive: true, mode: 0o700 });
    publishCertificate(home);
    publishCustomSites(home);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    throw new CommandError(
      problem('command.restoreRefused', {
        kind: 'badSetting',
        cause: error.message,
        file: home.path('.env'),
      }),
    );
  }
}

async function checkServer(databases: Databases, { mysql }: Manifest): Promise<void> {
  if (databases.isExternal && (await databases.hasTables()))
    throw new CommandError(problem('command.restoreRefused', { kind: 'databasesHaveTables' }));
  // The two differ in their collations, and in how they dump generated columns.
  const target = databases.isExternal ? await databases.serverProduct() : 'MariaDB';
  if (target !== mysql)
    throw new CommandError(problem('command.restoreRefused', { kind: 'otherServer', source: mysql, target }));
}

import { importCatalogue, openCatalogue } from '@huojia/catalogue-file';
import { problem } from '@huojia/messages';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { GatewayClient } from '../api/gateway-client';
import { CommandError } from '../command-error';
import type { Settings } from '../home/home';
import { loadDemoCommunity } from './load-demo-community';
import { makeGoods, toCsv } from './make-goods';

export interface DemoShopOptions {
  settings: Settings;
  /** The folder that the gateway serves as `/files/demo`. */
  picturesFolder: string;
  signal?: AbortSignal;
}

/** Imports the demo goods like any other catalogue, and returns when they are searchable. It is idempotent. */
export async function loadDemoShop({ settings, picturesFolder, signal }: DemoShopOptions): Promise<void> {
  const { rows, pictures } = makeGoods();
  // The modes are set regardless of the umask, because the gateway may run as another user.
  mkdirSync(picturesFolder, { recursive: true });
  chmodSync(picturesFolder, 0o755);
  for (const [name, svg] of pictures) {
    writeFileSync(join(picturesFolder, name), svg);
    chmodSync(join(picturesFolder, name), 0o644);
  }

  const file = Buffer.from(toCsv(rows));
  const catalogue = await openCatalogue(() => Readable.from([file]), { encoding: 'utf-8' });
  const staff = await GatewayClient.signIn(settings, signal);
  const { report, isSearchable } = await importCatalogue(staff, catalogue);
  const [refused] = report.refused;
  if (refused) {
    throw new CommandError(problem('command.startFailed', { kind: 'demo', detail: refused.reason }));
  }
  if (!isSearchable) throw new CommandError(problem('command.notYetSearchable', {}));
  await loadDemoCommunity(staff, settings);
}

import type { AuditOutcome } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import {
  importGeneratedCatalogue,
  progress,
  ScratchShop,
  ShopApi,
  waitUntilDrained,
  withScratchShop,
} from '@huojia/testkit/scratch-shop';
import { join } from 'node:path';
import { withPeakTotalMemory } from '../resource-usage';
import { atMost, type Measurement, type Scenario } from '../scenario';

/** Measures a backup of a running shop, and its restore into a new home until search is complete. */
export const backup: Scenario = {
  defaultSize: 100_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await importGeneratedCatalogue(shop, new SeededRandom('backup'), size);
      await waitUntilDrained(await ShopApi.signIn(shop), signal);
      const archive = join(shop.home, 'shop.tar.gz');

      progress('Backing up…');
      let bytes = 0;
      const backingUp = await measure('backup', shop, async () => {
        ({ bytes } = (await shop.huojia('backup', archive)) as { bytes: number });
      });
      await shop.huojia('down');

      progress('Restoring…');
      const restored = new ScratchShop(signal);
      try {
        const restoring = await measure('restore', restored, () => restored.start('restore', archive));
        const { checked } = (await restored.huojia('audit')) as AuditOutcome;
        if (checked !== size) throw new Error(`Of ${size} SKUs, the restored shop has ${checked}.`);
        return [...backingUp, atMost('archive (MB)', bytes / 1e6), ...restoring];
      } finally {
        await restored.remove();
      }
    }),
};

async function measure(
  command: string,
  shop: ScratchShop,
  work: () => Promise<void>,
): Promise<Measurement[]> {
  const startedAt = performance.now();
  const peaks = await withPeakTotalMemory(shop, work);
  return [
    atMost(`${command} (s)`, (performance.now() - startedAt) / 1000),
    atMost(`${command}: peak memory of the command and MySQL's tool (MB)`, peaks.command),
    atMost(`${command}: peak memory of the shop (MB)`, peaks.shop),
  ];
}

import { exportCatalogue, ExportError } from '@huojia/catalogue-file';
import type { Command } from 'commander';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { GatewayClient } from '../../api/gateway-client';
import { CommandError } from '../../command-error';
import { openHome } from '../../home/home';
import { printResult } from '../../terminal/output';
import { formatCount, withProgressBar } from '../../terminal/progress-bar';
import { resolveUserPath } from '../../terminal/resolve-user-path';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write every SKU to a file that `import` reads back')
    .argument('<file>', 'ending in .csv or .xlsx')
    .action(async (file: string, _options: object, command: Command) => {
      const format = (['csv', 'xlsx'] as const).find((extension) =>
        file.toLowerCase().endsWith(`.${extension}`),
      );
      if (!format) throw new CommandError("The file's name must end in .csv or .xlsx.", 2);
      const shop = await GatewayClient.signIn(openHome(command).settings());
      // The file is renamed into place, so that a failed export does not damage an earlier one.
      const path = resolveUserPath(file);
      const partial = `${path}.${process.pid}.partial`;
      let skus = 0;
      let emptyProducts = 0;
      try {
        await withProgressBar((show) =>
          pipeline(
            exportCatalogue(shop, format, (done, total, skusDone) => {
              skus = skusDone;
              emptyProducts = done - skusDone;
              show('exported', done, total);
            }),
            createWriteStream(partial),
          ),
        );
        await rename(partial, path);
      } catch (error) {
        await rm(partial, { force: true });
        throw error instanceof ExportError ? new CommandError(error.message) : error;
      }
      const products = emptyProducts > 0 ? ` and ${formatCount(emptyProducts)} products with no SKU` : '';
      printResult(
        command,
        { skus, emptyProducts, file: path },
        `${formatCount(skus)} SKUs${products} written to ${path}.`,
      );
    });
}

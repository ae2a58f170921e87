import { CannotExport, exportCatalogue } from '@huojia/catalogue-file';
import type { Command } from 'commander';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { CommandError } from '../command-error';
import { Gateway } from '../gateway/gateway';
import { openHome } from '../home/home';
import { grouped, withMeter } from '../meter';
import { printResult } from '../output';
import { typedPath } from '../typed-path';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write every SKU to a file that `import` reads back')
    .argument('<file>', 'ending in .csv or .xlsx')
    .action(async (file: string, _options: object, command: Command) => {
      const format = (['csv', 'xlsx'] as const).find((ending) => file.toLowerCase().endsWith(`.${ending}`));
      if (!format) throw new CommandError("The file's name must end in .csv or .xlsx.", 2);
      const shop = await Gateway.signIn(openHome(command).settings());
      // An earlier export stays whole until this one is.
      const [path, partial] = [typedPath(file), `${typedPath(file)}.${process.pid}.partial`];
      let skus = 0;
      let emptyProducts = 0;
      try {
        await withMeter((show) =>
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
        throw error instanceof CannotExport ? new CommandError(error.message) : error;
      }
      const products = emptyProducts > 0 ? ` and ${grouped(emptyProducts)} products with no SKU` : '';
      printResult(
        command,
        { skus, emptyProducts, file: path },
        `${grouped(skus)} SKUs${products} written to ${path}.`,
      );
    });
}

import { exportCatalogue, ExportError } from '@huojia/catalogue-file';
import { problem } from '@huojia/messages';
import type { Command } from 'commander';

import { GatewayClient } from '../../api/gateway-client';

import { openHome } from '../../home/home';
import { commandLanguage } from '../../terminal/language';
import { printResult } from '../../terminal/output';
import { ProblemError } from '../../terminal/problem-error';
import { formatCount, withProgressBar } from '../../terminal/progress-bar';
import { resolveUserPath } from '../../terminal/resolve-user-path';
import { writeAtomically } from '../../terminal/write-atomically';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write every SKU to a file that `import` reads back')
    .argument('<file>', 'ending in .csv or .xlsx')
    .action(async (file: string, _options: object, command: Command) => {
      const format = (['csv', 'xlsx'] as const).find((extension) =>
        file.toLowerCase().endsWith(`.${extension}`),
      );
      if (!format) throw new ProblemError(problem('importCommand.unknownExportFormat', {}), 2);
      const shop = await GatewayClient.signIn(openHome(command).settings());

      const path = resolveUserPath(file);

      let skus = 0;
      let emptyProducts = 0;
      await withProgressBar((show) =>
        writeAtomically(
          path,
          exportCatalogue(shop, format, (done, total, skusDone) => {
            skus = skusDone;
            emptyProducts = done - skusDone;
            show(commandLanguage === 'zh' ? '正在导出' : 'exported', done, total);
          }),
        ),
      ).catch((error: unknown) => {
        throw error instanceof ExportError ? new ProblemError(error.problem) : error;
      });
      printResult(command, { skus, emptyProducts, file: path }, formatResult(skus, emptyProducts, path));
    });
}

function formatResult(skus: number, emptyProducts: number, path: string): string {
  if (commandLanguage === 'zh') {
    const products = emptyProducts > 0 ? ` 和 ${formatCount(emptyProducts)} 个没有 SKU 的款式` : ' ';
    return `已把 ${formatCount(skus)} 个 SKU${products}写入“${path}”。`;
  }
  const products = emptyProducts > 0 ? ` and ${formatCount(emptyProducts)} products with no SKU` : '';
  return `${formatCount(skus)} SKUs${products} written to ${path}.`;
}

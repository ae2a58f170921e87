import {
  ConfirmationRequiredError,
  importCatalogue,
  refusedRowsCsv,
  ShopUnavailableError,
  type FileOptions,
} from '@huojia/catalogue-file';
import { Option, type Command } from 'commander';
import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { GatewayClient } from '../../api/gateway-client';
import { CommandError } from '../../command-error';
import { GmallDatabase } from '../../gmall/gmall-database';
import { importGmall } from '../../gmall/import-gmall';
import { parseRewrite, pictureHostingOf, PictureUrls, REWRITES_SETTING } from '../../gmall/picture-urls';
import { updateEnvFile } from '../../home/env-file';
import { openHome, type Home, type Settings } from '../../home/home';
import { NOT_YET_SEARCHABLE } from '../../terminal/messages';
import { printResult, progress } from '../../terminal/output';
import { parseEncoding } from '../../terminal/parse-encoding';
import { withProgressBar } from '../../terminal/progress-bar';
import { resolveUserPath } from '../../terminal/resolve-user-path';
import { formatReport, type Report } from './format-report';
import { openFile } from './open-file';
import { undoLastImport } from './undo-last-import';

interface ImportOptions extends Omit<FileOptions, 'map'> {
  dryRun?: boolean;
  map?: string[];
  gmall?: string;
  rewritePictures?: string[];
  refused?: string;
  overwrite?: boolean;
  yes?: boolean;
  undo?: boolean;
}

interface Outcome {
  report: Report;
  isSearchable: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('load a catalogue, and return when its goods are searchable')
    .argument(
      '[file]',
      'CSV or Excel: a row per SKU, or a Shopify, WooCommerce, Magento, PrestaShop or Vendure file (see docs/import.md)',
    )
    .option('--dry-run', 'report what would happen, and change nothing')
    .option(
      '--map <field=column>',
      'name columns by header or number, as in title=品名,price=3',
      (pairs, earlier: string[] | undefined) => [...(earlier ?? []), pairs],
    )
    .option('--encoding <name>', 'for text that is not UTF-8, GB18030 or UTF-16, such as big5', parseEncoding)
    .option('--sheet <name>', "a workbook's sheet (default: the first that has a header)")
    .option('--refused <file>', 'write the refused rows to a CSV file')
    .option('--yes', 'go ahead even if much of the shop would be deleted or taken off sale, or undo unasked')
    .option('--overwrite', "take an export's or gmall's values even where the shop has changed them since")
    .addOption(
      new Option(
        '--undo',
        'take back the last import, except what has been changed since; with a file, only if that was it',
      ).conflicts(['gmall', 'map', 'encoding', 'sheet', 'refused', 'overwrite']),
    )
    .addOption(
      new Option('--gmall <mysql-url>', 'a gmall database in place of a file (see docs/gmall.md)').conflicts([
        'map',
        'encoding',
        'sheet',
      ]),
    )
    .option(
      '--rewrite-pictures <from=to>',
      "with --gmall: replace the start of pictures' URLs, now and in later imports; may be repeated",
      parseRewrite,
    )
    .action(async (file: string | undefined, options: ImportOptions, command: Command) => {
      if (!options.undo && (file === undefined) === (options.gmall === undefined))
        throw new CommandError('Give one of a file, --gmall and --undo.', 2);
      if (options.rewritePictures && options.gmall === undefined)
        throw new CommandError('--rewrite-pictures goes with --gmall.', 2);
      const home = openHome(command);
      const settings = home.settings();
      if (options.undo) return undoLastImport(command, await GatewayClient.signIn(settings), file, options);
      const { report, isSearchable } = await (
        file === undefined ? fromGmall(home, options) : fromFile(settings, file, options)
      ).catch((error: unknown) => {
        if (error instanceof ConfirmationRequiredError) {
          const check = file === undefined ? 'that it is the right database' : 'its prices and shelf states';
          throw new CommandError(
            `Nothing was imported: ${error.message}.\nCheck ${check}. To confirm, run it again with --yes.`,
          );
        }
        if (!(error instanceof ShopUnavailableError) || options.dryRun) throw error;
        throw new CommandError(
          `${error.message}\nThe import stopped. It is safe to run it again, or take it back with --undo.`,
        );
      });
      printResult(command, report, formatReport(report, options));
      if (options.refused) writeFileSync(resolveUserPath(options.refused), refusedRowsCsv(report.refused));
      if (!isSearchable) progress(NOT_YET_SEARCHABLE);
      if (!isSearchable || report.refused.length > 0) process.exitCode = 1;
    });
}

async function fromFile(
  settings: Settings,
  file: string,
  { dryRun, overwrite, yes, encoding, sheet, map }: ImportOptions,
): Promise<Outcome> {
  const catalogue = await openFile(resolveUserPath(file), { encoding, sheet, map: map?.join() });
  const shop = await GatewayClient.signIn(settings);
  return withProgressBar((onProgress) =>
    importCatalogue(shop, catalogue, {
      source: basename(file),
      dryRun,
      overwrite,
      isConfirmed: yes,
      onProgress,
    }),
  );
}

async function fromGmall(
  home: Home,
  { gmall = '', dryRun, overwrite, yes, rewritePictures }: ImportOptions,
): Promise<Outcome> {
  const settings = home.settings();
  const rules =
    rewritePictures ?? settings[REWRITES_SETTING]?.match(/\S+/g)?.flatMap((rule) => parseRewrite(rule)) ?? [];
  const pictures = new PictureUrls(rules, pictureHostingOf(home));
  const source = await GmallDatabase.open(gmall);
  try {
    const shop = await GatewayClient.signIn(settings);
    if (rewritePictures && !dryRun) updateEnvFile(home.path('.env'), { [REWRITES_SETTING]: rules.join(' ') });
    return await withProgressBar((onProgress) =>
      importGmall(shop, source, { dryRun, overwrite, isConfirmed: yes, onProgress, pictures }),
    );
  } finally {
    source.close();
  }
}

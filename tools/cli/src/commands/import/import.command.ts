import {
  ConfirmationRequiredError,
  importCatalogue,
  reasonHeaders,
  toCsvFile,
  type FileOptions,
} from '@huojia/catalogue-file';
import { problem, type Problem } from '@huojia/messages';
import { Option, type Command } from 'commander';

import { basename } from 'node:path';
import { GatewayClient } from '../../api/gateway-client';

import { GmallDatabase } from '../../gmall/gmall-database';
import { importGmall } from '../../gmall/import-gmall';
import { parseRewrite, pictureHostingOf, PictureUrls, REWRITES_SETTING } from '../../gmall/picture-urls';
import { updateEnvFile } from '../../home/env-file';
import { openHome, type Home, type Settings } from '../../home/home';
import { commandLanguage } from '../../terminal/language';
import { NOT_YET_SEARCHABLE } from '../../terminal/messages';
import { printResult, progress } from '../../terminal/output';
import { parseEncoding } from '../../terminal/parse-encoding';
import { ProblemError } from '../../terminal/problem-error';

import { resolveUserPath } from '../../terminal/resolve-user-path';
import { writeAtomically } from '../../terminal/write-atomically';
import { formatReport, type Report } from './format-report';
import { openFile } from './open-file';
import { runSteps } from './run-steps';
import { undoLastImport } from './undo-last-import';

interface ImportOptions extends Pick<FileOptions, 'encoding' | 'sheet'> {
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
  refusedCsv: () => AsyncIterable<string> | Iterable<string>;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('load a catalogue, and return when its goods are searchable')
    .argument(
      '[file]',
      'CSV or Excel: a row per SKU, or a Shopify, WooCommerce, Magento, PrestaShop or Vendure file (see docs/import.md)',
    )
    .option('--dry-run', 'report which goods and fields would change, and change nothing')
    .option(
      '--map <field=column>',
      'name columns by header or number, as in title=品名,price=3',
      (pairs, earlier: string[] | undefined) => [...(earlier ?? []), pairs],
    )
    .option('--encoding <name>', 'for text that is not UTF-8, GB18030 or UTF-16, such as big5', parseEncoding)
    .option('--sheet <name>', "a workbook's sheet (default: the first that has a header)")
    .option(
      '--refused <file>',
      'write the refused rows and their reasons to a CSV file, to correct and import',
    )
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
        throw new ProblemError(problem('importCommand.noSource', {}), 2);
      if (options.rewritePictures && options.gmall === undefined)
        throw new ProblemError(problem('importCommand.rewriteWithoutGmall', {}), 2);
      const home = openHome(command);
      const settings = home.settings();
      if (options.undo) return undoLastImport(command, await GatewayClient.signIn(settings), file, options);
      const { report, isSearchable, refusedCsv } = await (
        file === undefined ? fromGmall(home, options) : fromFile(settings, file, options)
      ).catch((error: unknown) => {
        if (!(error instanceof ConfirmationRequiredError)) throw error;
        throw new ProblemError(
          problem('importCommand.needsConfirmation', { ...error.change, isGmall: file === undefined }),
        );
      });
      printResult(command, report, formatReport(report, options));
      if (options.refused) await writeAtomically(resolveUserPath(options.refused), refusedCsv());
      if (!isSearchable) progress(NOT_YET_SEARCHABLE);
      if (!isSearchable || report.refused.length > 0) process.exitCode = 1;
    });
}

const ifStopped = (dryRun?: boolean): Problem | undefined =>
  dryRun ? undefined : problem('importCommand.importStopped', {});

async function fromFile(
  settings: Settings,
  file: string,
  { dryRun, overwrite, yes, encoding, sheet, map }: ImportOptions,
): Promise<Outcome> {
  const catalogue = await openFile(resolveUserPath(file), { encoding, sheet, map: map?.join() });
  const shop = await GatewayClient.signIn(settings);
  const outcome = await runSteps(
    (onProgress) =>
      importCatalogue(shop, catalogue, {
        source: basename(file),
        dryRun,
        overwrite,
        isConfirmed: yes,
        onProgress,
      }),
    ifStopped(dryRun),
  );
  return { ...outcome, refusedCsv: () => catalogue.refusedRowsCsv(outcome.report.refused) };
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
    const outcome = await runSteps(
      (onProgress) =>
        importGmall(shop, source, { dryRun, overwrite, isConfirmed: yes, onProgress, pictures }),
      ifStopped(dryRun),
    );
    // A database's rows are corrected in the database, so the file only names them.
    const rows = outcome.report.refused.map(({ line, reason }) => [line, reason]);
    return { ...outcome, refusedCsv: () => [toCsvFile([reasonHeaders(commandLanguage), ...rows])] };
  } finally {
    source.close();
  }
}

import {
  importCatalogue,
  refusedRowsCsv,
  ShopUnavailable,
  type FileOptions,
  type ImportReport,
} from '@huojia/catalogue-file';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { writeFileSync } from 'node:fs';
import { CommandError } from '../command-error';
import { Gateway } from '../gateway/gateway';
import { GmallDatabase } from '../gmall/gmall-database';
import { importGmall } from '../gmall/import-gmall';
import { openHome, type Settings } from '../home/home';
import { grouped, withMeter } from '../meter';
import { printResult, progress } from '../output';
import { printable } from '../printable';
import { typedPath } from '../typed-path';
import { openFile } from './open-file';

const REFUSALS_SHOWN = 50;

export const NOT_YET_SEARCHABLE =
  'The goods are saved, but search has taken nothing in for a minute. They will appear by themselves ' +
  'when list, RabbitMQ and the search engine are back (see `huojia status`).';

interface ImportOptions extends Omit<FileOptions, 'map'> {
  dryRun?: boolean;
  map?: string[];
  gmall?: string;
  refused?: string;
}

interface Outcome {
  report: ImportReport & { deleted?: number };
  isSearchable: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('load a catalogue, and return when its goods are searchable')
    .argument(
      '[file]',
      'CSV or Excel: a row per SKU, or a Shopify or WooCommerce export (see docs/import.md)',
    )
    .option('--dry-run', 'report what would happen, and change nothing')
    .option(
      '--map <field=column>',
      'name columns by header or number, as in title=品名,price=3',
      (pairs, earlier: string[] | undefined) => [...(earlier ?? []), pairs],
    )
    .option('--encoding <name>', 'for text that is not UTF-8, GB18030 or UTF-16, such as big5', toEncoding)
    .option('--sheet <name>', "a workbook's sheet (default: the first that has a header)")
    .option('--refused <file>', 'write the refused rows to a CSV file')
    .addOption(
      new Option('--gmall <mysql-url>', 'a gmall database in place of a file (see docs/gmall.md)').conflicts([
        'map',
        'encoding',
        'sheet',
      ]),
    )
    .action(async (file: string | undefined, options: ImportOptions, command: Command) => {
      if ((file === undefined) === (options.gmall === undefined))
        throw new CommandError('Give either a file or --gmall.', 2);
      const settings = openHome(command).settings();
      const { report, isSearchable } = await (
        file === undefined ? fromGmall(settings, options) : fromFile(settings, file, options)
      ).catch((error: unknown) => {
        if (!(error instanceof ShopUnavailable) || options.dryRun) throw error;
        throw new CommandError(`${error.message}\nThe import stopped. It is safe to run it again.`);
      });
      printResult(command, report, describeReport(report, options));
      if (options.refused) writeFileSync(typedPath(options.refused), refusedRowsCsv(report.refused));
      if (!isSearchable) progress(NOT_YET_SEARCHABLE);
      if (!isSearchable || report.refused.length > 0) process.exitCode = 1;
    });
}

async function fromFile(
  settings: Settings,
  file: string,
  { dryRun, encoding, sheet, map }: ImportOptions,
): Promise<Outcome> {
  const catalogue = await openFile(typedPath(file), { encoding, sheet, map: map?.join() });
  const shop = await Gateway.signIn(settings);
  return withMeter((onProgress) => importCatalogue(shop, catalogue, { dryRun, onProgress }));
}

async function fromGmall(
  settings: Settings,
  { gmall = '', dryRun = false }: ImportOptions,
): Promise<Outcome> {
  const source = await GmallDatabase.open(gmall);
  try {
    const shop = await Gateway.signIn(settings);
    return await withMeter((onProgress) => importGmall(shop, source, { dryRun, onProgress }));
  } finally {
    source.close();
  }
}

function toEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError('Expected a name such as utf-8, gb18030, big5, utf-16le or windows-1252.');
  }
}

function describeReport(
  { refused, warnings, ...outcomes }: Outcome['report'],
  { dryRun, gmall }: ImportOptions,
): string {
  const hidden = refused.length - REFUSALS_SHOWN;
  const counts = Object.entries({ ...outcomes, refused: refused.length })
    .map(([outcome, count]) => `${grouped(count)} ${outcome}`)
    .join(', ');
  return [
    ...warnings.map((warning) => `Warning, ${warning}`),
    ...refused
      .slice(0, REFUSALS_SHOWN)
      .map(({ line, reason }) => `Refused, ${gmall ? '' : `line ${line}: `}${reason}`),
    ...(hidden > 0 ? [`${grouped(hidden)} more rows were refused; --refused FILE lists them all.`] : []),
    dryRun ? `Dry run, so nothing has changed: ${counts}.` : `${counts}.`,
  ]
    .map(printable)
    .join('\n');
}

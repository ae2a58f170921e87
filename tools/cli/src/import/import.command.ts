import { InvalidArgumentError, type Command } from 'commander';
import { Gateway } from '../gateway/gateway';
import { openHome } from '../home/home';
import { printResult, progress } from '../output';
import { printable } from '../printable';
import { typedPath } from '../typed-path';
import { importCatalogue, NOT_YET_SEARCHABLE, type ImportReport } from './import-catalogue';
import { grouped } from '../meter';
import { openFile } from './open-file';

const REFUSALS_SHOWN = 50;

interface ImportOptions {
  dryRun?: boolean;
  encoding: string;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('load a CSV catalogue, and return when its goods are searchable')
    .argument('<file>', 'a row per SKU, under headers such as sku,title,price (see docs/import.md)')
    .option('--dry-run', 'report what would happen, and change nothing')
    .option('--encoding <name>', "the file's encoding, such as gb18030 or utf-16le", toEncoding, 'utf-8')
    .action(async (file: string, { dryRun = false, encoding }: ImportOptions, command: Command) => {
      const settings = openHome(command).settings();
      const catalogue = await openFile(typedPath(file), encoding);
      const { report, isSearchable } = await importCatalogue(
        await Gateway.signIn(settings),
        catalogue,
        dryRun,
      );
      printResult(command, report, describeReport(report, dryRun));
      if (!isSearchable) progress(NOT_YET_SEARCHABLE);
      if (!isSearchable || report.refused.length > 0) process.exitCode = 1;
    });
}

function toEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError('Expected a name such as utf-8, gb18030, big5, utf-16le or windows-1252.');
  }
}

function describeReport(
  { created, updated, unchanged, refused, warnings }: ImportReport,
  dryRun: boolean,
): string {
  const hidden = refused.length - REFUSALS_SHOWN;
  const counts = Object.entries({ created, updated, unchanged, refused: refused.length })
    .map(([outcome, count]) => `${grouped(count)} ${outcome}`)
    .join(', ');
  return [
    ...warnings.map((warning) => `Warning, ${warning}`),
    ...refused.slice(0, REFUSALS_SHOWN).map(({ line, reason }) => `Refused, line ${line}: ${reason}`),
    ...(hidden > 0 ? [`${grouped(hidden)} more rows were refused; --json lists them all.`] : []),
    dryRun ? `Dry run, so nothing has changed: ${counts}.` : `${counts}.`,
  ]
    .map(printable)
    .join('\n');
}

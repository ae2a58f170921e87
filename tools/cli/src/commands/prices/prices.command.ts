import {
  readPriceSheet,
  toScheduleItems,
  UnreadableFileError,
  withSheetLines,
  type FileOptions,
  type SheetPrice,
} from '@huojia/catalogue-file';
import { LIMITS, PriceSchedule, PriceSchedulePage, Saved } from '@huojia/contracts';
import { problem, wordFileProblem } from '@huojia/messages';
import type { Command } from 'commander';
import { createReadStream, statSync } from 'node:fs';
import { parse } from 'node:path';
import { GatewayClient } from '../../api/gateway-client';
import { CommandError, type ShopError } from '../../command-error';
import { openHome } from '../../home/home';
import { commandLanguage, say } from '../../terminal/language';
import { printResult, warn } from '../../terminal/output';
import { parseEncoding } from '../../terminal/parse-encoding';
import { printable } from '../../terminal/printable';
import { resolveUserPath } from '../../terminal/resolve-user-path';
import { formatSchedule } from './format-schedule';
import { parseTime } from './parse-time';

const SCHEDULES = '/admin/product/priceSchedules';
const MAX_REFUSED_SHOWN = 20;

interface ScheduleOptions extends FileOptions {
  name?: string;
  start?: string;
  end: string;
}

const signIn = (command: Command): Promise<GatewayClient> =>
  GatewayClient.signIn(openHome(command).settings());

function nothingScheduled(text: string, shopErrors?: readonly ShopError[]): CommandError {
  const cause = text.split('\n').map(printable).join('\n');
  return new CommandError(problem('command.priceSheet', { kind: 'nothingScheduled', cause }), 1, shopErrors);
}

const atLine = (line: number, cause: string): string =>
  say(problem('command.priceSheet', { kind: 'line', line, cause }));

/** The shop's English message names each item by its place in the request. In Chinese, only the error's field does. */
function describeRefusal({ message, shopErrors }: CommandError, rows: readonly SheetPrice[]): string {
  if (commandLanguage === 'en' || shopErrors.length === 0) return withSheetLines(message, rows);
  return shopErrors
    .map((error) => {
      const row = rows[Number(/^items\[(\d+)\]/.exec(error.field ?? '')?.[1])];
      return row ? atLine(row.line, error.message) : error.message;
    })
    .join('\n');
}

export function addPricesCommands(program: Command): void {
  const prices = program.command('prices').description('schedule prices, and list or delete the schedules');

  prices
    .command('schedule')
    .description('put the prices of a sheet in force between two times')
    .argument('<file>', 'CSV or Excel, with a column of SKU codes and one of prices (see docs/prices.md)')
    .option('--name <name>', "what to call the schedule (default: the file's name)")
    .option(
      '--start <time>',
      'such as "2027-11-11 00:00", in this computer\'s zone (default: now)',
      parseTime,
    )
    .requiredOption('--end <time>', 'the first moment at which the prices no longer apply', parseTime)
    .option('--map <field=column>', 'name columns by header or number, as in sku=货号,price=3')
    .option('--encoding <name>', 'for text that is not UTF-8, GB18030 or UTF-16, such as big5', parseEncoding)
    .option('--sheet <name>', "a workbook's sheet (default: the first that has a header)")
    .action(async (file: string, { name, start, end, ...options }: ScheduleOptions, command: Command) => {
      const rows = await readPrices(resolveUserPath(file), options);
      const shop = await signIn(command);
      const body = {
        name: name ?? parse(file).name.slice(0, LIMITS.name),
        startTime: start,
        endTime: end,
        items: toScheduleItems(rows),
      };
      // It is not retried, because a lost response may have created the schedule.
      const { id } = await shop.post(SCHEDULES, JSON.stringify(body), Saved).catch((error: unknown) => {
        throw error instanceof CommandError
          ? nothingScheduled(describeRefusal(error, rows), error.shopErrors)
          : error;
      });
      const schedule = await shop.get(`${SCHEDULES}/${id}?limit=1`, PriceSchedule);
      printResult(command, schedule, formatSchedule(schedule));
    });

  prices
    .command('list')
    .description('list the price schedules, newest first')
    .action(async (_options: object, command: Command) => {
      const shop = await signIn(command);
      const schedules: PriceSchedule[] = [];
      for (let page = 1, pages = 1; page <= pages; page++) {
        const found = await shop.get(`${SCHEDULES}?page=${page}&limit=100`, PriceSchedulePage);
        schedules.push(...found.records);
        pages = found.pages;
      }
      printResult(
        command,
        schedules,
        schedules.map(formatSchedule).join('\n') || 'There is no price schedule.',
      );
    });

  prices
    .command('delete')
    .description('delete a price schedule; a running one ends at once')
    .argument('<id>', 'as `prices list` shows it')
    .action(async (id: string, _options: object, command: Command) => {
      if (!/^[1-9]\d*$/.test(id))
        throw new CommandError(problem('command.badOptions', { kind: 'scheduleId' }), 2);
      await (await signIn(command)).delete(`${SCHEDULES}/${id}`);
      printResult(command, { id: Number(id) }, `Price schedule ${id} is deleted.`);
    });
}

/** One bad row stops the whole sheet, because a campaign with some goods missing would go unnoticed. */
async function readPrices(path: string, options: FileOptions): Promise<SheetPrice[]> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new CommandError(problem('command.priceSheet', { kind: 'noFile', path }));
  const { rows, refused, warnings } = await readPriceSheet(() => createReadStream(path), {
    ...options,
    language: commandLanguage,
  }).catch((error: unknown) => {
    throw error instanceof UnreadableFileError
      ? nothingScheduled(wordFileProblem(error.problem, { language: commandLanguage }).message)
      : error;
  });
  for (const warning of warnings)
    warn(problem('command.priceSheet', { kind: 'warning', cause: printable(warning) }));
  if (refused.length === 0) return rows;
  const causes = refused.slice(0, MAX_REFUSED_SHOWN).map(({ line, reason }) => atLine(line, reason));
  if (refused.length > causes.length)
    causes.push(
      say(problem('command.priceSheet', { kind: 'moreRows', count: refused.length - causes.length })),
    );
  throw nothingScheduled(causes.join('\n'));
}

/** The fixed text of what `import` prints. Its errors and warnings are in the message catalogue. */
import type { ImportConflict, LastImport } from '@huojia/contracts';
import { columnName } from '@huojia/messages';
import { commandLanguage } from '../../terminal/language';

const quote = (value: string | null): string => JSON.stringify(value);

// The Swedish locale formats the local time as YYYY-MM-DD HH:MM:SS.
export const formatTime = (time: string): string => new Date(time).toLocaleString('sv');

const OUTCOMES_EN = {
  created: 'created',
  updated: 'updated',
  unchanged: 'unchanged',
  deleted: 'deleted',
  refused: 'refused',
  conflicts: 'in conflict',
  removed: 'removed',
  reverted: 'reverted',
  restored: 'restored',
  leftAlone: 'left alone',
};
export type Outcome = keyof typeof OUTCOMES_EN;

const OUTCOMES_ZH: Record<Outcome, string> = {
  created: '新建',
  updated: '更新',
  unchanged: '不变',
  deleted: '删除',
  refused: '被拒绝',
  conflicts: '冲突',
  removed: '删除',
  reverted: '还原',
  restored: '恢复',
  leftAlone: '保留未动',
};

const en = {
  /** The progress bar's label for a step, if it is not the step's own name. */
  steps: {} as Partial<Record<string, string>>,
  checking: 'Checking the file…',
  comma: ', ',
  count: (outcome: Outcome, count: string): string => `${count} ${OUTCOMES_EN[outcome]}`,
  warning: (warning: string): string => `Warning, ${warning}`,
  refused: (reason: string, line?: number): string => `Refused, ${line ? `line ${line}: ` : ''}${reason}`,
  moreRefused: (count: string): string => `${count} more rows were refused; --refused FILE lists them all.`,
  conflict: ({ table, line, column, shop, source }: ImportConflict): string => {
    const location = `Conflict, ${table ?? 'line'} ${line}`;
    const other = table ? 'gmall' : 'the file';
    if (shop === null) return `${location}: ${quote(source)} was changed in ${other}, but stays deleted here`;
    if (source === null)
      return `${location}: ${quote(shop)} is gone from ${other}, but stays, since it was edited here`;
    return `${location}, ${column}: the shop's ${quote(shop)} is kept, and ${other} has ${quote(source)}`;
  },
  moreConflicts: (count: string): string => `${count} more conflicts; --json lists them all.`,
  changesOf: (column: string, count: string): string => `Would change ${column} in ${count}:`,
  change: (line: number, isId: boolean, goods: string, values: string): string =>
    `  ${isId ? 'id' : 'line'} ${line}, ${goods}: ${values}`,
  moreChanges: (count: string): string => `  and ${count} more`,
  moreColumns: (count: string): string => `${count} more fields would change; --json lists them all.`,
  emptyProducts: (counts: string): string => `Products with no SKU: ${counts}.`,
  dryRun: (counts: string): string => `Dry run, so nothing has changed: ${counts}.`,
  done: (counts: string): string => `${counts}.`,
  confirm: 'To confirm the import, run it with --yes.',
  lastImport: ({ source, actor, time, isFinished }: LastImport): string =>
    `the ${isFinished ? '' : 'unfinished '}import of ${source} by ${actor} at ${formatTime(time)}`,
  wouldUndo: (run: string, counts: string): string =>
    `Dry run, so nothing has changed. This would take back ${run}: ${counts}.`,
  askUndo: (run: string): string => `Take back ${run}?`,
  leftAlone: (warning: string): string => `Left alone, ${warning}`,
  moreLeftAlone: (count: string): string => `${count} more were left alone.`,
  undone: (run: string, counts: string): string => `Took back ${run}: ${counts}.`,
};

const zh: typeof en = {
  steps: { compared: '正在比对', saved: '正在保存', searchable: '正在进入搜索', undone: '正在撤销' },
  checking: '正在检查文件…',
  comma: '，',
  count: (outcome, count) => `${OUTCOMES_ZH[outcome]} ${count}`,
  warning: (warning) => `提醒：${warning}`,
  refused: (reason, line) => `被拒绝：${line ? `第 ${line} 行：` : ''}${reason}`,
  moreRefused: (count) => `另有 ${count} 行被拒绝，\`--refused 文件名\` 可以全部写出。`,
  conflict: ({ table, line, column, shop, source }) => {
    const location = `冲突：${table ? `\`${table}\` ID ${line}` : `第 ${line} 行`}`;
    const other = table ? 'gmall ' : '文件';
    if (shop === null) return `${location}：“${source}”在${other}里有修改，但本店已删除它，不再恢复`;
    if (source === null) return `${location}：${other}里已没有“${shop}”，但本店修改过它，所以保留`;
    return `${location}的${columnName(column ?? '', 'zh')}：保留店里的“${shop}”，${other}里是“${source}”`;
  },
  moreConflicts: (count) => `另有 ${count} 处冲突，\`--json\` 会全部列出。`,
  changesOf: (column, count) => `${columnName(column, 'zh')}将修改 ${count} 处：`,
  change: (line, isId, goods, values) => `  ${isId ? `ID ${line}` : `第 ${line} 行`}“${goods}”：${values}`,
  moreChanges: (count) => `  另有 ${count} 处`,
  moreColumns: (count) => `另有 ${count} 个字段将被修改，\`--json\` 会全部列出。`,
  emptyProducts: (counts) => `没有 SKU 的款式：${counts}。`,
  dryRun: (counts) => `试运行，没有做任何修改：${counts}。`,
  done: (counts) => `${counts}。`,
  confirm: '确认无误后，请加上 `--yes` 导入。',
  lastImport: ({ source, actor, time, isFinished }) =>
    `“${actor}”在 ${formatTime(time)} 对“${source}”的导入${isFinished ? '' : '（未完成）'}`,
  wouldUndo: (run, counts) => `试运行，没有做任何修改。将撤销${run}：${counts}。`,
  askUndo: (run) => `撤销${run}吗？`,
  leftAlone: (warning) => `保留未动：${warning}`,
  moreLeftAlone: (count) => `另有 ${count} 处保留未动。`,
  undone: (run, counts) => `已撤销${run}：${counts}。`,
};

export const texts = { en, zh }[commandLanguage];

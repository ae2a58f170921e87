import { wording } from '../../wording';
import { quoteZh } from '../files/phrases';
import { massChangeEn, massChangeZh } from './runs';

/** The errors of `huojia import` and `huojia export` themselves. The console never shows them. */
export const importCommand = {
  'importCommand.noSource': wording({
    en: () => 'Give one of a file, --gmall and --undo.',
    zh: () => '文件、`--gmall` 和 `--undo` 三者请给出一个。',
  }),
  'importCommand.rewriteWithoutGmall': wording({
    en: () => '--rewrite-pictures goes with --gmall.',
    zh: () => '`--rewrite-pictures` 只能和 `--gmall` 一起用。',
  }),
  'importCommand.noSuchFile': wording<{ path: string }>({
    en: ({ path }) => `There is no file ${path}.`,
    zh: ({ path }) => `找不到文件${quoteZh(path)}。请检查路径。`,
  }),
  'importCommand.notFile': wording<{ path: string }>({
    en: ({ path }) => `${path} is a folder or a pipe. An import needs a file, which it reads twice.`,
    zh: ({ path }) => `${quoteZh(path)}是文件夹或管道。导入要把内容读两遍，请给出一个普通文件。`,
  }),
  'importCommand.fileTooLarge': wording<{ path: string; megabytes: number }>({
    en: ({ path, megabytes }) => `${path} is larger than ${megabytes} MB. Split it.`,
    zh: ({ path, megabytes }) => `${quoteZh(path)}超过 ${megabytes} MB。请拆分后再导入。`,
  }),
  'importCommand.nothingImported': wording({
    en: () => 'Nothing was imported.',
    zh: () => '没有导入任何内容。',
  }),
  'importCommand.needsConfirmation': wording<Parameters<typeof massChangeEn>[0] & { isGmall: boolean }>({
    en: (change) =>
      `Nothing was imported: ${massChangeEn(change)}.\n` +
      `Check ${change.isGmall ? 'that it is the right database' : 'its prices and shelf states'}. To confirm, run it again with --yes.`,
    zh: (change) =>
      `没有导入任何内容：${massChangeZh(change)}。\n` +
      `请检查${change.isGmall ? '是否连对了数据库' : '文件里的价格和上架状态'}。确认无误后，加上 \`--yes\` 重新运行。`,
  }),
  'importCommand.importStopped': wording({
    en: () => 'The import stopped. It is safe to run it again, or take it back with --undo.',
    zh: () => '导入已中断。可以放心重新运行，不会产生重复；也可以用 `--undo` 撤销。',
  }),
  'importCommand.undoStopped': wording({
    en: () => 'The undo stopped. Run it again to do the rest.',
    zh: () => '撤销已中断。重新运行即可完成剩下的部分。',
  }),
  'importCommand.nothingToUndo': wording<{ days: number }>({
    en: ({ days }) => `There is no import to undo. Only the last one can be, once, for ${days} days.`,
    zh: ({ days }) => `没有可以撤销的导入。只有最近一次导入能撤销，限 ${days} 天内，且只能撤销一次。`,
  }),
  'importCommand.otherFileIsLast': wording<{ file: string; source: string; actor: string; time: string }>({
    en: ({ file, source, actor, time }) =>
      `Nothing was undone: the last import is not ${file}, but the import of ${source} by ${actor} at ${time}.`,
    zh: ({ file, source, actor, time }) =>
      `没有撤销：最近一次导入的不是${quoteZh(file)}，而是${quoteZh(actor)}在 ${time} 导入的${quoteZh(source)}。`,
  }),
  'importCommand.undoDeclined': wording({ en: () => 'Nothing was undone.', zh: () => '没有撤销任何内容。' }),
  'importCommand.unknownExportFormat': wording({
    en: () => "The file's name must end in .csv or .xlsx.",
    zh: () => '文件名要以 `.csv` 或 `.xlsx` 结尾。',
  }),
};

import { wording } from '../../wording';
import { oneOf } from './one-of';

/** Backing up and restoring. */
export const backup = {
  'command.backupRefused': oneOf({
    notStarted: wording<{ home: string }>({
      en: ({ home }) => `The shop in ${home} has not started yet, so there is nothing to back up.`,
      zh: ({ home }) => `\`${home}\` 里的店铺还没有启动过，没有可备份的数据。请先运行 \`huojia up\`。`,
    }),
    insideHome: wording<{ path: string }>({
      en: ({ path }) => `${path} belongs to the shop. Put the backup elsewhere.`,
      zh: ({ path }) => `\`${path}\` 是店铺自己在用的位置。请把备份放到别处。`,
    }),
    notFile: wording<{ path: string }>({
      en: ({ path }) => `${path} is not a file. Name one, such as shop.tar.gz.`,
      zh: ({ path }) => `\`${path}\` 不是文件。请指定一个文件名，例如 \`shop.tar.gz\`。`,
    }),
    noFolder: wording<{ path: string }>({
      en: ({ path }) => `The folder ${path} does not exist.`,
      zh: ({ path }) => `文件夹 \`${path}\` 不存在。请先创建它，或换一个位置。`,
    }),
  }),
  'command.badArchive': oneOf({
    damaged: wording<{ path: string; detail: string }>({
      en: ({ path, detail }) => `${path} is damaged, or is not a backup: ${detail}.`,
      zh: ({ path, detail }) =>
        `\`${path}\` 已损坏，或者不是备份文件（“${detail}”）。请重新复制，或换一份备份。`,
    }),
    incomplete: wording<{ path: string; entry: string }>({
      en: ({ path, entry }) => `${path} is not a backup of a shop: it has no ${entry}.`,
      zh: ({ path, entry }) =>
        `\`${path}\` 不是店铺的备份，里面没有 \`${entry}\`。请选择 \`huojia backup\` 生成的文件。`,
    }),
    foreign: wording<{ path: string; entry: string }>({
      en: ({ path, entry }) => `${path} is not a backup of a shop: its ${entry} is not ours.`,
      zh: ({ path, entry }) =>
        `\`${path}\` 不是店铺的备份，里面的 \`${entry}\` 无法识别。请选择 \`huojia backup\` 生成的文件。`,
    }),
    newer: wording<{ path: string; release: string }>({
      en: ({ path, release }) =>
        `${path} was made by Huojia ${release}. Restore it with that release or a later one.`,
      zh: ({ path, release }) => `\`${path}\` 是货架 \`${release}\` 生成的。请用这个版本或更新的版本恢复。`,
    }),
  }),
  'command.restoreRefused': oneOf({
    homeHasData: wording<{ home: string }>({
      en: ({ home }) =>
        `${home} already has data. Restore into a new home with --home, or start this one with \`huojia up\`.`,
      zh: ({ home }) =>
        `\`${home}\` 里已经有数据。请用 \`--home\` 恢复到新的店铺目录，或用 \`huojia up\` 启动现有的店铺。`,
    }),
    badSetting: wording<{ cause: string; file: string }>({
      en: ({ cause, file }) => `${cause}\nCorrect its value in ${file}, or make it empty, and restore again.`,
      zh: ({ cause, file }) => `${cause}\n这项设置在 \`${file}\` 里。改正或留空后，请重新恢复。`,
    }),
    databasesHaveTables: wording({
      en: () => 'The databases at EXTERNAL_MYSQL_URL already have tables. Restore into empty ones.',
      zh: () => '`EXTERNAL_MYSQL_URL` 指向的数据库里已经有表。请恢复到空的数据库。',
    }),
    otherServer: wording<{ source: string; target: string }>({
      en: ({ source, target }) =>
        `This backup is of ${source}, and ${target} cannot load it. Name a ${source} server in the new home's EXTERNAL_MYSQL_URL.`,
      zh: ({ source, target }) =>
        `这份备份来自 \`${source}\`，\`${target}\` 无法载入。请在新店铺目录的 \`EXTERNAL_MYSQL_URL\` 里填写一台 \`${source}\` 服务器。`,
    }),
  }),
  'command.mysqlUnusable': wording<{ detail: string; isExternal: boolean }>({
    en: ({ detail, isExternal }) =>
      `MySQL cannot be used: ${detail}. ${isExternal ? 'Check EXTERNAL_MYSQL_URL.' : 'Start it with `huojia up mysql`.'}`,
    zh: ({ detail, isExternal }) =>
      `无法使用 MySQL：“${detail}”。${isExternal ? '请检查 `EXTERNAL_MYSQL_URL`。' : '请用 `huojia up mysql` 启动它。'}`,
  }),
  'command.backupNotice': oneOf({
    written: wording<{ file: string; megabytes: string }>({
      en: ({ file, megabytes }) => `Wrote ${file} (${megabytes} MB). It holds the shop's secrets.`,
      zh: ({ file, megabytes }) =>
        `已备份到 \`${file}\`（${megabytes} MB）。里面有店铺的密码和密钥，请妥善保管。`,
    }),
    restored: wording<{ time: string }>({
      en: ({ time }) => `Restored the shop as it was at ${time}.`,
      zh: ({ time }) => `店铺已恢复到 \`${time}\` 时的状态。`,
    }),
    webhooksDisabled: wording({
      en: () =>
        'Its webhooks are disabled, and their events wait. If this shop replaces the original, enable them in the console.',
      zh: () => '它的 Webhook 已停用，事件会先保留。如果这个店铺要取代原来的店铺，请在管理后台重新启用。',
    }),
  }),
};

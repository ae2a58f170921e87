import { wording } from '../../wording';
import { oneOf } from './one-of';

/** The commands that call a running shop. */
export const shop = {
  'command.shopUnavailable': oneOf({
    silent: wording<{ url: string }>({
      en: ({ url }) => `Nothing answers at ${url}. Start the shop with \`huojia up\`.`,
      zh: ({ url }) => `\`${url}\` 没有响应。请用 \`huojia up\` 启动店铺。`,
    }),
    busy: wording<{ path: string; cause: string }>({
      en: ({ path, cause }) => `The shop cannot answer ${path} now (${cause}). See \`huojia status\`.`,
      zh: ({ path, cause }) => `店铺暂时无法处理请求 \`${path}\`（“${cause}”）。请查看 \`huojia status\`。`,
    }),
  }),
  /** `cause` is the shop's own message. */
  'command.shopRefused': wording<{ path: string; cause: string }>({
    en: ({ path, cause }) => `The shop refused ${path}: ${cause}`,
    zh: ({ path, cause }) => `店铺拒绝了请求 \`${path}\`：${cause}`,
  }),
  'command.notYetSearchable': wording({
    en: () =>
      'The goods are saved, but search does not show them all. Unless a warning names a SKU to correct, they will appear by themselves when list, RabbitMQ and the search engine are back (see `huojia status`).',
    zh: () =>
      '商品已保存，但还不能全部搜到。如果有警告指出了某个 SKU，请改正它；否则等搜索服务、RabbitMQ 和搜索引擎恢复后，商品会自动出现（见 `huojia status`）。',
  }),
  'command.jobStopped': oneOf({
    failed: wording<{ job: string; detail: string }>({
      en: ({ job, detail }) => `The ${job} failed. ${detail}`,
      zh: ({ job, detail }) =>
        `${job === 'audit' ? '核对索引' : '重建索引'}失败：“${detail}”。请排除后重试。`,
    }),
    stalled: wording<{ job: string; detail: string }>({
      en: ({ job, detail }) =>
        `The ${job} is held up, and will go on by itself: ${detail}. See \`huojia status\`.`,
      zh: ({ job, detail }) =>
        `${job === 'audit' ? '核对索引' : '重建索引'}暂时受阻，恢复后会自动继续：“${detail}”。请查看 \`huojia status\`。`,
    }),
  }),
  'command.unindexable': oneOf({
    sku: wording<{ id: string; detail: string }>({
      en: ({ id, detail }) => `SKU ${id} cannot be indexed: ${detail}.`,
      zh: ({ id, detail }) => `编号为 ${id} 的 SKU 无法加入索引：“${detail}”。`,
    }),
    more: wording<{ count: string }>({
      en: ({ count }) => `…and ${count} more.`,
      zh: ({ count }) => `……还有 ${count} 个。`,
    }),
    advice: wording({
      en: () => 'Search leaves out each of these until its row is corrected in the database.',
      zh: () => '这些商品暂时搜不到。请在数据库里改正它们的数据。',
    }),
  }),
  'command.priceSheet': oneOf({
    noFile: wording<{ path: string }>({
      en: ({ path }) => `There is no file ${path}.`,
      zh: ({ path }) => `找不到文件 \`${path}\`。请检查路径是否正确。`,
    }),
    nothingScheduled: wording<{ cause: string }>({
      en: ({ cause }) => `${cause}\nNothing was scheduled.`,
      zh: ({ cause }) => `${cause}\n没有创建定时调价，请改正后重试。`,
    }),
    line: wording<{ line: number; cause: string }>({
      en: ({ line, cause }) => `Line ${line}: ${cause}`,
      zh: ({ line, cause }) => `第 ${line} 行：${cause}`,
    }),
    moreRows: wording<{ count: number }>({
      en: ({ count }) => `…and ${count} more rows.`,
      zh: ({ count }) => `……还有 ${count} 行。`,
    }),
    warning: wording<{ cause: string }>({
      en: ({ cause }) => `Warning, ${cause}`,
      zh: ({ cause }) => `注意：${cause}`,
    }),
  }),
  /** The file of judged queries that `huojia eval` reads. */
  'command.judgments': oneOf({
    tooLarge: wording<{ megabytes: number }>({
      en: ({ megabytes }) => `The file is over ${megabytes} MB.`,
      zh: ({ megabytes }) => `文件超过了 ${megabytes} MB，请拆分后重试。`,
    }),
    notUtf8: wording({
      en: () => 'The file is not UTF-8. Save it as UTF-8 and try again.',
      zh: () => '文件不是 UTF-8 编码。请另存为 UTF-8 后重试。',
    }),
    noGain: wording({
      en: () => 'The file has no query with a gain above 0.',
      zh: () => '文件里没有得分大于 0 的查询。请在 `gains` 里给相关的商品打分。',
    }),
    leftOut: wording<{ count: number }>({
      en: ({ count }) => `Left out ${count} with no gain above 0.`,
      zh: ({ count }) => `有 ${count} 条查询没有大于 0 的得分，已跳过。`,
    }),
    line: wording<{ line: number; causes: string[] }>({
      en: ({ line, causes }) => `Line ${line}: ${causes.join('; ')}.`,
      zh: ({ line, causes }) => `第 ${line} 行：${causes.join('；')}。`,
    }),
    field: wording<{ field: string; cause: string }>({
      en: ({ field, cause }) => `${field} ${cause}`,
      zh: ({ field, cause }) => `\`${field}\` ${cause}`,
    }),
    notJson: wording({
      en: () => 'is not JSON. Each line is one query, as in {"query": "保温杯", "gains": {"A-1": 2}}',
      zh: () => '不是 JSON。每行写一条查询，例如 `{"query": "保温杯", "gains": {"A-1": 2}}`',
    }),
    notObject: wording({
      en: () => 'must be an object with query and gains',
      zh: () => '必须是包含 `query` 和 `gains` 的对象',
    }),
    badGains: wording({
      en: () => 'must give a number for each SKU code',
      zh: () => '必须给每个货号一个分数',
    }),
  }),
};

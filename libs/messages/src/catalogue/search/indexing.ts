import { wording } from '../../wording';

const CHINESE_DEPENDENCIES = new Map([
  ['mysql', '数据库'],
  ['redis', '缓存服务'],
  ['rabbitmq', '消息队列'],
  ['search', '搜索引擎'],
  ['product', '商品服务'],
]);

const CHINESE_DRIFT = { missing: '没有写入', stale: '的内容不是最新的', extra: '不应出现' };

/**
 * Audits, rebuilds, and goods that search cannot show. A `detail` is English text from a server or a library. The log
 * has it too, so the Chinese text leaves it out.
 */
export const indexing = {
  'indexJob.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no job ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的任务，它可能已过期清除`,
  }),
  'indexJob.waiting': wording<{ dependency: string }>({
    en: ({ dependency }) => `${dependency} is not available`,
    zh: ({ dependency }) =>
      `${CHINESE_DEPENDENCIES.get(dependency) ?? '任务所需的索引或服务'}暂时不可用，恢复后任务会自动继续`,
  }),
  'indexJob.mismatch': wording<{ skuId: string; kind: keyof typeof CHINESE_DRIFT; fields: string[] }>({
    en: ({ skuId, kind, fields }) =>
      `The new index does not match the database: SKU ${skuId} is ${kind}${fields.length > 0 ? ` in ${fields.join(', ')}` : ''}.`,
    zh: ({ skuId, kind }) =>
      `新索引与数据库不一致（SKU ${skuId} ${CHINESE_DRIFT[kind]}），这次重建没有完成。请再重建一次`,
  }),
  'indexJob.mostlyUnindexable': wording<{ skuId: string; detail: string }>({
    en: ({ skuId, detail }) => `Most goods cannot be indexed, such as SKU ${skuId}: ${detail}.`,
    zh: ({ skuId }) =>
      `大部分商品无法写入新索引（如 SKU ${skuId}），这次重建没有完成。请检查商品数据和搜索引擎后再重建`,
  }),
  'indexJob.unexpected': wording<{ detail: string }>({
    en: ({ detail }) => detail,
    zh: () => '任务遇到意外错误，请重试。如果仍然失败，请让技术人员查看搜索服务的日志',
  }),

  'searchIndex.rebuilding': wording({
    en: () => 'the index, which is being rebuilt, is not available; try again shortly',
    zh: () => '搜索索引正在重建，请等重建完成后再试',
  }),
  'searchIndex.malformedSku': wording<{ detail: string }>({
    en: ({ detail }) => detail,
    zh: () => '商品数据有误，比如分类已不存在，或价格、销量、编号超出范围。改正后即可搜到',
  }),
  'searchIndex.refusedSku': wording<{ detail: string }>({
    en: ({ detail }) => `the search engine refuses it (${detail})`,
    zh: () => '搜索引擎不接受这件商品的数据，通常是图片地址等内容过长。改正后即可搜到',
  }),
  'searchIndex.idOutOfRange': wording<{ max: number }>({
    en: ({ max }) => `its id is not between 1 and ${max}`,
    zh: ({ max }) => `SKU 编号不在 1 到 ${max} 之间，请在数据库里改正`,
  }),
  'searchIndex.semanticFailure': wording<{ detail: string }>({
    en: ({ detail }) => detail,
    zh: () =>
      '语义模型暂时无法使用，系统会自动重试，关键词搜索不受影响。如果一直没有恢复，请让技术人员查看搜索服务的日志',
  }),

  'searchShelf.noSku': wording<{ skuId: number }>({
    en: ({ skuId }) => `there is no SKU ${skuId}`,
    zh: ({ skuId }) => `SKU ${skuId} 不存在，可能已被删除`,
  }),
  'searchShelf.unpriced': wording<{ skuId: number }>({
    en: ({ skuId }) => `SKU ${skuId} has a price of 0, so it cannot go on sale. Give it a price first`,
    zh: ({ skuId }) => `SKU ${skuId} 的价格是 0，不能上架，请先填写价格`,
  }),
  'searchShelf.unindexable': wording<{ skuId: number; detail: string }>({
    en: ({ skuId, detail }) => `search cannot show SKU ${skuId}: ${detail}`,
    zh: ({ skuId }) => `SKU ${skuId} 的数据有误，顾客搜不到它。请检查它的分类、价格和图片`,
  }),
};

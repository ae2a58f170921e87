import { wording } from '../../wording';
import { batch } from './batch';
import { bulkEdit } from './bulk-edit';
import { inlineEdit } from './inline-edit';
import { tagChange } from './tag-change';

/** Changes to the prices, stocks and tags of SKUs, mostly of many at once, and their history. */
export const updates = {
  ...batch,
  ...tagChange,
  ...bulkEdit,
  ...inlineEdit,
  'selection.tooManySkus': wording<{ max: number }>({
    en: ({ max }) => `covers more than ${max} SKUs. Change them in several parts`,
    zh: ({ max }) => `一次最多修改 ${max} 个 SKU，请缩小范围，分批修改`,
  }),
  'history.tooManyMatches': wording<{ keyword: string; max: number }>({
    en: ({ keyword, max }) => `more than ${max} SKUs match ${keyword}. Add a word, or search for a code`,
    zh: ({ keyword, max }) => `符合“${keyword}”的 SKU 超过 ${max} 个，请多输入几个字，或改用货号、条码查找`,
  }),
};

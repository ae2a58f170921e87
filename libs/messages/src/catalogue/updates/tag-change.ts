import { wording } from '../../wording';

/** The first few of the values that match nothing, and how many more there are. */
interface Unknown {
  values: (number | string)[];
  others: number;
}

const enList = ({ values, others }: Unknown): string =>
  values.join(', ') + (others > 0 ? ` and ${others} more` : '');
const zhList = ({ values, others }: Unknown): string =>
  values.map((value) => `“${value}”`).join('、') + (others > 0 ? `等 ${values.length + others} 个` : '');

export const tagChange = {
  'tagChange.noTags': wording({
    en: () => 'must name a tag in add or remove',
    zh: () => '请填写要添加或移除的标签',
  }),
  'tagChange.noGoods': wording({
    en: () => 'must name goods in ids, skuCodes or spuIds',
    zh: () => '请选择要修改标签的商品',
  }),
  'tagChange.addedAndRemoved': wording<{ tag: string }>({
    en: ({ tag }) => `${tag} is in add too`,
    zh: ({ tag }) => `标签“${tag}”不能既添加又移除，请只保留一种`,
  }),
  'tagChange.everywhereOnlyRemoves': wording({
    en: () => 'only removes tags, and cannot be sent with add, ids, skuCodes or spuIds',
    zh: () => '对全部商品只能移除标签，不能同时添加标签或指定商品',
  }),
  'tagChange.unknownIds': wording<Unknown>({
    en: (unknown) => `there is no SKU ${enList(unknown)}`,
    zh: (unknown) => `找不到${zhList(unknown)}编号对应的 SKU，请去掉后重试`,
  }),
  'tagChange.unknownCodes': wording<Unknown>({
    en: (unknown) => `no SKU has the code ${enList(unknown)}`,
    zh: (unknown) => `找不到${zhList(unknown)}货号对应的 SKU，请改正或去掉后重试`,
  }),
  'tagChange.unknownProducts': wording<Unknown>({
    en: (unknown) => `there is no SPU ${enList(unknown)}`,
    zh: (unknown) => `找不到${zhList(unknown)}编号对应的商品，请去掉后重试`,
  }),
  'tagChange.tooManyTags': wording<{ skuName: string; skuId: number; max: number }>({
    en: ({ skuId, skuName, max }) =>
      `SKU ${skuId} would have more than ${max} tags. Remove some from ${skuName} first`,
    zh: ({ skuName, max }) => `“${skuName}”的标签会超过 ${max} 个，请先移除一些`,
  }),
};

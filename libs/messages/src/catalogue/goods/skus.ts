import { wording } from '../../wording';

interface NamedSku {
  skuId: number;
  skuName: string;
}

/** Saving one SKU or SPU. */
export const skus = {
  'goods.noSuchSku': wording<{ id: number }>({
    en: ({ id }) => `there is no SKU ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的 SKU，它可能已被删除。请刷新后重试`,
  }),
  'goods.noSuchSpu': wording<{ id: number }>({
    en: ({ id }) => `there is no SPU ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的商品，它可能已被删除。请返回列表重新查找`,
  }),
  'goods.noSuchCategory': wording<{ id: number }>({
    en: ({ id }) => `there is no third-level category ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的三级分类，它可能已被删除或合并。请重新选择`,
  }),
  'goods.noSuchImage': wording<{ spuId: number; id: number }>({
    en: ({ spuId, id }) => `SPU ${spuId} has no image ${id}`,
    zh: ({ id }) => `这款商品没有编号为 ${id} 的图片。请刷新后重新选择`,
  }),
  'goods.tooManySkus': wording<{ spuId: number; max: number }>({
    en: ({ spuId, max }) => `SPU ${spuId} already has ${max} SKUs, the most allowed`,
    zh: ({ max }) => `这款商品已有 ${max} 个规格，达到了上限。请删除不再销售的规格，或另建一款商品`,
  }),
  'goods.codeTaken': wording<NamedSku & { skuCode: string }>({
    en: ({ skuId, skuName, skuCode }) => `SKU ${skuId} already has the code ${skuCode}. It is ${skuName}`,
    zh: ({ skuName, skuCode }) => `“${skuCode}”已被“${skuName}”使用，请换一个`,
  }),
  'goods.tooManyAttributes': wording<{ max: number }>({
    en: ({ max }) => `a SKU can have at most ${max} attributes`,
    zh: ({ max }) => `一个规格最多有 ${max} 项参数，请删去一些`,
  }),
  'goods.noSuchValue': wording<{ id: number }>({
    en: ({ id }) => `there is no attribute value ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的属性值，它可能已被删除。请刷新后重新选择`,
  }),
  'goods.noSuchSaleValue': wording<{ spuId: number; id: number }>({
    en: ({ spuId, id }) => `SPU ${spuId} has no sale value ${id}`,
    zh: ({ id }) => `这款商品没有编号为 ${id} 的规格值。请刷新后重新选择`,
  }),
  'goods.wrongAttribute': wording<{ valueId: number; ownerId: number; attrId: number }>({
    en: ({ valueId, ownerId, attrId }) => `value ${valueId} belongs to attribute ${ownerId}, not ${attrId}`,
    zh: ({ valueId, attrId }) => `编号为 ${valueId} 的值不属于编号为 ${attrId} 的属性。请刷新后重新选择`,
  }),
  'goods.repeatedChoice': wording<{ kind: 'attribute' | 'value'; id: number }>({
    en: ({ kind, id }) => `${kind} ${id} is given more than once`,
    zh: ({ kind, id }) => `编号为 ${id} 的${kind === 'value' ? '属性值' : '属性'}选了不止一次，请只保留一个`,
  }),
  'goods.variantTaken': wording<NamedSku>({
    en: ({ skuId, skuName }) => `SKU ${skuId} is already this variant. It is ${skuName}`,
    zh: ({ skuName }) => `“${skuName}”已经是这个规格组合。请直接修改它，或另选一个组合`,
  }),
  'goods.inFlashSale': wording<NamedSku & { saleIds: number[] }>({
    en: ({ skuId, skuName, saleIds }) =>
      `SKU ${skuId} is in flash sale ${saleIds.join(', ')}. ${skuName} can be deleted once the sale has ended or ` +
      'been stopped, and no order of it awaits payment',
    zh: ({ skuName, saleIds }) =>
      `“${skuName}”正在参加秒杀（编号 ${saleIds.join('、')}），不能删除。请等秒杀结束或将它停止，且没有待付款订单后再删除`,
  }),
  'goods.unpriced': wording<NamedSku>({
    en: ({ skuId, skuName }) =>
      `SKU ${skuId} has a price of 0, so it cannot go on sale. Give ${skuName} a price first`,
    zh: ({ skuName }) => `“${skuName}”的价格是 0，不能上架。请先填写价格`,
  }),
  'goods.repeatedName': wording<{ name: string }>({
    en: ({ name }) => `${name} is given more than once`,
    zh: ({ name }) => `“${name}”重复了，请只保留一个`,
  }),
  'goods.noSuchSaleAttribute': wording<{ id: number }>({
    en: ({ id }) => `there is no base sale attribute ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的规格名。请刷新后重新选择`,
  }),
  'goods.unnamedSaleAttribute': wording({
    en: () => 'each needs a baseSaleAttrId or a saleAttrName',
    zh: () => '请为每一项填写规格名，如“颜色”',
  }),
  'goods.foreignValue': wording<{ id: number; name: string }>({
    en: ({ id }) => `value ${id} is not this attribute's, or is given twice`,
    zh: ({ name }) => `“${name}”不属于这个属性，或者提交了两次。请刷新后重试`,
  }),
};

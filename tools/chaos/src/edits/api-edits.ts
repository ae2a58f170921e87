import type { ApiResponse } from '@huojia/testkit/scratch-shop';
import { skuWrites, type EditContext, type EditKind, type EditResult } from './edit';
import type { Outcome, Value } from './write-ledger';

/**
 * The code 201 means that the edit was rejected. Any other failure, such as a 503 or a timeout, may come after the
 * commit, so the outcome is then in doubt.
 */
function outcomeOf({ code }: ApiResponse<unknown>): Outcome {
  if (code === 200) return 'acknowledged';
  return code === 201 ? 'undone' : 'inDoubt';
}

async function update(
  { api, targets }: EditContext,
  fields: Record<string, Value>,
  body: object = fields,
): Promise<EditResult> {
  const id = targets.pickSku();
  const response = await api.request('/admin/product/updateSkuInfo', { id, ...body });
  return { outcome: outcomeOf(response), writes: skuWrites(id, fields) };
}

export const API_EDITS: Record<string, EditKind> = {
  'price by API': { weight: 200, run: (context) => update(context, { price: context.targets.nextPrice() }) },
  'stock by API': {
    weight: 60,
    run: (context) => update(context, { stock: context.targets.random.int(0, 3) }),
  },
  'title by API': { weight: 80, run: (context) => update(context, { skuName: context.targets.nextName() }) },
  'shelf by API': { weight: 50, run: (context) => update(context, { isSale: context.targets.pickIsSale() }) },
  'attributes by API': {
    weight: 50,
    run(context) {
      const { random, attributes } = context.targets;
      const chosen = random.sample(attributes, random.int(1, 3)).map((values) => random.pick(values));
      // The list that is sent replaces all of the SKU's attributes, so those not in it are expected to be cleared.
      const fields: Record<string, Value> = {};
      for (const { attrId } of attributes.flat()) fields[`attribute ${attrId}`] = null;
      for (const { attrId, valueId } of chosen) fields[`attribute ${attrId}`] = valueId;
      return update(context, fields, { skuAttrValueList: chosen });
    },
  },
  'upperGoods or lowerGoods': {
    weight: 30,
    async run({ api, targets }) {
      const id = targets.pickSku();
      const isSale = targets.pickIsSale();
      const response = await api.requestInnerList(`${isSale ? 'upperGoods' : 'lowerGoods'}/${id}`);
      return { outcome: outcomeOf(response), writes: skuWrites(id, { isSale }) };
    },
  },
  'new SKU by API': {
    weight: 10,
    async run({ api, targets }) {
      const fields = {
        spuId: targets.pickId('spu_info'),
        tmId: targets.pickId('base_trademark'),
        skuName: targets.nextName(),
        price: targets.nextPrice(),
        isSale: 1,
      };
      const response = await api.request<{ id: number }>('/admin/product/saveSkuInfo', fields);
      if (response.code !== 200) return { outcome: outcomeOf(response), writes: [] };
      targets.addSku(response.data.id);
      return { outcome: 'acknowledged', writes: skuWrites(response.data.id, { ...fields, exists: true }) };
    },
  },
};

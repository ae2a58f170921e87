import type { ApiResponse } from '@huojia/testkit/scratch-shop';
import { skuWrites, type Edited, type EditKind, type Means } from './edit';
import type { Outcome, Value } from './ledger';

/** A 503 or silence may come after the commit. */
function outcomeOf({ code }: ApiResponse<unknown>): Outcome {
  if (code === 200) return 'acknowledged';
  return code === 201 ? 'undone' : 'inDoubt';
}

async function update(
  { api, targets }: Means,
  fields: Record<string, Value>,
  body: object = fields,
): Promise<Edited> {
  const id = targets.sku();
  const answer = await api.request('/admin/product/updateSkuInfo', { id, ...body });
  return { outcome: outcomeOf(answer), writes: skuWrites(id, fields) };
}

export const API_EDITS: Record<string, EditKind> = {
  'price by API': { share: 200, make: (means) => update(means, { price: means.targets.price() }) },
  'stock by API': { share: 60, make: (means) => update(means, { stock: means.targets.random.int(0, 3) }) },
  'title by API': { share: 80, make: (means) => update(means, { skuName: means.targets.name() }) },
  'shelf by API': { share: 50, make: (means) => update(means, { isSale: means.targets.shelfState() }) },
  'attributes by API': {
    share: 50,
    make(means) {
      const { random, attributes } = means.targets;
      const chosen = random.sample(attributes, random.int(1, 3)).map((values) => random.pick(values));
      // The list replaces all that the SKU had.
      const fields: Record<string, Value> = {};
      for (const { attrId } of attributes.flat()) fields[`attribute ${attrId}`] = null;
      for (const { attrId, valueId } of chosen) fields[`attribute ${attrId}`] = valueId;
      return update(means, fields, { skuAttrValueList: chosen });
    },
  },
  'upperGoods or lowerGoods': {
    share: 30,
    async make({ api, targets }) {
      const [id, isSale] = [targets.sku(), targets.shelfState()];
      const answer = await api.requestInnerList(`${isSale ? 'upperGoods' : 'lowerGoods'}/${id}`);
      return { outcome: outcomeOf(answer), writes: skuWrites(id, { isSale }) };
    },
  },
  'new SKU by API': {
    share: 10,
    async make({ api, targets }) {
      const fields = {
        spuId: targets.any('spu_info'),
        tmId: targets.any('base_trademark'),
        skuName: targets.name(),
        price: targets.price(),
        isSale: 1,
      };
      const answer = await api.request<{ id: number }>('/admin/product/saveSkuInfo', fields);
      if (answer.code !== 200) return { outcome: outcomeOf(answer), writes: [] };
      targets.add(answer.data.id);
      return { outcome: 'acknowledged', writes: skuWrites(answer.data.id, { ...fields, exists: true }) };
    },
  },
};

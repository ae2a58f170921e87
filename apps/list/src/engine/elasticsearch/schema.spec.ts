import { mapCounters, SKU_COUNTERS } from '@huojia/contracts';
import { Dictionary, INDEXED_TAXONOMY_DATA } from '@huojia/search/text';
import { flattenObject } from 'es-toolkit';
import { hash } from 'node:crypto';
import { SCHEMA_FINGERPRINTS, SCHEMA_VERSION } from '../fields';
import { mappings } from './mapping';
import { unpackGoods } from './packed-goods';
import { toDocument } from './to-document';

const goods = {
  id: 1,
  spuId: 2,
  skuCode: 'KX-72',
  barcode: '6971234500018',
  defaultImg: null,
  priceCents: 1999,
  listPriceCents: 2999,
  tags: ['New'],
  createTime: '2024-01-01T00:00:00.000Z',
  tmId: 3,
  tmName: '远山（Yuanshan）',
  tmLogoUrl: null,
  inStock: true,
  ...mapCounters((counter) => 4 + SKU_COUNTERS.indexOf(counter)),
  hotScore: 6,
  category1Id: 7,
  category1Name: '数码',
  category2Id: 8,
  category2Name: '配件',
  category3Id: 9,
  category3Name: '充电宝',
  title: "適用遠山 X9Pro 长续航行动电源 10,000mAh 8g128g ㎏ Women's Rechargeable Batteries for Cafés",
  attrs: [
    { attrId: 10, attrName: '颜色', attrValue: '墨绿色' },
    { attrId: 11, attrName: '内存', attrValue: '8G' },
  ],
};
const document = toDocument({ id: 1, revision: 1, goods }, { dictionary: new Dictionary(), version: 0 });

it('has a new schema version whenever the mapping, the analysis or the taxonomy changes, so that shops rebuild their index', () => {
  const sortedMapping = Object.entries(flattenObject(mappings)).sort();
  expect(hash('sha1', JSON.stringify([sortedMapping, document, INDEXED_TAXONOMY_DATA]))).toBe(
    SCHEMA_FINGERPRINTS[SCHEMA_VERSION],
  );
});

it('returns a hit with every field that was indexed', () => {
  expect(unpackGoods(document.packed)).toEqual(goods);
});

it('returns a hit of an older index without the fields that were added since', () => {
  const olderSlots = JSON.parse(Buffer.from(document.packed, 'base64').toString()).slice(0, 21);
  const hit = unpackGoods(Buffer.from(JSON.stringify(olderSlots)).toString('base64'));
  expect(hit).toMatchObject({ skuCode: 'KX-72', attrs: goods.attrs, barcode: undefined });
});

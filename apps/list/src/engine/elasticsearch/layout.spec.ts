import { Dictionary } from '@huojia/search/text';
import { hash } from 'node:crypto';
import { LAYOUT } from '../index-store';
import { mappings } from './mapping';
import { toDocument } from './to-document';

/** Of each layout that a release has had. When this test fails, raise LAYOUT and add a line. */
const FINGERPRINTS = {
  1: '68a6b173f9762beae1791244655a487214bd8a84',
  2: 'b26c37fc9cd35ad9ea9218e3720e06f2fa066600',
  3: '9de9f91644bc971391ed90e2d2dad3c30ebed87d',
  4: '220f4b8106276e44bf532ce2b1d24ea9a18f0174',
};

const goods = {
  ...{
    id: 1,
    spuId: 2,
    skuCode: 'KX-72',
    defaultImg: null,
    priceCents: 1999,
    createTime: '2024-01-01T00:00:00.000Z',
  },
  ...{
    tmId: 3,
    tmName: '远山（Yuanshan）',
    tmLogoUrl: null,
    inStock: true,
    saleCount: 4,
    commentCount: 5,
    hotScore: 6,
  },
  ...{
    category1Id: 7,
    category1Name: '数码',
    category2Id: 8,
    category2Name: '配件',
    category3Id: 9,
    category3Name: '充电宝',
  },
  title: "適用遠山 X9Pro 长续航行动电源 10,000mAh 8g128g ㎏ Women's Rechargeable Batteries for Cafés",
  attrs: [{ attrId: 10, attrName: '颜色', attrValue: '绿色' }],
};

it('raises the layout whenever the mapping or the analysis changes, so that shops rebuild their index', () => {
  const document = toDocument({ id: 1, revision: 1, goods }, { dictionary: new Dictionary(), version: 0 });
  expect(hash('sha1', JSON.stringify([mappings, document]))).toBe(FINGERPRINTS[LAYOUT]);
});

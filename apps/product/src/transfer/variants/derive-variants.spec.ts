import fc from 'fast-check';
import { deriveVariants } from './derive-variants';

const sku = (id: number, title: string, attributes = {}, more = {}) => ({
  id,
  title,
  code: `C${id}`,
  barcode: null,
  attributes: new Map(Object.entries(attributes)),
  choices: new Map(),
  isImported: true,
  ...more,
});
const derive = (skus, explicitNames: string[] = []) =>
  Object.fromEntries(
    [...deriveVariants(skus, explicitNames)].map(([name, values]) => [name, [...values.values()]]),
  );

describe('sale attributes', () => {
  it('are the attributes that differ within a product', () => {
    const skus = [sku(1, '外套', { 颜色: '红', 材质: '棉' }), sku(2, '外套', { 材质: '棉' })];
    expect(derive(skus)).toEqual({ 颜色: ['红', '其他'] });
    expect(derive(skus.slice(0, 1))).toEqual({});
  });

  it('leave out what only some SKUs have, unless it is needed to tell them apart', () => {
    const red = { 颜色: '红' };
    expect(derive([sku(1, '外套', { ...red, 活动: '双11' }), sku(2, '外套', { 颜色: '蓝' })])).toEqual({
      颜色: ['红', '蓝'],
    });
    expect(
      derive([sku(1, '外套', { ...red, 活动: '双11' }), sku(2, '外套', { 颜色: '蓝' }), sku(3, '外套')]),
    ).toEqual({ 颜色: ['红', '蓝', '其他'] });
    expect(derive([sku(1, '外套 长', { 活动: '双11' }), sku(2, '外套 中'), sku(3, '外套 短')])).toEqual({
      规格: ['长', '中', '短'],
    });
  });

  it('leave out an attribute of which any SKU has several values', () => {
    const blend = sku(1, 'Tee blend', {}, { multiValuedNames: ['Fabric'] });
    expect(derive([blend, sku(2, 'Tee linen', { Fabric: 'Linen' })])).toEqual({ Option: ['blend', 'linen'] });
  });

  it('tell equal SKUs apart by title, or else by code', () => {
    expect(derive([sku(1, '手机 白色 移动版'), sku(2, '手机 白色')])).toEqual({ 规格: ['移动版', '标准'] });
    expect(derive([sku(1, 'Mug'), sku(2, 'Mug')])).toEqual({ Option: ['C1', 'C2'] });
  });

  it("keep staff's choices, and add nothing where those are enough", () => {
    const byStaff = sku(
      1,
      '外套',
      { 颜色: '红', 尺码: 'M' },
      { choices: new Map([['颜色', '中国红']]), isImported: false },
    );
    expect(derive([byStaff, sku(2, '外套', { 颜色: '蓝', 尺码: 'L' })], ['颜色'])).toEqual({
      颜色: ['中国红', '蓝'],
    });
  });

  it('give every SKU a full set of values that no other has', () => {
    const word = fc.constantFrom('a', 'b', 'Other', 'Standard', '1');
    const name = fc.constantFrom('Size', 'Option', 'Option 2');
    const drafts = fc.array(
      fc.tuple(fc.array(word, { minLength: 1, maxLength: 2 }), fc.dictionary(name, word), fc.option(word)),
      { minLength: 2, maxLength: 12 },
    );
    fc.assert(
      fc.property(drafts, fc.uniqueArray(name, { maxLength: 1 }), (each, explicitNames) => {
        const skus = each.map(([words, attributes, code], id) =>
          sku(id, words.join(' '), attributes, { code }),
        );
        const attributes = [...deriveVariants(skus, explicitNames).values()];
        const keys = skus.map(({ id }) => attributes.map((values) => values.get(id)));
        expect(keys.flat()).not.toContain(undefined);
        expect(new Set(keys.map(String)).size).toBe(skus.length);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

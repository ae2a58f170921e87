import { search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { idsOf } from '@huojia/testkit/stock';
import { describeEachEngine, editGoods, stock } from './list-service';

describeEachEngine(() => {
  describe('a code as the keyword', () => {
    let ids;
    beforeAll(async () => {
      ({ ids } = await stock([
        { title: '保温杯 白色', sku: '90417733', barcode: '6971234500018', price: 30 },
        { title: '保温杯 黑色', sku: '90417734', barcode: '6971234500025', price: 20 },
        { title: 'Rain jacket', sku: '90427733', barcode: '036000291452' },
        { title: '线性代数', sku: '904177331', barcode: '978-7-04-039661-4' },
        { title: '蒸汽熨斗', sku: 'KX-72041' },
      ]));
    });

    it.each([
      ['a barcode', '6971234500018', [0]],
      ['a barcode in full-width digits', '６９７１２３４５０００１８', [0]],
      ['a barcode that starts with 0', '036000291452', [2]],
      ['an ISBN with its hyphens', '978-7-04-039661-4', [3]],
      ['an ISBN without its hyphens', '9787040396614', [3]],
      ['the start of a barcode', '69712345', [1, 0]],
      ['a SKU code, and not the longer one that starts with it', '90417733', [0]],
      ['the start of a SKU code', '904177', [3, 1, 0]],
      ['the start of a SKU code with letters', 'kx-720', [4]],
    ])('finds %s as an exact match, in any order', async (_, keyword, expected) => {
      const wanted = expected.map((index) => ids[index]);
      const [byRelevance, byPrice] = [await search({ keyword }), await search({ keyword, order: '2:asc' })];
      expect([byRelevance.match, byPrice.match]).toEqual(['exact', 'exact']);
      expect(idsOf(byRelevance).sort()).toEqual(wanted.toSorted());
      expect(idsOf(byPrice)).toEqual(wanted);
    });

    it.each([
      ['a barcode with one wrong digit', '6971234500019'],
      ['the first few digits of a barcode', '697'],
      ['the middle of a barcode', '1234500'],
    ])('finds nothing for %s', async (_, keyword) => {
      expect(await search({ keyword })).toMatchObject({ total: 0, relatedList: [] });
    });

    it('follows a changed barcode, also where the result was cached', async () => {
      const found = async (keyword) => (await search({ keyword })).goodsList;
      expect(await found('6971234500025')).toMatchObject([{ id: ids[1], barcode: '6971234500025' }]);
      expect(await found('4006381333931')).toEqual([]);

      await editGoods(ids[1], { barcode: '4006381333931' });

      await eventually(async () => {
        expect(await found('4006381333931')).toMatchObject([{ id: ids[1], barcode: '4006381333931' }]);
        expect(await found('6971234500025')).toEqual([]);
      });
    });
  });
});

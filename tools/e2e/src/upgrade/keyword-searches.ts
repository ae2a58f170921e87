/** The same searches on the first release's index, which knows no product types or colours, and on the rebuilt one. */
import { admin } from '@huojia/testkit/admin';
import { search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { scratchFile } from '@huojia/testkit/home';

const BARCODE = '6971234500018';
const UNTOUCHED_BARCODE = '6971234500025';
const [BAG, WHITE, BLACK, OBSIDIAN, DEAR] = ['90417733', 'white', 'black', 'obsidian', 'dear'];

const CAMERAS = `sku,barcode,title,category,price
${BAG},,相机包 黑色,影像 > 器材 > 其他,5
${WHITE},,微光 数码相机 白色,影像 > 器材 > 其他,25
${BLACK},${BARCODE},微光 数码相机 黑色,影像 > 器材 > 其他,26
${OBSIDIAN},,微光 数码相机 曜石黑,影像 > 器材 > 其他,28
${DEAR},${UNTOUCHED_BARCODE},微光 长焦数码相机 黑色,影像 > 器材 > 其他,45
`;

/** The goods are in order of price. `old` has what contains the words, and `rebuilt` what the words mean. */
const SEARCHES = [
  { keyword: '相机', old: [BAG, WHITE, BLACK, OBSIDIAN, DEAR], rebuilt: [WHITE, BLACK, OBSIDIAN, DEAR] },
  { keyword: '黑色相机', old: [BAG, BLACK, DEAR], rebuilt: [BLACK, OBSIDIAN, DEAR] },
  { keyword: '30元以下的相机', old: [BAG, WHITE, BLACK, OBSIDIAN], rebuilt: [WHITE, BLACK, OBSIDIAN] },
  { keyword: '30元以下的黑色相机', old: [BAG, BLACK], rebuilt: [BLACK, OBSIDIAN] },
];

async function exactHits(keyword, order?) {
  const { match, goodsList } = await search({ keyword, order, analytics: false });
  return match === 'exact' ? goodsList : [];
}
const codesFor = async (keyword, order?) => (await exactHits(keyword, order)).map(({ skuCode }) => skuCode);

export const importCameras = (command) => command('import', scratchFile(CAMERAS));

export function itSearchesTheOldIndex() {
  const itFindsByWords = () =>
    it.each(SEARCHES)(
      '$keyword finds goods by its words, by relevance and by price',
      async ({ keyword, old }) => {
        expect((await codesFor(keyword)).sort()).toEqual(old.toSorted());
        expect(await codesFor(keyword, '2:asc')).toEqual(old);
      },
    );

  describe('as the first release wrote it', () => {
    itFindsByWords();

    it('the start of a SKU code finds its SKU', async () => {
      expect(await codesFor('904177')).toEqual([BAG]);
    });

    it('a hit has no barcode yet', async () => {
      const [hit] = await exactHits(BLACK);
      expect(hit.skuCode).toBe(BLACK);
      expect(hit).not.toHaveProperty('barcode');
    });
  });

  // On the Redis engine, the index now has a segment with today's fields beside the old ones.
  describe('once this release has written to it', () => {
    beforeAll(async () => {
      const [{ id }] = (await admin(`list/1/1?keyword=${BARCODE}`)).records;
      await updateSku({ id, price: 27 });
      await eventually(async () => expect(await exactHits(BARCODE)).toMatchObject([{ id, price: 27 }]));
    });

    itFindsByWords();
  });
}

export function itSearchesTheRebuiltIndex() {
  it.each(SEARCHES)(
    '$keyword puts the cameras first, and by price has only them',
    async ({ keyword, rebuilt }) => {
      const byRelevance = await codesFor(keyword);
      expect(byRelevance.slice(0, rebuilt.length).sort()).toEqual(rebuilt.toSorted());
      expect(byRelevance.slice(rebuilt.length)).toEqual([BAG]);
      expect(await codesFor(keyword, '2:asc')).toEqual(rebuilt);
    },
  );

  it('a barcode that the first release imported finds its SKU', async () => {
    expect(await exactHits(UNTOUCHED_BARCODE)).toMatchObject([{ skuCode: DEAR, barcode: UNTOUCHED_BARCODE }]);
  });
}

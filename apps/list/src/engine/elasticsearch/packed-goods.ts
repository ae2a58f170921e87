/** A hit is read from a doc value. To read it from the source, the engine would unpack and parse every term too. */
import type { SearchAttr } from '@huojia/contracts';
import type { IndexedGoods } from '../indexed-goods';

const COLUMNS = [
  ...(['id', 'spuId', 'skuCode', 'title', 'defaultImg', 'priceCents', 'createTime'] as const),
  ...([
    'category1Id',
    'category1Name',
    'category2Id',
    'category2Name',
    'category3Id',
    'category3Name',
  ] as const),
  ...(['tmId', 'tmName', 'tmLogoUrl', 'inStock', 'saleCount', 'commentCount', 'hotScore'] as const),
] as const;

type ValuesOf<Columns extends readonly (keyof IndexedGoods)[]> = {
  [Place in keyof Columns]: IndexedGoods[Columns[Place]];
};
type Row = [...ValuesOf<typeof COLUMNS>, [SearchAttr['attrId'], string, string][]];

/** Without the fields' names, which would take more room than their values. */
export function packGoods(goods: IndexedGoods): string {
  const attrs = goods.attrs.map(({ attrId, attrName, attrValue }) => [attrId, attrName, attrValue]);
  return Buffer.from(JSON.stringify([...COLUMNS.map((column) => goods[column]), attrs])).toString('base64');
}

export function unpackGoods(packed: string): IndexedGoods {
  const row = JSON.parse(Buffer.from(packed, 'base64').toString()) as Row;
  return {
    id: row[0],
    spuId: row[1],
    skuCode: row[2],
    title: row[3],
    defaultImg: row[4],
    priceCents: row[5],
    createTime: row[6],
    category1Id: row[7],
    category1Name: row[8],
    category2Id: row[9],
    category2Name: row[10],
    category3Id: row[11],
    category3Name: row[12],
    tmId: row[13],
    tmName: row[14],
    tmLogoUrl: row[15],
    inStock: row[16],
    saleCount: row[17],
    commentCount: row[18],
    hotScore: row[19],
    attrs: row[20].map(([attrId, attrName, attrValue]) => ({ attrId, attrName, attrValue })),
  };
}

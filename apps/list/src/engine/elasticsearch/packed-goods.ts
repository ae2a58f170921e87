/**
 * Hits are read from one binary doc value, `packed`. Reading them from `_source` would make the engine decompress and
 * parse every analysed term too. The value is a JSON array without field names, because the names would be longer than
 * the values.
 */
import { FIELDS_BY_SLOT, objectTemplate } from '../fields';
import type { IndexedGoods } from '../indexed-goods';

type PackedAttribute = [attrId: number, attrName: string, attrValue: string];

const TEMPLATE = objectTemplate(FIELDS_BY_SLOT.map(({ key }) => key));

export function packGoods(goods: IndexedGoods): string {
  const values = FIELDS_BY_SLOT.map(({ key, type }) =>
    type === 'attributes'
      ? goods.attrs.map(({ attrId, attrName, attrValue }): PackedAttribute => [attrId, attrName, attrValue])
      : goods[key],
  );
  return Buffer.from(JSON.stringify(values)).toString('base64');
}

export function unpackGoods(packed: string): IndexedGoods {
  const values = JSON.parse(Buffer.from(packed, 'base64').toString()) as unknown[];
  const goods = { ...TEMPLATE };
  for (const { key, type, slot } of FIELDS_BY_SLOT) {
    goods[key] =
      type === 'attributes'
        ? (values[slot] as PackedAttribute[]).map(([attrId, attrName, attrValue]) => ({
            attrId,
            attrName,
            attrValue,
          }))
        : values[slot];
  }
  return goods as unknown as IndexedGoods;
}

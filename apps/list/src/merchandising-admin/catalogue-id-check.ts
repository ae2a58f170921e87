import { Rejection, type CatalogueIds } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { difference, mapValues, uniq } from 'es-toolkit';

type Kind = keyof CatalogueIds;
/** Anything that may name a SKU, a product, a brand, an attribute or a category by its id. */
export type Reference = Partial<Record<Kind, number>>;

const NOUNS: Record<Kind, string> = {
  skuId: 'SKU',
  spuId: 'product',
  tmId: 'brand',
  attrId: 'attribute',
  category1Id: 'first-level category',
  category2Id: 'second-level category',
  category3Id: 'third-level category',
};
const MAX_IDS_IN_MESSAGE = 10;

@Injectable()
export class CatalogueIdCheck {
  constructor(private readonly catalogue: ProductClient) {}

  /** @param saved what the entry named before. It is not checked again, so that a deleted SKU does not block an edit. */
  async rejectUnknown(
    references: readonly Reference[],
    saved: readonly Reference[],
  ): Promise<Rejection | undefined> {
    const idsIn = (list: readonly Reference[], kind: Kind): number[] =>
      uniq(list.flatMap((each) => each[kind] ?? []));
    const ids = mapValues(NOUNS, (_, kind) => difference(idsIn(references, kind), idsIn(saved, kind)));
    if (Object.values(ids).every(({ length }) => length === 0)) return undefined;
    const unknown = await this.catalogue.findUnknownIds(ids);
    const kind = (Object.keys(NOUNS) as Kind[]).find((each) => unknown[each].length > 0);
    return (
      kind &&
      new Rejection(
        `${kind}: there is no ${NOUNS[kind]} ${unknown[kind].slice(0, MAX_IDS_IN_MESSAGE).join(', ')}`,
      )
    );
  }
}

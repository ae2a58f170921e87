import { Rejection, type CatalogueIds } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { difference, uniq } from 'es-toolkit';

type Kind = keyof CatalogueIds;
/** Anything that may name a SKU, a product, a brand, an attribute or a category by its id. */
export type Reference = Partial<Record<Kind, number>>;

const KINDS: readonly Kind[] = [
  'skuId',
  'spuId',
  'tmId',
  'attrId',
  'category1Id',
  'category2Id',
  'category3Id',
];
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
    const ids = Object.fromEntries(
      KINDS.map((kind) => [kind, difference(idsIn(references, kind), idsIn(saved, kind))]),
    ) as Record<Kind, number[]>;
    if (Object.values(ids).every(({ length }) => length === 0)) return undefined;
    const unknown = await this.catalogue.findUnknownIds(ids);
    const kind = KINDS.find((each) => unknown[each].length > 0);
    return (
      kind &&
      new Rejection(
        problem(
          'merchandising.notInCatalogue',
          { kind, ids: unknown[kind].slice(0, MAX_IDS_IN_MESSAGE) },
          kind,
        ),
      )
    );
  }
}

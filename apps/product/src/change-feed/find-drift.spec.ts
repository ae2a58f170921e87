import fc from 'fast-check';
import { findDrift } from './find-drift';

const table = (revision) =>
  fc
    .uniqueArray(fc.record({ skuId: fc.integer({ min: 1, max: 40 }), revision }), {
      selector: ({ skuId }) => skuId,
      maxLength: 30,
    })
    .map((rows) => rows.sort((one, other) => one.skuId - other.skuId));

it('finds each SKU that differs exactly once, whatever the size of the pages', () => {
  const revisions = fc.integer({ min: 0, max: 2 });
  fc.assert(
    fc.property(
      table(revisions),
      table(fc.option(revisions)),
      fc.integer({ min: 1, max: 6 }),
      (skus, entries, size) => {
        const found = [];
        for (let after = 0; after !== undefined;) {
          const [skuPage, entryPage] = [skus, entries].map((rows) =>
            rows.filter(({ skuId }) => skuId > after).slice(0, size),
          );
          const { skuIds, afterSkuId } = findDrift(skuPage, entryPage, size);
          found.push(...skuIds);
          after = afterSkuId;
        }

        const revisionIn = (rows, id) => rows.find(({ skuId }) => skuId === id)?.revision ?? null;
        const ids = Array.from({ length: 40 }, (_, index) => index + 1);
        expect(found.sort((one, other) => one - other)).toEqual(
          ids.filter((id) => revisionIn(skus, id) !== revisionIn(entries, id)),
        );
      },
    ),
    { seed: 23 },
  );
});

import { mapValues } from 'es-toolkit';
import fc from 'fast-check';
import { checksumOf } from './format';
import { Segment } from './segment';
import { SegmentBuilder } from './segment-builder';

const term = fc.oneof(
  fc.constantFrom('爱', '爱你', 'a', '', '😀', '\0'),
  fc.string({ unit: 'binary', maxLength: 200 }),
);
const terms = fc.array(term, { maxLength: 40, size: 'max' });
const documents = fc.array(
  fc.record({ id: fc.string(), terms: fc.record({ a: terms, b: terms }), stored: fc.nat() }),
  {
    minLength: 1,
    maxLength: 200,
    size: 'max',
  },
);

it('decodes to the documents, checksums and postings that it was built from', () => {
  fc.assert(
    fc.property(documents, (all) => {
      const builder = new SegmentBuilder();
      for (const document of all) builder.add(document);
      const { header, parts } = builder.build();
      const segment = new Segment('s', header, new Map(parts.entries()));
      const sorted = (document) => ({
        ...document,
        terms: mapValues(document.terms, (list) => list.toSorted()),
      });

      expect(segment.documents().map(sorted)).toEqual(all.map(sorted));
      expect(all.map((_, doc) => segment.checksum('b', doc))).toEqual(
        all.map(({ terms }) => checksumOf(terms.b)),
      );
      for (const wanted of ['爱', '爱你', '', 'absent']) {
        const counts = all.map(() => 0);
        segment.postings('a', wanted)?.forEach((doc, count) => (counts[doc] = count));
        expect(counts).toEqual(all.map(({ terms }) => terms.a.filter((each) => each === wanted).length));
      }
    }),
    { seed: 11, numRuns: 15 },
  );
});

import type { SearchAttr } from '@huojia/contracts';
import { acceptsValue, type GoodsTest } from '../../goods-filters';
import type { IndexedGoods } from '../../indexed-goods';
import type { LoadedSegment } from '../columns/loaded-segment';
import { WRITTEN_VALUES } from '../columns/term-fields';
import { intersection, type Docs } from './doc-lists';

/** Returns those of a segment's documents that pass. They must all have goods. */
export type DocFilter = (docs: Docs, loaded: LoadedSegment) => Docs;

/** The filter is for the segments of one index. */
export function filterOf(tests: readonly GoodsTest[]): DocFilter {
  const filters = tests.map(filterOfTest);
  return (docs, loaded) =>
    filters.reduce((left, filter) => (left.length > 0 ? filter(left, loaded) : left), docs);
}

function filterOfTest(test: GoodsTest): DocFilter {
  if ('matches' in test)
    return (docs, { stored }) => docs.filter((doc) => test.matches(stored[doc]?.goods as IndexedGoods));
  if ('attrId' in test) return attributeFilter(test);
  if ('equals' in test)
    return (docs, { columns }) => intersection(docs, columns.docsWith(test.key, test.equals));
  return (docs, { columns }) => {
    const values = columns.numbers(test.key);
    return docs.filter((doc) => test.accepts(values[doc] as number));
  };
}

const UNTESTED = 0;
const REJECTED = 1;
const ACCEPTED = 2;

/** Tests each distinct value once. */
function attributeFilter(test: Extract<GoodsTest, { attrId: number }>): DocFilter {
  let verdictsByOrdinal = new Uint8Array(0);
  return (docs, { columns }) => {
    const { starts, ordinals } = columns.terms(WRITTEN_VALUES);
    const { terms } = columns.dictionaries.of(WRITTEN_VALUES);
    if (verdictsByOrdinal.length < terms.length) verdictsByOrdinal = new Uint8Array(terms.length);
    const verdicts = verdictsByOrdinal;
    return docs.filter((doc) => {
      const end = starts[doc + 1] as number;
      for (let at = starts[doc] as number; at < end; at++) {
        const ordinal = ordinals[at] as number;
        if (verdicts[ordinal] === UNTESTED)
          verdicts[ordinal] = acceptsValue(test, terms[ordinal] as SearchAttr) ? ACCEPTED : REJECTED;
        if (verdicts[ordinal] === ACCEPTED) return true;
      }
      return false;
    });
  };
}

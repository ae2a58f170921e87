import { uniqBy } from 'es-toolkit';
import type { GoodsText } from '../analysis/goods-terms';
import { continues, normalisedKey, tokenise, type Token } from '../analysis/units';
import type { ParsedQuery } from '../query/read-query';
import { PinyinText } from './spoken-text';

/**
 * The query in these goods' own script, case and spacing, without its stop words and repeats. Words that the goods
 * have side by side stay so, and others get a space between them. Undefined if the goods lack one of its words.
 */
export function toCatalogueSpelling({ parts }: ParsedQuery, goods: readonly GoodsText[]): string | undefined {
  const texts = goods
    .flatMap(({ title, brand, categories, attributeValues, code }) => [
      title,
      brand,
      ...categories,
      ...attributeValues,
      code,
    ])
    .map((text) => new PinyinText(text));
  const distinct = uniqBy(parts, ({ words }) => normalisedKey(words.flat()));
  const pieces: string[] = [];
  for (let from = 0, to = distinct.length; from < distinct.length;) {
    const span = distinct.slice(from, to);
    // A word alone may be there only as a synonym.
    const wordings = [
      span.flatMap(({ words }) => words.flat()),
      ...(span.length === 1 ? (span[0]?.expansions ?? []).map(({ text }) => tokenise(text)) : []),
    ];
    const piece = wordings.map((units) => findIn(texts, units)).find((found) => found !== undefined);
    if (piece !== undefined) {
      pieces.push(piece);
      from = to;
      to = distinct.length;
    } else if (--to === from) return undefined;
  }
  return pieces.length > 0 ? pieces.join(' ') : undefined;
}

/** The same letters however they are spaced, or else other forms of the same words. */
function findIn(texts: readonly PinyinText[], wanted: readonly Token[]): string | undefined {
  for (const form of ['text', 'term'] as const) {
    const key = wanted.map((unit) => unit[form]).join('');
    for (const text of texts) {
      for (const from of text.tokens.keys()) {
        const to = endOf(key, form, text.tokens, from);
        if (to !== undefined) return text.slice(from, to);
      }
    }
  }
  return undefined;
}

function endOf(
  key: string,
  form: 'text' | 'term',
  units: readonly Token[],
  from: number,
): number | undefined {
  let matched = 0;
  let previous: Token | undefined;
  for (let at = from, unit; (unit = units[at]); at += 1) {
    if (!key.startsWith(unit[form], matched) || (previous && !continues(previous, unit))) return undefined;
    matched += unit[form].length;
    if (matched === key.length) return at + 1;
    previous = unit;
  }
  return undefined;
}

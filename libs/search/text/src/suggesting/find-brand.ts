/** Finds the names by which a product's brand may be suggested. */
import { uniqBy } from 'es-toolkit';
import { normalisedKey, tokenise } from '../analysis/tokeniser';
import type { NameTag } from '../tagging/find-names';
import type { TaggedText } from '../tagging/tag-text';
import type { Span } from '../tagging/token-text';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
import { withoutTrademarks } from './title-chunks';

export interface Brand {
  /** The shop's own name for it, and then its names in other scripts. Empty if the brand is unknown. */
  names: string[];
  /** Where the title names this brand or any other. */
  spans: Span[];
}

/** What merchants write in the brand's column when there is none. */
const NO_BRAND = /^(?:无|无品牌|其他|其它|其他品牌|none|n\/a|other|unknown|generic|unbranded)$/i;
/** Splits 华为（HUAWEI） and Apple/苹果, but not B/R. */
const BETWEEN_NAMES = /[(（)）]|(?<=\p{sc=Han})\/|\/(?=\p{sc=Han})/u;

const keyOf = (name: string): string => normalisedKey(tokenise(name));

export function findBrand(declared: string, title: TaggedText): Brand {
  const tags = title.names.filter((tag) => isBrandTag(tag, title));
  const own = NO_BRAND.test(declared) ? [] : declared.split(BETWEEN_NAMES).map(withoutTrademarks);
  const stated = own.filter((name) => keyOf(name) !== '');
  const ids =
    stated.length > 0
      ? stated.map((name) => builtInTaxonomy().find(name)?.brand?.id)
      : [tags[0]?.meanings.brand?.id];
  const inTitle = title.names
    .filter(({ meanings: { brand } }) => brand && ids.includes(brand.id))
    .map((tag) => title.text.originalOf(tag));
  const names = uniqBy([...stated, ...inTitle], keyOf);
  return { names, spans: [...names.flatMap((name) => findOccurrences(name, title)), ...tags] };
}

/** A name that is also an ordinary word, as 小米 is, needs more evidence. One inside a longer word is no brand. */
function isBrandTag({ start, end, meanings }: NameTag, { text, words }: TaggedText): boolean {
  if (!meanings.brand || words[start]?.start !== start || words[end - 1]?.end !== end) return false;
  if (!meanings.brand.isWeak) return true;
  const next = text.tokens[end];
  const precedesModel =
    text.tokens[start]?.hasGapBefore === true && next !== undefined && next.kind !== 'han';
  return meanings.types.length === 0 && (start === 0 || precedesModel || /^[畅玩]/.test(next?.text ?? ''));
}

function findOccurrences(name: string, { text }: TaggedText): Span[] {
  const wanted = tokenise(name);
  return [...text.tokens.keys()]
    .filter((start) => wanted.every((token, offset) => text.tokens[start + offset]?.text === token.text))
    .map((start) => ({ start, end: start + wanted.length }));
}

/** Finds the product type that a query asks for, and builds the conditions that match goods of that type. */
import { isEqual, uniq, uniqWith } from 'es-toolkit';
import { tokenise, type Token } from '../analysis/tokeniser';
import { allOf, anyOf, hasConcept, phraseOf, phrasesOf, type Condition } from '../clauses/condition';
import type { Lexicon } from '../lexicon/lexicon';
import { chooseTypes } from '../tagging/choose-types';
import { findMentions } from '../tagging/find-mentions';
import type { Mention } from '../tagging/mention';
import type { TaggedText } from '../tagging/tag-text';
import { concept } from '../taxonomy/concepts';
import { ACCESSORY, areInOneLineage, isKindOf, type ProductType } from '../taxonomy/product-type';
import { builtInTaxonomy, strongTypesOf } from '../taxonomy/taxonomy';
import type { WantedType } from './understanding';

/** These bound the clauses that one type adds to a search. */
const MAX_TYPES = 4;
const MAX_SYNONYMS = 10;

const isOfType = (type: ProductType): Condition => hasConcept(concept.type(type));

export function findWantedType(
  tagged: TaggedText,
  lexicon: Lexicon,
): (WantedType & { types: ProductType[] }) | undefined {
  const mentions = findMentions(tagged);
  const chosen = chooseTypes(mentions).best;
  if (chosen?.role !== 'head') return undefined;
  // In "iphone 手机" and 零食薯片, the word that matches by meaning is the explicit one, and the most specific.
  const best =
    mentions.findLast(
      ({ role, kind, type }) =>
        role === 'head' && kind === 'strong' && type !== chosen.type && type.lineage.has(chosen.type),
    ) ?? chosen;
  const { tag, kind } = best;
  const tokens = tagged.text.slice(tag);
  const types = meaningsOf(best, mentions);
  const synonyms = findMerchantSynonyms(tokens, lexicon);
  const asBrand =
    tag.meanings.brand && kind !== 'implying' ? [hasConcept(concept.maker(tag.meanings.brand.id))] : [];
  const condition = anyOf(
    uniqWith(
      [
        ...types.map(isOfType),
        ...types.flatMap((type) => asCompounds(type, tokens)),
        ...weakerMeaningsOf(best, types).map((type) => allOf([isOfType(type), phrasesOf(tokens)])),
        ...synonyms,
        ...asBrand,
      ],
      isEqual,
    ),
  );
  const substitutes = types.flatMap((type) => type.substitutes).slice(0, MAX_TYPES);
  return {
    start: tag.start,
    end: tag.end,
    types,
    ids: types.map(({ id }) => id),
    label: uniq(types.map((type) => labelOf(type, tagged))).join(' / '),
    meanings: tag.meanings.types.map(({ type }) => ({ id: type.id, label: labelOf(type, tagged) })),
    condition,
    byName: byEveryToken(types, tokens),
    asRunnerUp: anyOf(types.map((type) => hasConcept(concept.possibleType(type)))),
    substitutes: substitutes.length > 0 ? anyOf(substitutes.map(isOfType)) : undefined,
    kind,
    isAccessory: types.some((type) => isKindOf(type, ACCESSORY)),
  };
}

/** A label is in Chinese for a query with Chinese in it, and otherwise in English. */
export function labelOf(
  { id, chineseLabel }: { id: string; chineseLabel: string },
  { text }: TaggedText,
): string {
  return text.tokens.some(({ kind }) => kind === 'han') ? chineseLabel : id;
}

/** A name such as 笔记本 keeps all of its equally good meanings, and the shop's goods decide between them. */
function meaningsOf(best: Mention, mentions: readonly Mention[]): ProductType[] {
  const others = mentions.filter(
    ({ tag, kind, role }) => tag === best.tag && role === 'head' && (kind === best.kind || kind === 'strong'),
  );
  return uniq([best, ...others].map(({ type }) => type)).slice(0, MAX_TYPES);
}

/** A washer is usually a washing machine, but goods of its other type count too if they are called so. */
function weakerMeaningsOf({ tag }: Mention, chosen: readonly ProductType[]): ProductType[] {
  return tag.meanings.types
    .filter(({ type, kind }) => kind === 'weak' && !chosen.includes(type))
    .map(({ type }) => type)
    .slice(0, MAX_TYPES);
}

/** Whatever the merchant says that the name also means counts as the type. */
function findMerchantSynonyms(tokens: readonly Token[], lexicon: Lexicon): Condition[] {
  const conditions: Condition[] = [];
  const whole = lexicon.findSynonymsAt(tokens, 0).find(({ length }) => length === tokens.length);
  for (const synonym of whole?.value ?? []) {
    if (conditions.length >= MAX_SYNONYMS) break;
    const types = strongTypesOf(builtInTaxonomy().findByTokens(synonym));
    conditions.push(...(types.length > 0 ? types.map(isOfType) : [phrasesOf(synonym)]));
  }
  return conditions;
}

/**
 * Titles often separate a compound name, as "Case for iPhone" does "phone case". So goods of the parent type are of
 * this type too, if they have the first half of one of its names.
 */
function asCompounds(type: ProductType, typed: readonly Token[]): Condition[] {
  const taxonomy = builtInTaxonomy();
  return [typed, tokenise(type.chineseLabel), tokenise(type.id)].flatMap((name) => {
    for (let split = 1; split < name.length; split += 1) {
      const heads = taxonomy.findByTokens(name.slice(split))?.types ?? [];
      // A weak head, such as the 衣 of 冲锋衣, is too broad, so the nearest parent beneath it stands in.
      const parent =
        heads.find((head) => head.kind === 'strong' && head.type !== type && type.lineage.has(head.type))
          ?.type ?? type.parents.find(({ lineage }) => heads.some((head) => lineage.has(head.type)));
      const modifier = name.slice(0, split);
      // One character, such as the 红 of 红茶, occurs in too many other words.
      if (!parent || modifier.map(({ text }) => text).join('').length < 2) continue;
      const mentioned = strongTypesOf(taxonomy.findByTokens(modifier))
        .filter((named) => !areInOneLineage(named, parent))
        .map((named) => hasConcept(concept.mention(named)));
      // A word of the other language would cost every search a clause that next to no shop needs.
      if (mentioned.length === 0 && (name.at(-1)?.kind === 'han') !== (typed.at(-1)?.kind === 'han'))
        return [];
      return allOf([isOfType(parent), anyOf(mentioned.length > 0 ? mentioned : [phraseOf(modifier)])]);
    }
    return [];
  });
}

/** Covers the names that the taxonomy lacks, such as 保温水壶 for 保温壶, on goods of the parent type or in doubt. */
function byEveryToken(types: readonly ProductType[], typed: readonly Token[]): Condition {
  if (typed.length === 1) return phraseOf(typed);
  const parents = types.flatMap((type) => type.parents.map(isOfType));
  // Many titles happen to contain a name's Chinese characters in separate places, so these are trusted less than words.
  const isChinese = typed[0]?.kind === 'han';
  const inDoubt = { not: hasConcept(isChinese ? concept.classified : concept.certain) };
  const isNear = anyOf([...parents, ...(isChinese && typed.length === 2 ? [] : [inDoubt])]);
  return anyOf([phrasesOf(typed), allOf([...typed.map((token) => phraseOf([token])), isNear])]);
}

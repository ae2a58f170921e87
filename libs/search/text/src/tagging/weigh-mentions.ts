import type { NameKind } from '../taxonomy/parse-names';
import { ACCESSORY, isIngredient } from '../taxonomy/product-type';
import { endsPhrase, standsLast } from './english-phrases';
import { MAX_SHORT_TEXT_TOKENS } from './mark-hosts';
import type { Mention, Role } from './mention';
import type { TaggedText } from './tag-text';

const KIND_WEIGHTS: Record<NameKind, number> = { strong: 1, weak: 0.35, implying: 0.6, suffix: 0.7 };
const ROLE_WEIGHTS: Record<Role, number> = {
  head: 1,
  modifier: 0.25,
  extra: 0.12,
  host: 0.05,
  flavour: 0.02,
  brand: 0,
};
const ONE_CHARACTER_WEIGHT = 0.6;
/** For a name that is also a brand, a colour or an audience. */
const AMBIGUOUS_WEIGHT = 0.6;
const INGREDIENT_WEIGHT = 0.5;
/** English titles name the product at the end of their first noun phrase, and list features after it. */
const ENGLISH_HEAD_WEIGHT = 2;
const LATER_CLAUSE_WEIGHT = 0.6;
/** For a weak English name inside a phrase, such as the "skin" of "skin clearing treatment". */
const INNER_WEAK_WEIGHT = 0.25;
/** For a name as broad as 食品, which says little beside a specific one. */
const BROAD_WEIGHT = 0.6;
const MIN_BROAD_DESCENDANTS = 100;

/** Sets each mention's weight, once its role is known. */
export function weighMentions(mentions: Mention[], tagged: TaggedText): void {
  for (const mention of mentions) mention.weight = weightOfName(mention, tagged) * ROLE_WEIGHTS[mention.role];
  const isChinese = mentions.some(({ tag }) => tagged.text.tokens[tag.end - 1]?.kind === 'han');
  if (isChinese) weighChineseHead(mentions, tagged);
  else weighEnglishHead(mentions, tagged);
}

function weightOfName({ tag, type, kind }: Mention, { text }: TaggedText): number {
  const { brand, colour, audience } = tag.meanings;
  const isOneCharacter = tag.end - tag.start === 1 && text.tokens[tag.start]?.kind === 'han';
  return (
    KIND_WEIGHTS[kind] *
    (isOneCharacter && kind === 'strong' ? ONE_CHARACTER_WEIGHT : 1) *
    ((brand ?? colour ?? audience) && kind !== 'implying' ? AMBIGUOUS_WEIGHT : 1) *
    (isIngredient(type) ? INGREDIENT_WEIGHT : 1) *
    (type.descendantCount >= MIN_BROAD_DESCENDANTS && type.id !== ACCESSORY ? BROAD_WEIGHT : 1)
  );
}

/** A Chinese title is a list of keywords, in which position says little. But its features do come after the product. */
function weighChineseHead(mentions: Mention[], { text }: TaggedText): void {
  const first = mentions.find(({ role, kind }) => role === 'head' && kind === 'strong');
  if (!first || text.tokens.length <= MAX_SHORT_TEXT_TOKENS) return;
  const phraseEnd = text.tokens.findIndex(
    ({ hasGapBefore }, position) => hasGapBefore && position >= first.tag.end,
  );
  for (const mention of mentions)
    if (phraseEnd >= 0 && mention.tag.start >= phraseEnd) mention.weight *= LATER_CLAUSE_WEIGHT;
}

function weighEnglishHead(mentions: Mention[], tagged: TaggedText): void {
  const { text } = tagged;
  const heads = mentions.filter(
    ({ role, tag }) => role === 'head' && text.tokens[tag.end - 1]?.kind === 'letters',
  );
  const isNoun = ({ kind, tag }: Mention): boolean =>
    kind === 'strong' || (kind === 'weak' && !tag.meanings.colour && standsLast(tag, tagged));
  const hasHost = mentions.some(({ role }) => role === 'host');
  for (const mention of heads)
    if (mention.kind === 'weak' && !hasHost && !standsLast(mention.tag, tagged))
      mention.weight *= INNER_WEAK_WEIGHT;
  const first = heads.find(isNoun);
  if (!first) return;
  let phraseEnd = first.tag.end;
  while (!endsPhrase(phraseEnd, text)) phraseEnd += 1;
  const head = heads.findLast((mention) => isNoun(mention) && mention.tag.end <= phraseEnd);
  const hasStrongMeaning = head?.tag.meanings.types.some(({ kind }) => kind === 'strong');
  for (const mention of mentions) {
    if (mention.tag === head?.tag)
      // A weak name in the head's place counts as much as an ordinary name elsewhere.
      mention.weight *=
        mention.kind === 'weak' && !hasStrongMeaning ? 1 / KIND_WEIGHTS.weak : ENGLISH_HEAD_WEIGHT;
    else if (mention.tag.start >= phraseEnd) mention.weight *= LATER_CLAUSE_WEIGHT;
  }
}

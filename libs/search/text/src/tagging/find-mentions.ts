/** Decides what role each name of a product type plays in its text, from the words around it. */
import type { NameKind } from '../taxonomy/parse-names';
import {
  ACCESSORY,
  areInOneDepartment,
  areInOneLineage,
  isAccessoryOf,
  isIngredient,
  isKindOf,
  type ProductType,
} from '../taxonomy/product-type';
import type { NameTag } from './find-names';
import type { TaggedText } from './tag-text';
import type { TokenText } from './token-text';

/**
 * `head` may be what is sold. `modifier` describes the noun after it, as 草莓 does in 草莓酸奶. `host` is what an
 * accessory is for. `extra` comes with the goods, or is absent from them. `flavour` is also a scent, a shape or a print.
 * `brand` is for a name such as 苹果 where it is not the fruit.
 */
export type Role = 'head' | 'modifier' | 'host' | 'extra' | 'flavour' | 'brand';

/** One meaning of one name. */
export interface Mention {
  tag: NameTag;
  type: ProductType;
  kind: NameKind;
  role: Role;
  /** How strongly it suggests that the goods are of this type. An ordinary name as the head has 1. */
  weight: number;
}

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

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));
const ENGLISH_MARKERS = new Map<string, Role>(
  Object.entries({
    for: 'host',
    fits: 'host',
    compatible: 'host',
    with: 'extra',
    without: 'extra',
    includes: 'extra',
    including: 'extra',
  } as const),
);
const CHINESE_HOST_MARKER = /适用|适配|兼容|用于/;
const MAX_TOKENS_AFTER_MARKER = 8;
const MAX_SHORT_TEXT_TOKENS = 12;
const ADD_ONS = ['protective case', 'screen protector', 'holder', 'strap', 'charger', 'cable'];
const CHINESE_EXTRA_MARKER = /(?:[送赠含带配附无非免]|内置)$/;
const FLAVOUR_SUFFIXES = words(
  '味 口味 风味 味道 香 香型 香味 色 形 状 馅 馅儿 夹心 图案 纹 造型 flavor flavour flavored flavoured scent scented shaped design pattern print themed free',
);
const HOST_SUFFIXES = words('用 专用 适用 通用 compatible');

export function findMentions(tagged: TaggedText): Mention[] {
  const tags = tagged.names.filter(({ meanings }) => meanings.types.length > 0);
  const markerRoles = rolesAfterEnglishMarkers(tagged);
  const fixedRoles = tags.map((tag) =>
    isUsedAsBrand(tag, tagged) ? 'brand' : (markerRoles[tag.start] ?? roleByAffixes(tag, tagged)),
  );
  const mentions = tags.flatMap((tag, index) => {
    const next = fixedRoles[index + 1] === 'flavour' ? undefined : tags[index + 1];
    return tag.meanings.types.map(({ type, kind }): Mention => {
      const role = fixedRoles[index] ?? (modifies(tag, type, next, tagged) ? 'modifier' : 'head');
      return { tag, type, kind, role, weight: weightOfName(tag, type, kind, tagged) };
    });
  });
  markHosts(mentions, tagged);
  if (mentions.some(({ tag }) => tagged.text.tokens[tag.end - 1]?.kind === 'han'))
    weighChineseHead(mentions, tagged);
  else weighEnglishHead(mentions, tagged);
  for (const mention of mentions) mention.weight *= ROLE_WEIGHTS[mention.role];
  return mentions;
}

/** An ordinary word is a brand before a model name, as in 苹果15, or beside the brand's other name. */
function isUsedAsBrand(tag: NameTag, { text, names, measures }: TaggedText): boolean {
  const { brand, types } = tag.meanings;
  if (!brand?.isWeak || types.some(({ kind }) => kind === 'implying')) return false;
  if (names.some(({ meanings }) => meanings.brand?.id === brand.id && meanings !== tag.meanings)) return true;
  const next = text.tokens[tag.end];
  const isModel =
    next?.kind === 'digits'
      ? next.text.length <= 2
      : next?.kind === 'letters' && text.tokens[tag.end + 1]?.kind === 'digits';
  const isCount = /^[个只果斤*x×]/.test(text.gapAfter(tag.end) + (text.tokens[tag.end + 1]?.text ?? ''));
  return (
    isModel && text.followsDirectly(tag.end) && !isCount && !measures.some(({ start }) => start === tag.end)
  );
}

function weightOfName(tag: NameTag, type: ProductType, kind: NameKind, { text }: TaggedText): number {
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

/** Returns, by token position, the role that an earlier "for" or "with" in the same clause gives. */
function rolesAfterEnglishMarkers({ text, names }: TaggedText): (Role | undefined)[] {
  let role: Role | undefined;
  return text.tokens.map((token, position) => {
    // "Gifts for women necklace" goes on to the product after its audience.
    const followsAudience = names.some(({ end, meanings }) => end === position && meanings.audience);
    // A comma may only continue the list of what an accessory is for.
    const continuesList = role === 'host' && token.gapBefore.trim() === ',';
    if (followsAudience || (text.startsClause(position) && !continuesList)) role = undefined;
    const current = role;
    if (role !== 'host') role = markerAt(position, text) ?? role;
    return current;
  });
}

function roleByAffixes(tag: NameTag, { text, words, names }: TaggedText): Role | undefined {
  const next = words[tag.end];
  const isNextTagged = names.some(({ start, end }) => start === tag.end && end - start > 1);
  if (next && text.followsDirectly(tag.end) && !isNextTagged) {
    const suffix = text.keyOf({ start: tag.end, end: next.end });
    if (FLAVOUR_SUFFIXES.has(suffix)) return 'flavour';
    if (
      HOST_SUFFIXES.has(suffix) &&
      names.some(({ start, meanings }) => start > tag.end && meanings.types.length > 0)
    )
      return 'host';
    // The name is only the start of a longer word, as in 苹果树.
    if (next.start < tag.end && text.tokens[tag.end]?.kind === 'han') return 'modifier';
  }
  const previous = words[tag.start - 1];
  if (!previous || !text.followsDirectly(tag.start) || names.some(({ end }) => end === tag.start))
    return undefined;
  const prefix = text.keyOf({ start: previous.start, end: tag.start });
  return CHINESE_EXTRA_MARKER.test(prefix) && (prefix.length === 1 || /[送赠含带附置]$/.test(prefix))
    ? 'extra'
    : undefined;
}

function modifies(tag: NameTag, type: ProductType, next: NameTag | undefined, { text }: TaggedText): boolean {
  if (!next || !text.followsDirectly(tag.end)) return false;
  // In Chinese a space ends a phrase, even before a Latin word.
  if (text.tokens[tag.end]?.hasGapBefore && text.tokens[tag.end - 1]?.kind === 'han') return false;
  const between = text.keyOf({ start: tag.end, end: next.start });
  if (between !== '' && between !== '的') return false;
  // A brand or a colour may follow the product, as in 手机壳苹果. So may a synonym or a broader name, as in 羽绒服外套.
  if (next.meanings.brand ?? next.meanings.colour) return false;
  if (next.meanings.types.some((other) => areInOneLineage(type, other.type))) return false;
  // So may its flavour, as in 薯片番茄.
  const isFlavour = next.meanings.types.every(
    (other) => isIngredient(other.type) && areInOneDepartment(type, other.type),
  );
  if (isFlavour && !isIngredient(type) && text.tokens[tag.end]?.kind === 'han') return false;
  return (
    next.meanings.types.some(({ kind }) => kind === 'strong' || kind === 'suffix') ||
    endsPhrase(next.end, text)
  );
}

function markerAt(position: number, text: TokenText): Role | undefined {
  const word = text.tokens[position]?.text ?? '';
  return word === 'w' && text.gapAfter(position).startsWith('/') ? 'extra' : ENGLISH_MARKERS.get(word);
}

function endsPhrase(position: number, text: TokenText): boolean {
  return text.startsClause(position) || markerAt(position, text) !== undefined;
}

/** Whether nothing follows a name but the end of its phrase, a number, a colour or an audience, as after a noun. */
function standsLast({ end }: NameTag, { text, names }: TaggedText): boolean {
  const next = names.find(({ start }) => start === end)?.meanings;
  return (
    endsPhrase(end, text) ||
    text.tokens[end]?.kind === 'digits' ||
    (next?.colour ?? next?.audience) !== undefined
  );
}

/**
 * Marks the products that an accessory in the same text is for. In a long title, a part that is listed after the
 * product is only a feature of it, as in "笔记本电脑 16英寸 固态硬盘".
 */
function markHosts(mentions: Mention[], { text }: TaggedText): void {
  const accessories = mentions.filter(({ role, type }) => role === 'head' && isKindOf(type, ACCESSORY));
  if (accessories.length === 0) return;
  for (const mention of mentions) {
    if (mention.role !== 'head' && mention.role !== 'modifier') continue;
    const before = text.keyOf({ start: mention.tag.start - MAX_TOKENS_AFTER_MARKER, end: mention.tag.start });
    const isOnlyNamed = mention.kind === 'implying' || CHINESE_HOST_MARKER.test(before);
    const isFor = ({ tag, type, kind }: Mention): boolean => {
      if (tag === mention.tag) return false;
      const isLater = tag.start > mention.tag.start;
      if (!isAccessoryOf(type, mention.type))
        return isLater && isOnlyNamed && !isKindOf(mention.type, ACCESSORY) && isAddOn(type, text);
      const mayBeFeature =
        isLater &&
        mention.role === 'head' &&
        !isAddOn(type, text) &&
        !text.keyOf(tag).includes(text.keyOf(mention.tag));
      return kind !== 'weak' && (!mayBeFeature || CHINESE_HOST_MARKER.test(before));
    };
    if (accessories.some(isFor)) mention.role = 'host';
  }
}

/** Whether an accessory is what a text is about, and no built-in part. A short text is about only one thing. */
export function isAddOn(type: ProductType, { tokens }: TokenText): boolean {
  return tokens.length <= MAX_SHORT_TEXT_TOKENS || ADD_ONS.some((id) => isKindOf(type, id));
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
      mention.weight *=
        ENGLISH_HEAD_WEIGHT / (mention.kind === 'weak' && !hasStrongMeaning ? 2 * KIND_WEIGHTS.weak : 1);
    else if (mention.tag.start >= phraseEnd) mention.weight *= LATER_CLAUSE_WEIGHT;
  }
}

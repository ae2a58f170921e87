/** Finds what a query rules out, as in 不要白色, 无糖, "without handle" and "sugar free". */
import { range } from 'es-toolkit';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
import type { NameTag } from './find-names';
import type { TaggedText } from './tag-text';
import { contains, overlaps, type Span } from './token-text';

/** Its span includes the marker. */
export interface Negation extends Span {
  /** What is ruled out. */
  objects: Span[];
  /** Whether goods must say that they lack it. Biscuits that do not mention sugar are not sugar free. */
  needsClaim: boolean;
}

const MAX_FEATURE_TOKENS = 5;
const MAX_OBJECTS = 3;

/** These rule out whatever follows. */
const MARKER =
  /不想要|不要|不含有?|不带|不加|没有|不是|除了|排除|\b(?:without|except|excluding|(?:but )?(?<!\b(?:is|are|am|was|do|does|did|will|can|shall) )not|no(?!\W*\d))\b(?: (?:a|an|any|the|for|from|in|by)\b)*/g;
/** These count only before a known feature, because 无线 and 非洲 are ordinary words. */
const CLAIM_PREFIX = /无添加|无|零|免|非|不|(?<![\d.])0|\b(?:non|zero)\b/g;
const CLAIM_SUFFIX = /\bfree\b/g;
const TRAILING_MARKER = /除外|以外|之外|的?不要$/g;
const CONJUNCTIONS = new Set(['和', '或', '跟', 'and', 'or', 'nor']);
const ENGLISH_BOUNDARIES = new Set([...CONJUNCTIONS, 'for', 'with', 'without', 'not', 'that', 'under']);

/** @param others spans that are no negation, although 不要超过100元 and 有没有 contain a marker */
export function findNegations(tagged: TaggedText, others: readonly Span[]): Negation[] {
  const { text, names } = tagged;
  const negations: Negation[] = [];
  const add = (pattern: RegExp, read: (marker: Span) => Negation | undefined): void => {
    for (const marker of text.findAll(pattern)) {
      const isInName = names.some((name) => contains(name, marker) && name.end - name.start > 1);
      const negation = isInName ? undefined : read(marker);
      const taken = [...others, ...negations];
      if (negation && !taken.some((span) => overlaps(span, negation))) negations.push(negation);
    }
  };
  add(MARKER, (marker) =>
    readAfterMarker(marker, tagged, others.find(({ start }) => start >= marker.end)?.start ?? Infinity),
  );
  add(CLAIM_PREFIX, ({ start, end }) => {
    if (!text.followsDirectly(end)) return undefined;
    const feature = featureAt(end, tagged);
    const marker = text.keyOf({ start, end });
    // As words of their own, "non" and 非 negate anything. Titles say "non slip", but none says 非华为.
    const isOwnWord = (marker === 'non' || marker === '非') && tagged.words[start]?.end === end;
    const object = feature ?? (isOwnWord ? objectAt(end, tagged) : undefined);
    return (
      object && {
        start,
        end: object.end,
        objects: [object],
        needsClaim: feature ? marker !== '不' : marker === 'non',
      }
    );
  });
  add(CLAIM_SUFFIX, ({ start, end }) => {
    const feature = [2, 1]
      .map((length) => ({ start: start - length, end: start }))
      .find((span) => span.start >= 0 && isFeature(span, tagged));
    return feature && { start: feature.start, end, objects: [feature], needsClaim: true };
  });
  add(TRAILING_MARKER, ({ start, end }) => {
    const name = names.find((each) => each.end === start);
    return name && { start: name.start, end, objects: [name], needsClaim: false };
  });
  return negations;
}

function readAfterMarker(marker: Span, tagged: TaggedText, limit: number): Negation | undefined {
  const { text, names } = tagged;
  const word = text.keyOf({ start: marker.start, end: marker.start + 1 });
  const isEnglish = text.tokens[marker.start]?.kind === 'letters';
  const followsName = names.some(
    ({ end, meanings }) => end <= marker.start && (meanings.types.length > 0 || meanings.brand),
  );
  const feature = featureAt(marker.end, tagged);
  if (feature && (word === 'no' || /^不[含加]/.test(text.keyOf(marker))))
    return { start: marker.start, end: feature.end, objects: [feature], needsClaim: true };
  // "Do not disturb sign" and "no show socks" rule nothing out.
  if ((word === 'not' || word === 'no') && !followsName) return undefined;

  const objects: Span[] = [];
  for (let start = marker.end; objects.length < MAX_OBJECTS;) {
    const object =
      isEnglish && marker.start > 0 ? englishObjectAt(start, tagged, limit) : objectAt(start, tagged);
    if (!object) break;
    objects.push(object);
    const hasConjunction = CONJUNCTIONS.has(text.tokens[object.end]?.text ?? '');
    const isColour = (position: number): boolean =>
      names.some((name) => name.start === position && name.meanings.colour);
    const continuesList =
      text.gapAfter(object.end - 1) === '、' ||
      (isColour(start) && isColour(object.end) && text.followsDirectly(object.end));
    if (!hasConjunction && !continuesList) break;
    start = object.end + (hasConjunction ? 1 : 0);
  }
  const end = objects.at(-1)?.end;
  if (end === undefined) return undefined;
  const hasTrailingMarker = /^[以之]外$/.test(text.keyOf({ start: end, end: end + 2 }));
  return { start: marker.start, end: hasTrailingMarker ? end + 2 : end, objects, needsClaim: word === 'no' };
}

/** The head noun follows the object in 没有鞋带皮鞋, so the object is only one name or one word. */
function objectAt(start: number, tagged: TaggedText): Span | undefined {
  const { words, names, measures } = tagged;
  const word = words[start];
  const isLastType = ({ meanings }: NameTag): boolean =>
    meanings.types.length > 0 && names.filter((name) => name.meanings.types.length > 0).length === 1;
  // In 非游戏手机 the only type is what the shopper wants, and just its first word is ruled out.
  const objects = names.filter((name) => !isLastType(name) || name.end <= (word?.end ?? 0));
  const known = [...objects, ...measures].find((span) => span.start === start) ?? featureAt(start, tagged);
  if (known || !word) return known && { start, end: known.end };
  const nextName = names.find((name) => name.start > start);
  return { start, end: Math.min(word.end, nextName?.start ?? Infinity) };
}

/** In English the object follows the product, and runs to the end of its phrase. */
function englishObjectAt(start: number, { text }: TaggedText, limit: number): Span | undefined {
  const isBoundary = (position: number): boolean =>
    position === limit ||
    text.startsClause(position) ||
    ENGLISH_BOUNDARIES.has(text.tokens[position]?.text ?? '');
  let end = start;
  while (!isBoundary(end)) end += 1;
  return end > start ? { start, end } : undefined;
}

function isFeature(span: Span, { text }: TaggedText): boolean {
  return span.end <= text.tokens.length && builtInTaxonomy().findFeature(text.keyOf(span)) !== undefined;
}

/** Returns the longest feature that starts here, unless it is the start of something else, as 油 is in 无油烟. */
function featureAt(start: number, tagged: TaggedText): Span | undefined {
  const { names, words } = tagged;
  return range(MAX_FEATURE_TOKENS, 0, -1)
    .map((length) => ({ start, end: start + length }))
    .find((span) => {
      const endsWord = words[span.end - 1]?.end === span.end || names.some((name) => name.start === span.end);
      return (
        endsWord &&
        isFeature(span, tagged) &&
        !names.some((name) => name.start < span.end && name.end > span.end)
      );
    });
}

/** Decides what role each name of a product type plays in its text, from the words around it. */
import {
  areInOneDepartment,
  areInOneLineage,
  isIngredient,
  type ProductType,
} from '../taxonomy/product-type';
import { endsPhrase, rolesAfterEnglishMarkers } from './english-phrases';
import type { NameTag } from './find-names';
import { markHosts } from './mark-hosts';
import type { Mention, Role } from './mention';
import type { TaggedText } from './tag-text';
import { weighMentions } from './weigh-mentions';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));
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
      return { tag, type, kind, role, weight: 0 };
    });
  });
  markHosts(mentions, tagged);
  weighMentions(mentions, tagged);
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

/** Finds where the phrases of an English text end, and what "for" and "with" make of the words after them. */
import type { NameTag } from './find-names';
import type { Role } from './mention';
import type { TaggedText } from './tag-text';
import type { TokenText } from './token-text';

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

/** Returns, by token position, the role that an earlier "for" or "with" in the same clause gives. */
export function rolesAfterEnglishMarkers({ text, names }: TaggedText): (Role | undefined)[] {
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

export function endsPhrase(position: number, text: TokenText): boolean {
  return text.startsClause(position) || markerAt(position, text) !== undefined;
}

/** Whether nothing follows a name but the end of its phrase, a number, a colour or an audience, as after a noun. */
export function standsLast({ end }: NameTag, { text, names }: TaggedText): boolean {
  const next = names.find(({ start }) => start === end)?.meanings;
  return (
    endsPhrase(end, text) ||
    text.tokens[end]?.kind === 'digits' ||
    (next?.colour ?? next?.audience) !== undefined
  );
}

function markerAt(position: number, text: TokenText): Role | undefined {
  const word = text.tokens[position]?.text ?? '';
  return word === 'w' && text.gapAfter(position).startsWith('/') ? 'extra' : ENGLISH_MARKERS.get(word);
}

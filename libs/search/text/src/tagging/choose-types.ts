/** Chooses, from all the types that a text mentions, those that it sells or asks for. */
import { maxBy, uniq } from 'es-toolkit';
import { areInOneDepartment, areInOneLineage, areSiblings, type ProductType } from '../taxonomy/product-type';
import type { Mention } from './mention';

/** What another mention adds to a type's score, as a share of its own weight. */
const SUPPORT = { lineage: 0.5, department: 0.1 };
/** With less than this, the best mention is a host or a flavour, and the text names no product. */
const MIN_SCORE = 0.1;
/** The share of the best score with which a sibling type, or another meaning of the best name, is chosen too. */
const MIN_SHARE_OF_BEST = 0.7;

export interface ChosenTypes {
  best?: Mention;
  types: ProductType[];
  /** The types that lost, but that the text could still mean. */
  possibleTypes: ProductType[];
}

/** @param contextFactor how much likelier a type is for what else is known, such as the goods' category */
export function chooseTypes(
  mentions: readonly Mention[],
  contextFactor: (type: ProductType) => number = () => 1,
): ChosenTypes {
  const scores = new Map(
    mentions.map((mention) => [mention, scoreOf(mention, mentions) * contextFactor(mention.type)]),
  );
  const score = (mention: Mention): number => scores.get(mention) ?? 0;
  // Of equals, the last is the head noun.
  const best = maxBy(mentions.toReversed(), score);
  if (!best || score(best) < MIN_SCORE) return { types: [], possibleTypes: [] };

  const isChosen = (mention: Mention): boolean => {
    const isClose = score(mention) >= MIN_SHARE_OF_BEST * score(best);
    if (mention.tag === best.tag) return isClose;
    if (mention.role !== 'head') return false;
    return mention.type.lineage.has(best.type)
      ? mention.kind !== 'weak'
      : isClose && areSiblings(mention.type, best.type);
  };
  const isPossible = ({ role, kind, type }: Mention): boolean =>
    kind !== 'weak' && (role === 'head' || (role === 'modifier' && areSiblings(type, best.type)));
  return {
    best,
    types: uniq(mentions.filter(isChosen).map(({ type }) => type)),
    possibleTypes: uniq(
      mentions.filter((each) => !isChosen(each) && isPossible(each)).map(({ type }) => type),
    ),
  };
}

function scoreOf({ tag, type, weight }: Mention, mentions: readonly Mention[]): number {
  let support = 0;
  for (const other of mentions) {
    if (other.tag === tag) continue;
    if (areInOneLineage(type, other.type)) support += SUPPORT.lineage * other.weight;
    else if (areInOneDepartment(type, other.type)) support += SUPPORT.department * other.weight;
  }
  return weight * (1 + support);
}

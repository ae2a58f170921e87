/** Works out what credited actions change. An action that has been applied before changes nothing, unless it is an order. */
import type { Cents } from '@huojia/contracts';
import type { QueryOutcomes } from '../../analytics/search-day.repository';
import type { Interaction } from '../storage/interaction.entity';
import type { RewordingEntity } from '../storage/rewording.entity';
import type { VisitorOutcome } from '../storage/search-visitor.repository';
import type { CreditedAction } from './action';

export interface Changes {
  interactions: Interaction[];
  queries: QueryOutcomes[];
  visitors: VisitorOutcome[];
  rewordings: RewordingEntity[];
}

type SearchKey = Pick<Interaction, 'topic' | 'day' | 'visitor'>;

const searchKeyOf = ({ topic, day, visitor }: SearchKey): string => `${topic} ${day} ${visitor}`;
const keyOf = (row: Interaction): string => `${searchKeyOf(row)} ${row.spuId}`;
const revenueOf = ({ orderCents, eventCents }: Interaction): Cents => orderCents || eventCents;

/** @param stored has all of these visitors' interactions on these days */
export function applyActions(actions: readonly CreditedAction[], stored: readonly Interaction[]): Changes {
  const current = new Map(stored.map((row) => [keyOf(row), row]));
  const clickedSearches = new Set(stored.filter(({ isClicked }) => isClicked).map(searchKeyOf));
  const changed = new Map<string, Interaction>();
  const queries = new Map<string, QueryOutcomes>();
  const visitors: VisitorOutcome[] = [];
  const rewordings: RewordingEntity[] = [];

  for (const credited of actions) {
    const { page, hitIndex, day, visitor, source, previous } = credited;
    const empty = emptyInteraction(credited);
    const key = keyOf(empty);
    const before = current.get(key) ?? empty;
    const after = withAction(before, credited);
    const hasClicked = after.isClicked && !before.isClicked;
    const hasConverted = after.isConverted && !before.isConverted;
    const revenueCents = revenueOf(after) - revenueOf(before);
    if (!hasClicked && !hasConverted && revenueCents === 0 && after.orderCents === before.orderCents)
      continue;
    current.set(key, after);
    changed.set(key, after);
    visitors.push({
      visitor: credited.searcher,
      hasClicked,
      hasConverted,
      revenueCents: after.orderCents - before.orderCents,
    });

    const isFirstClick = hasClicked && !clickedSearches.has(searchKeyOf(after));
    if (isFirstClick) clickedSearches.add(searchKeyOf(after));
    if (page.query === undefined) continue;
    const outcomes = queries.get(`${page.topic} ${day}`) ?? emptyOutcomes(day, page.topic, page.query);
    queries.set(`${page.topic} ${day}`, outcomes);
    outcomes.clickedSearches += Number(isFirstClick);
    outcomes.clicks += Number(hasClicked);
    outcomes.positionSum += hasClicked ? page.offset + hitIndex + 1 : 0;
    outcomes.conversions += Number(hasConverted);
    outcomes.revenueCents += revenueCents;

    if (!isFirstClick || previous?.query === undefined) continue;
    if (clickedSearches.has(searchKeyOf({ topic: previous.topic, day, visitor }))) continue;
    const topics = { fromTopic: previous.topic, toTopic: page.topic };
    rewordings.push({ ...topics, source, visitor, day, query: previous.query, rewordedAs: page.query });
  }
  return { interactions: [...changed.values()], queries: [...queries.values()], visitors, rewordings };
}

function withAction(row: Interaction, { action, cents }: CreditedAction): Interaction {
  if (action.kind === 'click') return { ...row, isClicked: true };
  if (action.kind === 'order') return { ...row, isConverted: true, orderCents: row.orderCents + cents };
  return { ...row, isConverted: true, eventCents: row.eventCents || cents };
}

function emptyInteraction({
  action: { time },
  page,
  hitIndex,
  day,
  visitor,
  source,
}: CreditedAction): Interaction {
  return {
    topic: page.topic,
    day,
    visitor,
    spuId: page.spuIds[hitIndex] ?? 0,
    source,
    time,
    pageId: page.id,
    hitIndex,
    isClicked: false,
    isConverted: false,
    eventCents: 0,
    orderCents: 0,
  };
}

function emptyOutcomes(day: string, digest: string, query: string): QueryOutcomes {
  return {
    day,
    digest,
    query,
    clickedSearches: 0,
    clicks: 0,
    positionSum: 0,
    conversions: 0,
    revenueCents: 0,
  };
}

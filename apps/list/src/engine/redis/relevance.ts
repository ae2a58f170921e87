import type { Rule } from '@huojia/contracts';
import { scoreBm25 } from '@huojia/search/redis-index';
import type { QueryPlan, ScoringClause } from '@huojia/search/text';
import { BM25 } from '../search-engine';
import type { Shelf } from './goods-indices';
import { holdersOf } from './holders';
import { RANKED_FIELDS, type OnSale } from './to-document';

/** Scores go into cursors, and are kept short. */
const PRECISION = 1e6;

export function addSignal(
  shelves: Shelf[],
  signal: ScoringClause,
  add: (shelfPlace: number, number: number, score: number) => void,
): void {
  if (!signal.prefix) {
    scoreBm25(
      { segments: shelves },
      { ...signal, ...BM25, omitNorms: !RANKED_FIELDS.includes(signal.field) },
      add,
    );
    return;
  }
  shelves.forEach((shelf, place) =>
    holdersOf(signal, shelf).forEach((number) => add(place, number, signal.weight)),
  );
}

/** The same sum and factors as the other engine's. */
export class Relevance {
  private readonly textScores: Float64Array[];
  /** By demotion, then by shelf. */
  private readonly demoted: Set<number>[][];

  constructor(
    shelves: Shelf[],
    private readonly plan: QueryPlan,
    private readonly rule?: Rule,
  ) {
    const scores = shelves.map(({ stored }) =>
      new Float64Array(stored.length).fill(Number(plan.scoringClauses.length === 0)),
    );
    for (const signal of plan.scoringClauses) {
      addSignal(shelves, signal, (place, number, score) => {
        const ofShelf = scores[place] as Float64Array;
        ofShelf[number] = (ofShelf[number] ?? 0) + score;
      });
    }
    this.textScores = scores;
    this.demoted = plan.demotions.map(({ condition }) =>
      shelves.map((shelf) => new Set(holdersOf(condition, shelf))),
    );
  }

  /** Places in the plan's demotions. */
  demotedBy(place: number, number: number): number[] {
    return [...this.demoted.keys()].filter((demotion) => this.demoted[demotion]?.[place]?.has(number));
  }

  score({ id, standing }: OnSale, place: number, number: number): number {
    let score = (this.textScores[place]?.[number] ?? 0) * standing;
    for (const demotion of this.demotedBy(place, number)) score *= this.plan.demotions[demotion]?.factor ?? 1;
    for (const { skuId, factor } of this.rule?.boost ?? []) if (skuId === id) score *= factor;
    return Math.round(score * PRECISION) / PRECISION;
  }
}

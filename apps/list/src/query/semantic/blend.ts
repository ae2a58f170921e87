/** Combines the engine's lexical scores with the similarity of meaning. docs/search.md gives the same weights. */
import type { MeaningScore, Rule, SearchParam, SkuId } from '@huojia/contracts';
import type { Neighbour } from '@huojia/search/embedding';
import { mean, uniqBy } from 'es-toolkit';
import { dropLowScores, type ScoredId } from '../../engine/search-engine';
import type { Similarities } from './loaded-model';

export interface BlendSettings {
  /** The score that one unit of similarity adds. A rare word in a title scores about 10. */
  weight: number;
  /** Goods that the words do not find need this similarity, and may be at most `maxGap` below the nearest such goods. */
  minSimilarity: number;
  maxGap: number;
  /** Goods must have this share of the best blended score. */
  minShareOfBest: number;
}

type BlendOptions = BlendSettings & { rule?: Rule };

/** The use of meaning in one search. It remembers what it did, for the explanation and for the result cache. */
export class Blend {
  readonly scores = new Map<SkuId, MeaningScore>();
  /** The goods that `offer` has returned. */
  readonly offeredIds = new Set<SkuId>();
  private readonly near: Neighbour[];

  constructor(
    private readonly similarities: Similarities,
    nearest: readonly Neighbour[],
    private readonly options: BlendOptions,
  ) {
    this.near = nearest.filter(({ similarity }) => similarity >= options.minSimilarity);
  }

  /** Returns the nearest goods that are near enough. The engine has yet to apply the search's filters to them. */
  offer(count: number, { groupBy }: Pick<SearchParam, 'groupBy'> = {}): SkuId[] {
    const distinct = groupBy ? uniqBy(this.near, ({ group }) => group) : this.near;
    const skuIds = distinct.slice(0, count).map(({ id }) => id);
    for (const skuId of skuIds) this.offeredIds.add(skuId);
    return skuIds;
  }

  /** Returns the goods that the words found and those that meaning found, with the best blended score first. */
  rank<Hit extends ScoredId>(byWords: readonly Hit[], byMeaning: readonly Hit[]): Hit[] {
    const similarityOf = ({ id }: Hit): number => this.similarities.of(id) ?? 0;
    const floor = Math.max(...byMeaning.map(similarityOf)) - this.options.maxGap;
    const hits = uniqBy(
      [...byWords, ...byMeaning.filter((hit) => similarityOf(hit) >= floor)],
      ({ id }) => id,
    );
    const similarities = hits.map(({ id }) => this.similarities.of(id));
    // Goods that have no vector yet neither gain nor lose against the others.
    const average = mean(similarities.filter((similarity) => similarity !== undefined)) || 0;
    const blended = hits.map((hit, index) => {
      const similarity = similarities[index];
      const boosts = this.options.rule?.boost.filter(({ skuId }) => skuId === hit.id) ?? [];
      const unboosted = this.options.weight * Math.max(0, similarity ?? average);
      const score = boosts.reduce((boosted, { factor }) => boosted * factor, unboosted);
      this.scores.set(hit.id, { similarity: similarity ?? null, score, isAdded: index >= byWords.length });
      return { ...hit, score: hit.score + score };
    });
    return dropLowScores(
      blended.sort((a, b) => b.score - a.score),
      this.options.minShareOfBest,
    );
  }
}

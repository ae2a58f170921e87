/** Combines the engine's lexical scores with the similarity of meaning. docs/semantic-search.md gives the same weights. */
import type { MeaningScore, SearchParam, SkuId } from '@huojia/contracts';
import type { Neighbour } from '@huojia/search/embedding';
import { mean, uniq, uniqBy } from 'es-toolkit';
import { factorReader, type AppliedRules } from '../../engine/applied-rules';
import { dropLowScores, type ScoredId } from '../../engine/search-engine';
import type { Similarities } from './loaded-model';

const MAX_OFFERED = 1000;

export interface BlendSettings {
  /** The score that one unit of similarity adds. A rare word in a title scores about 10. */
  weight: number;
  /** Goods that the words do not find need this similarity, and may be at most `maxGap` below the nearest such goods. */
  minSimilarity: number;
  maxGap: number;
  /** Goods must have this share of the best blended score. */
  minShareOfBest: number;
}

type BlendOptions = BlendSettings & { rules?: AppliedRules };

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
    this.near = nearest.filter(({ similarity }) => similarity >= options.minSimilarity).slice(0, MAX_OFFERED);
  }

  /**
   * Returns the nearest goods that are near enough. The engine has yet to apply the search's filters to them, so a
   * grouped search gets all of the near variants of `count` products.
   */
  offer(count = MAX_OFFERED, { groupBy }: Pick<SearchParam, 'groupBy'> = {}): SkuId[] {
    const keyOf = ({ id, group }: Neighbour): number => (groupBy ? group : id);
    const chosen = new Set(uniq(this.near.map(keyOf)).slice(0, count));
    const skuIds = this.near.filter((each) => chosen.has(keyOf(each))).map(({ id }) => id);
    for (const skuId of skuIds) this.offeredIds.add(skuId);
    return skuIds;
  }

  /** Returns the goods that the words found and those that meaning found, with the best blended score first. */
  rank<Hit extends ScoredId>(byWords: readonly Hit[], byMeaning: readonly Hit[]): Hit[] {
    const { weight, maxGap, minShareOfBest, rules } = this.options;
    const factorOf = factorReader(rules);
    const similarityOf = ({ id }: Hit): number => this.similarities.of(id) ?? 0;
    const floor = Math.max(...byMeaning.map(similarityOf)) - maxGap;
    const hits = uniqBy(
      [...byWords, ...byMeaning.filter((hit) => similarityOf(hit) >= floor)],
      ({ id }) => id,
    );
    const similarities = hits.map(({ id }) => this.similarities.of(id));
    // Goods that have no vector yet neither gain nor lose against the others.
    const average = mean(similarities.filter((similarity) => similarity !== undefined)) || 0;
    const blended = hits.map((hit, index) => {
      const similarity = similarities[index];
      const score = weight * Math.max(0, similarity ?? average) * (hit.goods ? factorOf(hit.goods) : 1);
      this.scores.set(hit.id, { similarity: similarity ?? null, score, isAdded: index >= byWords.length });
      return { ...hit, score: hit.score + score };
    });
    return dropLowScores(
      blended.sort((a, b) => b.score - a.score),
      minShareOfBest,
      rules,
    );
  }
}

import { isInPeriod, type Rule, type RuleCondition, type SearchParam } from '@huojia/contracts';
import { normalisedKey, tokenise, type Token } from '@huojia/search/text';
import { uniq } from 'es-toolkit';
import { categoryKeyOf, collectionKeyOf, pageKeyOf } from './page-keys';

const ANY = '';
const wholeKey = (tokens: readonly Token[]): string => `is ${normalisedKey(tokens)}`;
const partKey = (tokens: readonly Token[]): string => `has ${normalisedKey(tokens)}`;

function keywordKeyOf({ query, queryContains }: RuleCondition): string {
  if (query !== undefined) return wholeKey(tokenise(query));
  return queryContains === undefined ? ANY : partKey(tokenise(queryContains));
}

/** It is equal for conditions that differ only in how their words are written. */
export const conditionKeyOf = (condition: RuleCondition): string =>
  `${keywordKeyOf(condition)}/${pageKeyOf(condition)}`;

/** A campaign's rule comes before a permanent one, and a later start before an earlier one. */
const byPeriod = (one: Rule, other: Rule): number =>
  (other.startTime ?? '').localeCompare(one.startTime ?? '') ||
  Number(other.endTime !== undefined) - Number(one.endTime !== undefined) ||
  other.id - one.id;

/** Finds the rules that apply to a search, in a time that does not grow with the number of rules. */
export class RuleIndex {
  private readonly byCondition = new Map<string, Rule[]>();
  private readonly boundaries: number[] = [];
  private hasKeywordRules = false;
  private maxPartKeyLength = 0;
  /** No rule starts or ends between these two times. */
  private interval = { from: Infinity, to: Infinity };

  add(rule: Rule): void {
    const key = conditionKeyOf(rule);
    this.byCondition.set(key, [...(this.byCondition.get(key) ?? []), rule].sort(byPeriod));
    this.hasKeywordRules ||= (rule.query ?? rule.queryContains) !== undefined;
    if (rule.queryContains !== undefined) this.maxPartKeyLength = Math.max(this.maxPartKeyLength, key.length);
    for (const time of [rule.startTime, rule.endTime]) if (time) this.boundaries.push(Date.parse(time));
  }

  /** Returns the rules that have this condition, whatever their periods. */
  withCondition(condition: RuleCondition): readonly Rule[] {
    return this.byCondition.get(conditionKeyOf(condition)) ?? [];
  }

  /** Returns the rules that apply at a time, the most specific first. */
  find(param: Partial<SearchParam>, collectionId: number | undefined, time: number): Rule[] {
    if (this.byCondition.size === 0) return [];
    const pageKeys = uniq([
      collectionId ? collectionKeyOf(collectionId) : categoryKeyOf(param),
      categoryKeyOf(param),
      ANY,
    ]);
    return [...this.keywordKeysOf(param.keyword), ANY]
      .flatMap((keywordKey) =>
        pageKeys.flatMap((pageKey) => this.byCondition.get(`${keywordKey}/${pageKey}`) ?? []),
      )
      .filter((rule) => isInPeriod(rule, time));
  }

  /** Returns the next time at which a rule starts or ends, or Infinity. */
  nextChangeAfter(time: number): number {
    if (time < this.interval.from || time >= this.interval.to) {
      const to = this.boundaries.reduce((next, each) => (each > time && each < next ? each : next), Infinity);
      this.interval = { from: time, to };
    }
    return this.interval.to;
  }

  /** A phrase matches whole tokens only, so `cat` is not in `category`. Longer phrases come first. */
  private keywordKeysOf(keyword: string | undefined): string[] {
    if (keyword === undefined || !this.hasKeywordRules) return [];
    const tokens = tokenise(keyword);
    const parts: string[] = [];
    for (const start of tokens.keys()) {
      for (let end = start + 1; end <= tokens.length; end += 1) {
        const key = partKey(tokens.slice(start, end));
        if (key.length > this.maxPartKeyLength) break;
        parts.push(key);
      }
    }
    return [wholeKey(tokens), ...uniq(parts).sort((a, b) => b.length - a.length)];
  }
}

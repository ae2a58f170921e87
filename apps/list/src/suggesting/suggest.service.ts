import { MAX_KEYWORD_LENGTH, SearchParam } from '@huojia/contracts';
import {
  buildExactPlan,
  findCompletions,
  normalisedKey,
  parseQuery,
  tokenise,
  TypedPrefix,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { LiveControls } from '../controls/live-controls';
import { textOf } from '../engine/indexed-goods';
import { SearchEngine } from '../engine/search-engine';
import { LearnedQueries } from './learned-queries';

/** How many products' text is read for completions. */
const SAMPLE = 60;
const ONE_PER_PRODUCT = SearchParam.parse({ groupBy: 'spu' });

@Injectable()
export class SuggestService {
  constructor(
    private readonly engine: SearchEngine,
    private readonly controls: LiveControls,
    private readonly learned: LearnedQueries,
  ) {}

  /** What others have searched for comes first, and then phrases of the goods themselves. */
  async suggest(typed: string, size: number): Promise<string[]> {
    const { lexicon, ruleFor, blockedSuggestions } = this.controls.current();
    const prefix = new TypedPrefix(typed, lexicon.dictionary);
    if (typed !== '' && prefix.tails.length === 0) return [];

    const sample =
      typed === '' ? [] : await this.engine.best({ param: ONE_PER_PRODUCT, plan: prefix.plan }, SAMPLE);
    const completions = findCompletions(
      prefix,
      sample.map(({ goods }) => textOf(goods)),
      lexicon,
    );
    const learned = this.learned.startingWith(
      prefix,
      size,
      ({ tokens: units }) => !blockedSuggestions.occurIn(units),
    );
    const allowed = completions.filter((text) => !blockedSuggestions.occurIn(tokenise(text)));
    const candidates = uniqBy(
      [...learned, ...allowed.slice(0, size + 2)]
        .filter(({ length }) => length <= MAX_KEYWORD_LENGTH)
        .map((text) => ({ text, query: parseQuery(text, lexicon) })),
      ({ query }) => normalisedKey(query.tokens),
    );

    // Goods go off sale and rules hide them, so each is tried as the search that it would start.
    const finds = await this.engine.findsAny(
      candidates.map(({ query }) => ({
        condition: buildExactPlan(query).condition,
        rule: ruleFor(query.tokens),
      })),
    );
    return candidates
      .filter((_, place) => finds[place])
      .map(({ text }) => text)
      .slice(0, size);
  }
}

import type { Rule, SearchParam } from '@huojia/contracts';
import {
  buildExactPlan,
  buildRelatedPlan,
  buildVocabularyLookups,
  expandPinyin,
  Highlighter,
  parseQuery,
  wordsToCorrect,
  type Condition,
  type Correction,
  type ParsedQuery,
  type Vocabulary,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { LiveControls } from '../controls/live-controls';
import type { IndexedGoods } from '../engine/indexed-goods';
import {
  SearchEngine,
  type EngineResult,
  type Matching,
  type Page,
  type Scored,
} from '../engine/search-engine';

/** How many related goods may stand in when nothing is exact. */
const MAX_RELATED = 200;
/** Of the best related score. */
const SCORE_FLOOR = 0.4;

export interface Findings {
  match: 'exact' | 'related';
  /** What gave the page. */
  matching: Matching;
  result: EngineResult;
  /** Whether goods hold the keyword as it was written, with no need of pinyin. */
  literal: boolean;
  query?: ParsedQuery;
  rule?: Rule;
  nearMisses: Correction[];
  /** Every condition that the keyword was searched as. */
  tried: Condition[];
  /** The nearest other goods, when exact ones leave the first page short. */
  filling?: { matching: Matching; goods: IndexedGoods[] };
}

function aboveFloor<Hit extends Scored>(hits: readonly Hit[]): Hit[] {
  return hits.filter(({ score }) => score >= SCORE_FLOOR * (hits[0]?.score ?? 0));
}

/** The two tiers. A keyword that fills its page as written costs one call to the engine. */
@Injectable()
export class Finder {
  constructor(
    private readonly engine: SearchEngine,
    private readonly controls: LiveControls,
  ) {}

  async find(param: SearchParam, page: Page): Promise<Findings> {
    if (param.keyword === undefined) return this.findExact({ param }, page);

    const controls = this.controls.current();
    const written = parseQuery(param.keyword, controls.lexicon);
    const rule = controls.ruleFor(written.tokens);
    let found = {
      ...(await this.findExact({ param, rule, plan: buildExactPlan(written) }, page)),
      query: written,
      rule,
    };
    const leavesRoom = ({ total }: EngineResult): boolean =>
      param.pageNo === 1 && !page.after && total < param.pageSize;
    if (written.parts.length === 0 || (found.literal && !leavesRoom(found.result))) return found;

    const vocabulary = await this.lookUp(written, found.result.hits[0]?.goods.title);
    const query = expandPinyin(written, vocabulary);
    if (!found.literal && query !== written) {
      const spoken = await this.findExact({ param, rule, plan: buildExactPlan(query) }, page);
      found = { ...spoken, literal: false, query, rule, tried: [...found.tried, ...spoken.tried] };
    }

    const { corrections: nearMisses, ...plan } = buildRelatedPlan(query, vocabulary);
    const related: Matching = { param, plan, rule: rule && { ...rule, pin: [] } };
    found.tried.push(plan.condition);
    // A facet selection that leaves nothing is an exact answer: its counts said so, and its alternatives stay.
    if (!found.result.keywordFinds && found.result.total === 0) {
      return { ...found, nearMisses, ...(await this.standIn(related, page)) };
    }
    if (!leavesRoom(found.result)) return found;
    const shown = found.result.hits.map(({ goods }) => goods);
    const nearest = aboveFloor(await this.engine.best(related, param.pageSize - shown.length, shown));
    return { ...found, nearMisses, filling: { matching: related, goods: nearest.map(({ goods }) => goods) } };
  }

  private async findExact(matching: Matching, page: Page): Promise<Findings> {
    const result = await this.engine.search(matching, page);
    return {
      match: 'exact',
      matching,
      result,
      literal: result.keywordFinds,
      nearMisses: [],
      tried: matching.plan ? [matching.plan.condition] : [],
    };
  }

  /** Totals, facets, order and paging then describe the bounded set of the nearest goods. */
  private async standIn(related: Matching, page: Page): Promise<Partial<Findings>> {
    const only = aboveFloor(await this.engine.bestIds(related, MAX_RELATED)).map(({ id }) => id);
    if (only.length === 0) return {};
    const matching = { ...related, only };
    return { match: 'related', matching, result: await this.engine.search(matching, page) };
  }

  /** @param title of goods on sale, which spares the engine the questions that it answers */
  private async lookUp(query: ParsedQuery, title = ''): Promise<Vocabulary> {
    const questions = buildVocabularyLookups(query);
    const keys = [...questions.conditions.keys()];
    const { dictionary } = this.controls.current().lexicon;
    const open = [...questions.conditions].filter(
      ([, condition]) =>
        !new Highlighter([condition], dictionary).toFragments(title).some(({ matched }) => matched),
    );
    const answers = await this.engine.findsAny(open.map(([, condition]) => ({ condition })));
    const unknown = new Set(open.filter((_, place) => !answers[place]).map(([key]) => key));
    const misspelt = wordsToCorrect(questions, unknown);
    const corrections = await this.engine.nearSpellings(misspelt);
    return {
      unknown,
      known: new Set(keys.filter((key) => !unknown.has(key))),
      typoCorrections: new Map(misspelt.map((word, place) => [word, corrections[place] ?? []])),
    };
  }
}

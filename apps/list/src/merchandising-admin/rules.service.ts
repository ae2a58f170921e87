import {
  MERCHANDISING_LIMITS,
  Rejection,
  targetsOf,
  type Rule,
  type RuleInput,
  type Saved,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MerchandisingCache } from '../merchandising/merchandising-cache';
import { MerchandisingWriter, noSuchEntry } from '../merchandising/merchandising-writer';
import { MerchandisingRepository } from '../merchandising/merchandising.repository';
import { PageRepository } from '../merchandising/page.repository';
import { RuleRepository } from '../merchandising/rule.repository';
import { CatalogueIdCheck, type Reference } from './catalogue-id-check';

const referencesOf = (rule: RuleInput): Reference[] => [rule, ...targetsOf(rule)];
const isOver = ({ endTime }: RuleInput): boolean =>
  endTime !== undefined && Date.parse(endTime) <= Date.now();

@Injectable()
export class RulesService {
  constructor(
    private readonly rules: RuleRepository,
    private readonly pages: PageRepository,
    private readonly lists: MerchandisingRepository,
    private readonly writer: MerchandisingWriter,
    private readonly cache: MerchandisingCache,
    private readonly ids: CatalogueIdCheck,
  ) {}

  list(): Promise<Rule[]> {
    return this.rules.list();
  }

  /** A condition has at most one rule for each period. With no id, this replaces that rule if there is one. */
  async save(rule: RuleInput, id?: number): Promise<Saved | Rejection> {
    const { rules } = await this.cache.reload();
    const siblings = rules.withCondition(rule);
    const unknown = await this.ids.rejectUnknown(referencesOf(rule), siblings.flatMap(referencesOf));
    if (unknown) return unknown;

    return this.writer.save('rules', id, async (sql) => {
      const equivalent = await this.rules.findEquivalent(rule, sql);
      const equivalentIds = equivalent.map((each) => each.id);
      const savedId = id ?? equivalentIds[0];
      const others = equivalentIds.filter((each) => each !== savedId);
      const [first] = equivalent;
      if (first && id !== undefined && !equivalentIds.includes(id))
        return new Rejection(problem('rule.duplicate', { id: first.id, name: first.name }, 'body'));
      const current = siblings.filter((each) => each.id !== savedId && !isOver(each));
      const rejection = await this.check(rule, current.length, sql);
      if (rejection) return rejection;

      await this.lists.deleteByIds('rules', others, sql);
      if (savedId === undefined) return { id: await this.rules.create(rule, sql) };
      return (await this.rules.update(savedId, rule, sql)) ? { id: savedId } : noSuchEntry('rules', savedId);
    });
  }

  delete(id: number): Promise<null | Rejection> {
    return this.writer.deleteById('rules', id);
  }

  private async check(
    { collectionId }: RuleInput,
    siblingCount: number,
    sql: Sql,
  ): Promise<Rejection | undefined> {
    const { rulesPerCondition } = MERCHANDISING_LIMITS;
    if (siblingCount >= rulesPerCondition)
      return new Rejection(problem('rule.crowdedCondition', { max: rulesPerCondition }, 'body'));
    if (collectionId && !(await this.pages.list('collections', sql)).some(({ id }) => id === collectionId))
      return new Rejection(problem('collection.notFound', { id: collectionId }, 'collectionId'));
    return undefined;
  }
}

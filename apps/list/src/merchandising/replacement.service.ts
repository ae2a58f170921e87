import type { Replacement } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { isEqual, Mutex, sortBy, uniqBy } from 'es-toolkit';
import { joinRules, replaceInFacetSettings, replaceInRule, replaceInSearch } from './apply-replacements';
import { MerchandisingWriter } from './merchandising-writer';
import { MerchandisingRepository } from './merchandising.repository';
import { MergedIdRepository } from './merged-id.repository';
import { categoryKeyOf } from './page-keys';
import { PageRepository } from './page.repository';
import { RuleRepository } from './rule.repository';

/** Makes rules, collections, facet settings and old links follow the catalogue's merges and renames. */
@Injectable()
export class ReplacementService {
  /** Events are handled concurrently, but a merge of A into B must be applied before a later one of B into C. */
  private readonly mutex = new Mutex();

  constructor(
    private readonly rules: RuleRepository,
    private readonly pages: PageRepository,
    private readonly mergedIds: MergedIdRepository,
    private readonly lists: MerchandisingRepository,
    private readonly writer: MerchandisingWriter,
  ) {}

  /** Idempotent, since nothing names what was replaced once this has run. */
  async apply(replacements: readonly Replacement[]): Promise<void> {
    await this.mutex.acquire();
    try {
      await this.writer.write('rules', async (sql) => {
        await this.applyToRules(replacements, sql);
        await this.applyToCollections(replacements, sql);
        await this.applyToFacetSettings(replacements, sql);
        for (const { field, from, into } of replacements)
          if (field !== 'attrId' && field !== 'attrValue')
            await this.mergedIds.record(field, from, into, sql);
      });
    } finally {
      this.mutex.release();
    }
  }

  /** If two merged categories have a rule for the same period, the rules are joined, the remaining category's first. */
  private async applyToRules(replacements: readonly Replacement[], sql: Sql): Promise<void> {
    const changed = (await this.rules.list(sql)).flatMap(({ id, ...stored }) => {
      const rule = replaceInRule(stored, replacements);
      return rule === stored ? [] : { id, rule, isMoved: categoryKeyOf(rule) !== categoryKeyOf(stored) };
    });
    for (const { id, rule, isMoved } of sortBy(changed, ['isMoved'])) {
      const [existing] = isMoved ? await this.rules.findEquivalent(rule, sql) : [];
      if (existing) {
        const { id: keptId, ...kept } = existing;
        await this.lists.deleteByIds('rules', [id], sql);
        await this.rules.update(keptId, joinRules(kept, rule), sql);
      } else {
        await this.rules.update(id, rule, sql);
      }
    }
  }

  private async applyToCollections(replacements: readonly Replacement[], sql: Sql): Promise<void> {
    for (const { id, ...collection } of await this.pages.list('collections', sql)) {
      const search = replaceInSearch(collection.search, replacements);
      if (!isEqual(search, collection.search))
        await this.pages.save('collections', id, { ...collection, search }, sql);
    }
  }

  /** If two merged categories both have settings, the remaining category's come first. */
  private async applyToFacetSettings(replacements: readonly Replacement[], sql: Sql): Promise<void> {
    const all = (await this.pages.listFacetSettings(sql)).map((stored) => ({
      stored,
      settings: replaceInFacetSettings(stored, replacements),
    }));
    const byCategory = new Map(all.map(({ stored, settings }) => [categoryKeyOf(stored), settings]));
    for (const { stored, settings } of all) {
      if (isEqual(settings, stored)) continue;
      const kept = byCategory.get(categoryKeyOf(settings))?.attributes ?? [];
      const attributes = uniqBy([...kept, ...settings.attributes], ({ attrId }) => attrId);
      byCategory.set(categoryKeyOf(settings), { ...settings, attributes });
      await this.pages.saveFacetSettings({ ...stored, attributes: [] }, sql);
      await this.pages.saveFacetSettings({ ...settings, attributes }, sql);
    }
  }
}

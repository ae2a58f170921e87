import {
  Rejection,
  type AttrInfo,
  type AttrInput,
  type Merge,
  type Replacement,
  type Saved,
  type SkuId,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import type { Sql } from '@huojia/platform/mysql';
import { withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import type { ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { idsOf, type NamedRow } from '../../database/row';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { LONG_REQUEST_MS } from '../../settings';
import { CategoriesRepository } from '../categories/categories.repository';
import { noSuchCategory } from '../categories/categories.service';
import { FormerNamesRepository } from '../renames/former-names.repository';
import { UsageService } from '../usage/usage.service';
import { ValueListsService } from '../value-lists/value-lists.service';
import { AttributesRepository } from './attributes.repository';
import { planValueMerges } from './plan-value-merges';
import { ValueMergeService } from './value-merge.service';

/** Manages the attributes that shoppers filter by. An SPU's sale attributes are in `SaleAttributesService`. */
@Injectable()
export class AttributesService {
  constructor(
    private readonly requests: IdempotentRequests,
    private readonly catalogue: CatalogueWriter,
    private readonly attributes: AttributesRepository,
    private readonly categories: CategoriesRepository,
    private readonly valueLists: ValueListsService,
    private readonly valueMerges: ValueMergeService,
    private readonly formerNames: FormerNamesRepository,
    private readonly usage: UsageService,
    private readonly writeLock: WriteLockRepository,
  ) {}

  async listByCategories(first: number, second: number, third: number): Promise<AttrInfo[]> {
    const attributes = await this.attributes.findByCategories(first, second, third);
    const values = groupBy(await this.attributes.findValues(idsOf(attributes)), ({ attrId }) => attrId);
    return attributes.map((attribute) => ({ ...attribute, attrValueList: values[attribute.id] ?? [] }));
  }

  listBySku(skuId: SkuId): Promise<AttrInfo[]> {
    return this.attributes.findBySku(skuId);
  }

  listValues(attrId: number): Promise<AttrInfo['attrValueList']> {
    return this.attributes.findValues([attrId]);
  }

  /** Creates an attribute or, given its id, changes it. Merges come last, so that a rejected save makes none. */
  async save(input: AttrInput): Promise<Saved | Rejection> {
    const saved = await this.catalogue.write('edit', (sql, changes) =>
      // An edit may ask for merges, which follow in transactions of their own, and must not be repeated by a retry.
      input.id === undefined
        ? this.requests.once(sql, () => this.saveWithValues(sql, changes, input))
        : this.saveWithValues(sql, changes, input),
    );
    if (saved instanceof Rejection) return saved;
    return withDeadline(LONG_REQUEST_MS, async () => {
      for (const merge of saved.merges) {
        const rejection = await this.valueMerges.merge(merge);
        if (rejection) return rejection;
      }
      return { id: saved.id };
    });
  }

  delete(id: number): Promise<Rejection | null> {
    return this.catalogue.write('edit', async (sql) => {
      await this.writeLock.acquire(sql);
      return this.usage.deleteIfUnused(sql, 'base_attr_info', id, 'attribute');
    });
  }

  /** Returns the attribute's id, and the merges of values that the save asks for. */
  private async saveWithValues(
    sql: Sql,
    changes: ChangeSet,
    input: AttrInput,
  ): Promise<{ id: number; merges: Merge[] } | Rejection> {
    await this.writeLock.acquire(sql);
    const id = await this.saveFields(sql, changes, input);
    if (id instanceof Rejection) return id;
    if (!input.attrValueList) return { id, merges: [] };

    const stored = await this.attributes.findValues([id], sql);
    const plan = planValueMerges(
      stored.map((value) => ({ id: value.id, name: value.valueName })),
      input.attrValueList.map((value) => ({ id: value.id, name: value.valueName })),
    );
    const values = await this.valueLists.save(
      sql,
      { table: 'base_attr_value', nameColumn: 'value_name', owner: { attr_id: id } },
      plan.values,
      'attrValueList',
    );
    if (values instanceof Rejection) return values;
    await this.formerNames.recordValueNames(sql, id, values.renamed);
    changes.addMany('value', idsOf(values.renamed));
    if (values.renamed.length > 0)
      changes.replacements.push(...(await this.toReplacements(sql, id, values.renamed)));
    return { id, merges: plan.merges };
  }

  /** A name that another value has taken over is not replaced, so that a repeated event cannot swap two names back. */
  private async toReplacements(
    sql: Sql,
    attrId: number,
    former: readonly NamedRow[],
  ): Promise<Replacement[]> {
    const attrName = (await this.attributes.findById(sql, attrId))?.attrName ?? '';
    const values = await this.attributes.findValues([attrId], sql);
    const namesById = new Map(values.map(({ id, valueName }) => [id, valueName]));
    const names = new Set(namesById.values());
    return former
      .filter(({ name }) => !names.has(name))
      .map(({ id, name }) => ({
        field: 'attrValue',
        attrId,
        attrName,
        from: name,
        into: namesById.get(id) ?? name,
      }));
  }

  /** Saves the attribute's name and category, and returns its id. */
  private async saveFields(sql: Sql, changes: ChangeSet, input: AttrInput): Promise<number | Rejection> {
    const stored = input.id === undefined ? null : await this.attributes.findById(sql, input.id);
    if (input.id !== undefined && !stored)
      return new Rejection(problem('attribute.notFound', { id: input.id }, 'id'));
    const attrName = input.attrName ?? stored?.attrName;
    if (attrName === undefined) return new Rejection(problem('input.required', {}, 'attrName'));
    const categoryLevel = input.categoryLevel ?? stored?.categoryLevel ?? (input.categoryId ? 3 : 0);
    const categoryId = categoryLevel === 0 ? null : (input.categoryId ?? stored?.categoryId ?? 0);
    if (categoryId !== null && !(await this.categories.find(sql, categoryLevel, categoryId)))
      return noSuchCategory('categoryId', categoryLevel, categoryId);
    if (
      attrName === stored?.attrName &&
      categoryLevel === stored.categoryLevel &&
      categoryId === stored.categoryId
    )
      return stored.id;

    const fields = { attrName, categoryLevel, categoryId };
    const other = await this.attributes.findByFields(sql, fields);
    if (other)
      return new Rejection(problem('attribute.nameTaken', { id: other.id, name: attrName }, 'attrName'));
    if (!stored) return this.attributes.create(sql, fields);

    await this.attributes.update(sql, stored.id, fields);
    if (attrName !== stored.attrName)
      await this.formerNames.recordAttributeName(sql, stored.id, stored.attrName);
    changes.add('attribute', stored.id);
    return stored.id;
  }
}

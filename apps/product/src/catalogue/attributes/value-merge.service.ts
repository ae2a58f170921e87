import { MAX_BATCH_SKUS, Rejection, type Merge } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { FormerNamesRepository } from '../renames/former-names.repository';
import { MergedIdsRepository } from '../renames/merged-ids.repository';
import { UsageService } from '../usage/usage.service';
import { AttributesRepository } from './attributes.repository';

/**
 * Merges one value of an attribute into another, for every SKU. As with brands, each batch of SKUs is one transaction,
 * so an interrupted merge is finished by repeating the request.
 */
@Injectable()
export class ValueMergeService {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly attributes: AttributesRepository,
    private readonly formerNames: FormerNamesRepository,
    private readonly mergedIds: MergedIdsRepository,
    private readonly usage: UsageService,
    private readonly writeLock: WriteLockRepository,
  ) {}

  async merge(merge: Merge): Promise<Rejection | null> {
    if (merge.fromId === merge.intoId) return new Rejection(problem('merge.intoItself', {}, 'intoId'));
    for (;;) {
      const outcome = await this.catalogue.write('bulk', (sql, changes) =>
        this.mergeBatch(sql, changes, merge),
      );
      if (outcome !== 'unfinished') return outcome;
    }
  }

  private async mergeBatch(
    sql: Sql,
    changes: ChangeSet,
    merge: Merge,
  ): Promise<Rejection | 'unfinished' | null> {
    const { fromId, intoId } = merge;
    await this.writeLock.acquire(sql);
    const from = await this.attributes.findValue(sql, fromId);
    const into = await this.attributes.findValue(sql, intoId);
    if (!from) return new Rejection(problem('merge.valueNotFound', { id: fromId }, 'fromId'));
    if (!into) return new Rejection(problem('merge.valueNotFound', { id: intoId }, 'intoId'));
    if (from.attrId !== into.attrId)
      return new Rejection(
        problem('merge.acrossAttributes', { from: from.valueName, into: into.valueName }, 'intoId'),
      );

    const skuIds = await this.attributes.moveSkusBatch(sql, from.attrId, merge);
    changes.addMany('sku', skuIds);
    if (skuIds.length === MAX_BATCH_SKUS) return 'unfinished';
    await this.formerNames.recordMergedValue(sql, from.attrId, { id: fromId, name: from.valueName }, intoId);
    await this.mergedIds.record(sql, 'base_attr_value', fromId, intoId);
    changes.replacements.push({
      field: 'attrValue',
      attrId: from.attrId,
      attrName: (await this.attributes.findById(sql, from.attrId))?.attrName ?? '',
      from: from.valueName,
      into: into.valueName,
    });
    return this.usage.deleteIfUnused(sql, 'base_attr_value', fromId, 'attribute value');
  }
}

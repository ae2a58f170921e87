import type { CategoryLevel, Merge } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { ChangeSet } from '../../changes/change-set';
import { RowsRepository } from '../../database/rows.repository';
import type { AttributeValueEntity } from '../attributes/attribute-value.entity';
import { AttributesRepository } from '../attributes/attributes.repository';
import { MergedIdsRepository } from '../renames/merged-ids.repository';
import { MergeRepository } from './merge.repository';

/** Moves a merged category's attributes to the category that stays. */
@Injectable()
export class AttributeMerger {
  constructor(
    private readonly merges: MergeRepository,
    private readonly attributes: AttributesRepository,
    private readonly rows: RowsRepository,
    private readonly mergedIds: MergedIdsRepository,
  ) {}

  /** Attributes of the same name become one, because shoppers would otherwise see two filters for one thing. */
  async moveAttributes(sql: Sql, changes: ChangeSet, level: CategoryLevel, categories: Merge): Promise<void> {
    for (const { id, sameNameId } of await this.merges.matchAttributes(sql, level, categories)) {
      if (sameNameId === null) {
        await this.attributes.update(sql, id, { categoryId: categories.intoId });
      } else {
        await this.mergeAttribute(sql, { fromId: id, intoId: sameNameId });
        changes.replacements.push({ field: 'attrId', from: id, into: sameNameId });
      }
      changes.add('attribute', sameNameId ?? id);
    }
  }

  private async mergeAttribute(sql: Sql, attribute: Merge): Promise<void> {
    const values = await this.attributes.findValues([attribute.fromId], sql);
    const keyOf = ({ valueName }: AttributeValueEntity): { attr_id: number; value_name: string } => ({
      attr_id: attribute.intoId,
      value_name: valueName,
    });
    const idOf = await this.rows.findOrCreate(sql, 'base_attr_value', values.map(keyOf));
    await this.merges.unlinkWhereBoth(sql, attribute);
    for (const value of values) {
      const intoId = idOf(keyOf(value));
      await this.merges.replaceValueInSkus(sql, attribute, { fromId: value.id, intoId });
      await this.mergedIds.record(sql, 'base_attr_value', value.id, intoId);
    }
    await this.merges.deleteAttribute(sql, attribute.fromId);
    await this.mergedIds.record(sql, 'base_attr_info', attribute.fromId, attribute.intoId);
  }
}

import {
  MAX_BULK_SKUS,
  MAX_TAGS_PER_SKU,
  Rejection,
  tagKeyOf,
  type SkuId,
  type TagChange,
  type TagCount,
  type TagOutcome,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk, differenceBy, intersectionBy, isEqual, memoize, orderBy, unionBy, uniqBy } from 'es-toolkit';
import { MAX_EDIT_IDS } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { SkuLookupRepository } from '../skus/sku-lookup.repository';
import { fromTagsColumn } from '../skus/tags-column';
import { TagsRepository, type TaggedSku } from './tags.repository';

const SKUS_PER_TRANSACTION = 500;
const MAX_TAGS_LISTED = 10_000;
const MAX_UNKNOWN_NAMED = 5;

/** Returns a SKU's tags after the change, or undefined if they stay as they are. */
type Retag = (column: string | null) => string[] | undefined;

/**
 * A change is checked whole, and then saved in batches, so that other writes wait only briefly. If it is interrupted,
 * repeat the request to finish it.
 */
@Injectable()
export class TagsService {
  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
    private readonly tags: TagsRepository,
    private readonly lookup: SkuLookupRepository,
    private readonly rows: RowsRepository,
  ) {}

  /** Returns the most used first. Each is spelt as on the oldest SKU that has it. */
  async list(): Promise<TagCount[]> {
    const counts = new Map<string, TagCount>();
    for await (const skus of this.tags.scan()) {
      for (const { tags, isSale } of skus) {
        for (const tag of fromTagsColumn(tags)) {
          const key = tagKeyOf(tag);
          const count = counts.get(key) ?? { tag, skuCount: 0, onSaleCount: 0 };
          counts.set(key, count);
          count.skuCount += 1;
          count.onSaleCount += isSale;
        }
      }
    }
    return orderBy([...counts.values()], ['skuCount', 'tag'], ['desc', 'asc']).slice(0, MAX_TAGS_LISTED);
  }

  async change(change: TagChange): Promise<TagOutcome | Rejection> {
    const rejection = checkChange(change);
    if (rejection) return rejection;
    const retag = retagFor(change);
    const skus = change.everywhere ? await this.findAffected(retag) : await this.findNamed(change);
    if (skus instanceof Rejection) return skus;
    const affected = skus.filter(({ tags }) => retag(tags));
    const full = change.add.length > 0 && affected.find(({ tags }) => isTooMany(retag(tags)));
    if (full) {
      const params = { skuId: full.id, skuName: await this.tags.findName(full.id), max: MAX_TAGS_PER_SKU };
      return new Rejection(problem('tagChange.tooManyTags', params, 'add'));
    }

    let updated = 0;
    for (const batch of chunk(idsOf(affected), SKUS_PER_TRANSACTION))
      updated += await this.saveBatch(batch, retag, affected.length > MAX_EDIT_IDS);
    return { updated, unchanged: skus.length - updated };
  }

  /** The tags are read again under the lock, so that an edit made since the check is kept. */
  private saveBatch(skuIds: readonly SkuId[], retag: Retag, isBulk: boolean): Promise<number> {
    return this.catalogue.write(isBulk ? 'bulk' : 'edit', async (sql, changes) => {
      const changed = (await this.tags.lock(sql, skuIds)).flatMap(({ id, tags: stored }) => {
        const tags = retag(stored);
        return tags ? { id, tags } : [];
      });
      await this.tags.save(sql, changed);
      changes.addMany('sku', idsOf(changed));
      return changed.length;
    });
  }

  private async findAffected(retag: Retag): Promise<TaggedSku[]> {
    const affected: TaggedSku[] = [];
    for await (const skus of this.tags.scan()) affected.push(...skus.filter(({ tags }) => retag(tags)));
    return affected;
  }

  private async findNamed({ ids, skuCodes, spuIds }: TagChange): Promise<TaggedSku[] | Rejection> {
    const byId = await this.lookup.findBy('id', ids);
    const byCode = await this.lookup.findBy('skuCode', skuCodes);
    const bySpu = await this.lookup.findBy('spuId', spuIds);
    // A product with no SKU exists, and simply has nothing to tag.
    const withoutSkus = spuIds.filter((id) => !bySpu.has(id));
    const emptySpuIds = await this.rows.findExistingIds(this.database, 'spu_info', withoutSkus);
    const rejection =
      rejectUnknown(
        'tagChange.unknownIds',
        'ids',
        ids.filter((id) => !byId.has(id)),
      ) ??
      rejectUnknown(
        'tagChange.unknownCodes',
        'skuCodes',
        skuCodes.filter((code) => !byCode.has(code)),
      ) ??
      rejectUnknown(
        'tagChange.unknownProducts',
        'spuIds',
        withoutSkus.filter((id) => !emptySpuIds.has(id)),
      );
    if (rejection) return rejection;

    const skus = uniqBy([...byId.values(), ...byCode.values(), ...bySpu.values()].flat(), ({ id }) => id);
    return skus.length > MAX_BULK_SKUS
      ? new Rejection(problem('selection.tooManySkus', { max: MAX_BULK_SKUS }, 'body'))
      : skus;
  }
}

const isTooMany = (tags: readonly string[] = []): boolean => tags.length > MAX_TAGS_PER_SKU;

/** Many SKUs have the same tags, so each set is worked out once. */
function retagFor({ add, remove }: TagChange): Retag {
  return memoize((column: string | null) => {
    const before = fromTagsColumn(column);
    const after = unionBy(differenceBy(before, remove, tagKeyOf), add, tagKeyOf);
    return isEqual(before, after) ? undefined : after;
  });
}

function checkChange({ add, remove, ids, skuCodes, spuIds, everywhere }: TagChange): Rejection | undefined {
  if (add.length + remove.length === 0) return new Rejection(problem('tagChange.noTags', {}, 'body'));
  const [contradicted] = intersectionBy(add, remove, tagKeyOf);
  if (contradicted !== undefined)
    return new Rejection(problem('tagChange.addedAndRemoved', { tag: contradicted }, 'remove'));
  const namedCount = ids.length + skuCodes.length + spuIds.length;
  if (everywhere) {
    return add.length + namedCount > 0
      ? new Rejection(problem('tagChange.everywhereOnlyRemoves', {}, 'everywhere'))
      : undefined;
  }
  return namedCount === 0 ? new Rejection(problem('tagChange.noGoods', {}, 'body')) : undefined;
}

function rejectUnknown(
  code: `tagChange.unknown${'Ids' | 'Codes' | 'Products'}`,
  field: string,
  unknown: readonly (number | string)[],
): Rejection | undefined {
  if (unknown.length === 0) return undefined;
  const values = unknown.slice(0, MAX_UNKNOWN_NAMED);
  return new Rejection(problem(code, { values, others: unknown.length - values.length }, field));
}

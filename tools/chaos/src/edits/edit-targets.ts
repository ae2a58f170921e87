import type { SeededRandom } from '@huojia/platform/runtime';
import { groupBy } from 'es-toolkit';
import type { RawSql } from './raw-sql';

/** This is about a second's worth of edits, so that a SKU is still being edited when a delayed indexer reads it. */
const HOT_SKUS = 50;

export const NAME_COLUMNS = {
  base_trademark: 'tm_name',
  base_category1: 'name',
  base_category2: 'name',
  base_category3: 'name',
  base_attr_info: 'attr_name',
  base_attr_value: 'value_name',
  spu_sale_attr_value: 'sale_attr_value_name',
};
export type NamedTable = keyof typeof NAME_COLUMNS;
type Table = NamedTable | 'spu_info' | 'sku_info';

export interface AttributeValue {
  attrId: number;
  valueId: number;
}

/** Chooses what the next edit touches, and the values that it writes. */
export class EditTargets {
  private readonly hot: number[] = [];
  private serial = 0;

  private constructor(
    readonly random: SeededRandom,
    private readonly ids: Record<Table, number[]>,
    readonly attributes: readonly AttributeValue[][],
  ) {}

  static async load(sql: RawSql, random: SeededRandom): Promise<EditTargets> {
    const ids: Record<string, number[]> = {};
    for (const table of [...Object.keys(NAME_COLUMNS), 'spu_info', 'sku_info'])
      ids[table] = (await sql.rows<{ id: number }>(`SELECT id FROM ${table} ORDER BY id`)).map(
        ({ id }) => id,
      );
    const values = await sql.rows<AttributeValue>(
      'SELECT attr_id AS attrId, id AS valueId FROM base_attr_value ORDER BY id',
    );
    return new EditTargets(random, ids, Object.values(groupBy(values, ({ attrId }) => attrId)));
  }

  /**
   * Picks a recently edited SKU half of the time. The hot set keeps changing, because a SKU that was edited forever
   * would have each lost race repaired by its next edit.
   */
  pickSku(): number {
    if (this.hot.length > 0 && this.random.int(0, 1) === 0) return this.random.pick(this.hot);
    const id = this.pickId('sku_info');
    if (this.hot.push(id) > HOT_SKUS) this.hot.shift();
    return id;
  }

  /** Picks a page that is being edited, a likely sibling of one, or any page. Readers pass their own generator. */
  pickPage(random: SeededRandom): number {
    if (this.hot.length === 0 || random.int(0, 2) === 0) return random.pick(this.ids.sku_info);
    return random.pick(this.hot) + random.int(0, 1);
  }

  pickId(table: Table): number {
    return this.random.pick(this.ids[table]);
  }

  pickSkus(count: number): number[] {
    return this.random.sample(this.ids.sku_info, count);
  }

  addSku(skuId: number): void {
    this.ids.sku_info.push(skuId);
  }

  removeSku(skuId: number): void {
    this.ids.sku_info = this.ids.sku_info.filter((id) => id !== skuId);
  }

  /** No price or name is written twice, so a stale value cannot pass for a new one. */
  nextPrice(): number {
    return (1_000_000 + ++this.serial) / 100;
  }

  nextName(): string {
    return `新款 n${++this.serial}`;
  }

  /** Usually returns 1, so that most goods stay visible in search. */
  pickIsSale(): 0 | 1 {
    return this.random.int(0, 3) === 0 ? 0 : 1;
  }
}

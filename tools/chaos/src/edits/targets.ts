import type { SeededRandom } from '@huojia/platform/runtime';
import { groupBy } from 'es-toolkit';
import type { RawSql } from './raw-sql';

/** About a second's worth: a SKU must still be edited when a slowed refresh of it comes to read. */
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
export class Targets {
  private readonly hot: number[] = [];
  private serial = 0;

  private constructor(
    readonly random: SeededRandom,
    private readonly ids: Record<Table, number[]>,
    readonly attributes: readonly AttributeValue[][],
  ) {}

  static async load(sql: RawSql, random: SeededRandom): Promise<Targets> {
    const ids: Record<string, number[]> = {};
    for (const table of [...Object.keys(NAME_COLUMNS), 'spu_info', 'sku_info'])
      ids[table] = (await sql.rows<{ id: number }>(`SELECT id FROM ${table} ORDER BY id`)).map(
        ({ id }) => id,
      );
    const values = await sql.rows<AttributeValue>(
      'SELECT attr_id AS attrId, id AS valueId FROM base_attr_value ORDER BY id',
    );
    return new Targets(random, ids, Object.values(groupBy(values, ({ attrId }) => attrId)));
  }

  /**
   * Half the time, one of the last few. The hot set moves on, because a SKU that was edited for ever would have each
   * lost race put right by its next edit.
   */
  sku(): number {
    if (this.hot.length > 0 && this.random.int(0, 1) === 0) return this.random.pick(this.hot);
    const id = this.any('sku_info');
    if (this.hot.push(id) > HOT_SKUS) this.hot.shift();
    return id;
  }

  /** For readers, who bring random of their own: a page that is being edited, a likely sibling, or any. */
  page(random: SeededRandom): number {
    if (this.hot.length === 0 || random.int(0, 2) === 0) return random.pick(this.ids.sku_info);
    return random.pick(this.hot) + random.int(0, 1);
  }

  any(table: Table): number {
    return this.random.pick(this.ids[table]);
  }

  skus(count: number): number[] {
    return this.random.sample(this.ids.sku_info, count);
  }

  add(skuId: number): void {
    this.ids.sku_info.push(skuId);
  }

  forget(skuId: number): void {
    this.ids.sku_info = this.ids.sku_info.filter((id) => id !== skuId);
  }

  /** No price or name is written twice, so an old one cannot pass for a new one. */
  price(): number {
    return (1_000_000 + ++this.serial) / 100;
  }

  name(): string {
    return `新款 n${++this.serial}`;
  }

  /** Mostly on, so that most goods stay where search shows them. */
  shelfState(): 0 | 1 {
    return this.random.int(0, 3) === 0 ? 0 : 1;
  }
}

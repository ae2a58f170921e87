import { fromCents, Rejection, type InlineEdit, type InlineEditOutcome } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import type { Settings } from '../../settings';
import { HeldUnitsService } from '../allotments/held-units.service';
import { HistoryRepository } from '../history/history.repository';
import { describeUnconfirmedPrice } from '../prices/price-guard';
import { nextSellingState } from '../skus/shelf-state';
import { SkusRepository, type LockedSku } from '../skus/skus.repository';
import { SpusRepository } from '../spus/spus.repository';

const FIELDS = ['price', 'stock', 'barcode'] as const;

/** Saves a price, a stock or a barcode that a person has typed over the one on their screen. */
@Injectable()
export class InlineEditsService {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly skus: SkusRepository,
    private readonly spus: SpusRepository,
    private readonly heldUnits: HeldUnitsService,
    private readonly history: HistoryRepository,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  save(edit: InlineEdit): Promise<InlineEditOutcome | Rejection> {
    const { id } = edit;
    return this.catalogue.write('edit', async (sql, changes) => {
      const stored = await this.skus.lock(sql, id);
      if (!stored) return new Rejection(problem('inlineEdit.deleted', { skuId: id }, 'id'));
      const rejection = findStaleField(edit, stored) ?? this.checkPriceChange(edit, stored);
      if (rejection) return rejection;

      const fields = {
        price: edit.price,
        barcode: edit.barcode,
        stock: await this.sellableStock(sql, edit, stored),
      };
      const state = nextSellingState(stored, fields);
      if (state.onSale !== stored.onSale) await this.spus.lock(sql, stored.spuId);
      await this.skus.update(sql, id, fields, state);
      await this.history.record(sql, [{ id, before: stored, after: state }]);
      changes.addSku(stored);
      return {
        price: fromCents(state.price),
        stock: state.stock,
        barcode: edit.barcode === undefined ? stored.barcode : edit.barcode,
        isSale: state.onSale ? 1 : 0,
        awaitsPrice: state.awaitsPrice && state.price === 0,
      };
    });
  }

  private checkPriceChange(edit: InlineEdit, { skuName, price }: LockedSku): Rejection | undefined {
    if (!describeUnconfirmedPrice(price, edit, this.settings.PRICE_GUARD_FACTOR)) return undefined;
    const params = { skuName, from: fromCents(price), to: fromCents(edit.price ?? price) };
    return new Rejection(problem('inlineEdit.largePriceChange', params, 'price'));
  }

  /** A SKU's first tracked stock is a warehouse count, which includes the units that flash sales hold. */
  private async sellableStock(
    sql: Sql,
    { id, stock }: InlineEdit,
    stored: LockedSku,
  ): Promise<InlineEdit['stock']> {
    if (stored.stock !== null) return stock;
    const [sellable] = await this.heldUnits.subtractHeldUnits(sql, [{ skuId: id, stock }]);
    return sellable?.stock;
  }
}

/** A field that already has the new value is not stale, so a retry after a lost response succeeds. */
function findStaleField(edit: InlineEdit, stored: LockedSku): Rejection | undefined {
  const field = FIELDS.find((name) => {
    const expected = edit.expected[name];
    return expected !== undefined && !isSame(expected, stored[name]) && !isSame(edit[name], stored[name]);
  });
  if (!field) return undefined;
  const current = field === 'price' ? fromCents(stored.price) : stored[field];
  return new Rejection(
    problem('inlineEdit.stale', { skuName: stored.skuName, field, current }, `expected.${field}`),
  );
}

/** A request's text is trimmed, whereas plain SQL may have stored a barcode that is padded or empty. */
function isSame(sent: number | string | null | undefined, stored: number | string | null): boolean {
  return sent === (typeof stored === 'string' ? stored.trim() || null : stored);
}

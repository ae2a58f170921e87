/**
 * Most unknown columns are safe to ignore. One that takes goods off sale or changes their price is not, and its meaning
 * cannot be guessed: a status of 0 is "normal" in some systems. So the file is rejected until --map says what it is.
 */
import { problem, type ColumnEffect } from '@huojia/messages';
import type { SheetRecord } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import { excerpt, toText } from './cells';
import { columnInMap, formatColumnMap, type ColumnMap } from './column-map';
import { normalizeHeader, NOT_SELLING_PRICE } from './headers';
import { toPrice } from './numbers';
import { meansOffSale, toOnSale } from './on-sale-words';
import { isMarkedOffSale, type RowLayout } from './read-row';

const STATUS =
  /^(product|item|listing|post|sales?|商品|产品|產品|销售|宝贝)?(status|statut|stato|estado|状态|狀態|статус)$/;
const ON_SALE =
  /status|state$|a[ck]t[iy][vfw]|attiv|^ativ|enabled|visib|sichtbar|online|publi|listed|availab|sellable|forsale|^live$|актив|状态|狀態|上架|上下架|启用|啟用|在售|可售|显示|发布|公開/;
const OFF_SALE =
  /inactive|disabled|discontinued|archived|deleted|hidden|draft|withdrawn|unpublished|offline|(?<!上)下架|停售|停用|停产|禁用|删除|隐藏/;
const ABOUT_SOMETHING_ELSE = /tax|review|comment|attribute|shipping|radioactive|税|评/;
export const PRICE = /price|prix|preis|pre[cç]i?o|prezzo|prijs|cena|tarif|цена|(?<![评評])[价價]|価格/;
const REDUCED =
  /special|promo|offer|discount|reduc|clearance|^(on)?sale(?!s)|deal|angebot|sonder|aktion|rabatt|oferta|solde|促销|促銷|特价|特價|折|活动|优惠|優惠|到手|券后|秒杀/;
const DISCOUNT = /discount|reduction|rabatt|remise|descuento|折扣|优惠金额/;

interface Risk {
  effect: ColumnEffect;
  /** The --map target that reads it. */
  target: 'onSale' | 'offSale' | 'salePrice' | 'price' | 'ignore';
  isTriggeredBy(cell: string, price: number | undefined): boolean;
}

function risksOf(header: string, isPriceChosen: boolean): Risk[] {
  const name = normalizeHeader(header);
  const risks: Risk[] = [];
  if (ABOUT_SOMETHING_ELSE.test(name) && !PRICE.test(name)) return risks;

  if (OFF_SALE.test(name)) {
    risks.push({
      effect: 'withdraws',
      target: 'offSale',
      isTriggeredBy: (cell) => toOnSale(cell, false) !== true,
    });
  } else if (STATUS.test(name)) {
    risks.push({ effect: 'withdraws', target: 'onSale', isTriggeredBy: (cell) => toOnSale(cell) !== true });
  } else if (ON_SALE.test(name)) {
    const isTriggeredBy = (cell: string): boolean => toOnSale(cell) === false || /^(-1|2|none)$/i.test(cell);
    risks.push({ effect: 'withdraws', target: 'onSale', isTriggeredBy });
  } else risks.push({ effect: 'withdraws', target: 'onSale', isTriggeredBy: meansOffSale });

  if (NOT_SELLING_PRICE.test(name)) return risks;
  const isAnotherPrice = (cell: string, price: number | undefined): boolean => {
    const amount = toPrice(cell, false);
    return typeof amount === 'number' ? amount > 0 && amount !== price : /^\D{0,4}[\d.,]+\D{0,4}$/.test(cell);
  };
  if (PRICE.test(name) && REDUCED.test(name)) {
    risks.push({ effect: 'reducedPrice', target: 'salePrice', isTriggeredBy: isAnotherPrice });
  } else if (PRICE.test(name) && !isPriceChosen) {
    risks.push({
      effect: 'price',
      target: 'price',
      isTriggeredBy: isAnotherPrice,
    });
  } else if (DISCOUNT.test(name)) {
    const isTriggeredBy = (cell: string): boolean => /^-?[\d.,]+\s*[%折]?$/.test(cell) && /[1-9]/.test(cell);
    risks.push({
      effect: 'discount',
      target: 'ignore',
      isTriggeredBy,
    });
  }
  return risks;
}

/** Inspects the columns that an import would ignore, for values that suggest they affect price or availability. */
export class UnknownColumnChecker {
  private readonly watched: { index: number; risks: Risk[] }[];
  private readonly found = new Map<number, Risk & { line: number; cell: string }>();

  constructor(
    private readonly header: SheetRecord,
    private readonly layout: RowLayout,
    private readonly map: ColumnMap,
  ) {
    const { price, onSale } = layout.fields;
    // A file with neither prices nor an on-sale column, such as a stock count, cannot put anything on sale.
    const unknown = price === undefined && onSale === undefined ? [] : layout.unknown;
    const isPriceChosen = map.has('price') || price === undefined;
    this.watched = unknown.map((index) => ({
      index,
      risks: risksOf(header.cells[index] ?? '', isPriceChosen),
    }));
  }

  inspect({ line, cells }: SheetRecord): void {
    const { layout } = this;
    // The cells of an overlong row have shifted, and the row is rejected for that anyway.
    if (this.watched.length === 0 || (layout.delimiter && cells.length > layout.width)) return;
    const amount = toPrice(cells[layout.fields.price ?? -1]?.trim() ?? '', false);
    const price = typeof amount === 'number' ? amount : undefined;
    for (const { index, risks } of this.watched) {
      const cell = cells[index]?.trim();
      if (!cell || this.found.has(index)) continue;
      const triggered = risks.find((risk) => risk.isTriggeredBy(cell, price));
      if (triggered && !(triggered.effect === 'withdraws' && isMarkedOffSale(cells, layout)))
        this.found.set(index, { ...triggered, line, cell });
    }
  }

  /** Throws if any of the inspected rows might go on sale wrongly. */
  assertHarmless(): void {
    if (this.found.size === 0) return;
    const suggested = new Map(this.map);
    const columns = [...this.found].map(([index, { effect, target, line, cell }]) => {
      const name = toText(this.header.cells[index] ?? '');
      const column = columnInMap(name, index);
      if (target === 'price') suggested.set(target, '?');
      else if (target === 'ignore' || suggested.has(target)) suggested.set(`ignore:${column}`, column);
      else suggested.set(target, column);
      return { number: index + 1, header: excerpt(name), effect, line, cell: excerpt(cell) };
    });
    throw new UnreadableFileError(problem('file.riskyColumns', { columns, map: formatColumnMap(suggested) }));
  }
}

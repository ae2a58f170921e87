/**
 * The headers that a price sheet is read by. Each must match whole, because a header that only contains such a word may
 * be a difference or a fee, as 活动差价 and "Price reduction" are.
 */
import { bareHeader, matchHeader } from '../rows/headers';

const FESTIVAL = '[双雙](?:11|12|十一|十二)|618|黑五|年货节';
const OCCASION =
  '活[动動]|促[销銷]|大促|特[卖賣惠]?|[优優]惠|折[扣后後]|秒[杀殺]|到手|券[后後]|限[时時]|清[仓倉]';
const SALE_PRICES = [
  new RegExp(`^(?:${FESTIVAL}|${OCCASION})+[售单單]?[价價]格?$`),
  /^(?:(?:on|flash)?sale|special|promo(?:tion(?:al)?)?|offer|deal|discount(?:ed)?|reduced|clearance|campaign|scheduled)price$/,
  /^(?:(?:angebots|sonder|aktions)preis|prix(?:promo(?:tionnel)?|soldé|réduit)|precio(?:de)?oferta)$/,
];
const PLAIN_PRICE = /^(?:prix|preis|pre[cç]i?o|prezzo|prijs|cena|цена|価格|新价格?|newprice)$/;

export const isSalePriceHeader = (header: string): boolean =>
  SALE_PRICES.some((pattern) => pattern.test(bareHeader(header)));

/** Whether the column is what shoppers pay, provided that the sheet has no other price. */
export const isPlainPriceHeader = (header: string): boolean =>
  matchHeader(header)?.target === 'price' || PLAIN_PRICE.test(bareHeader(header));

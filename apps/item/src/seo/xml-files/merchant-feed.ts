/** The product feed for Google Merchant Center: RSS 2.0, with Google's attributes in the namespace `g`. */
import { MAX_LISTING_DESCRIPTION, type Listing } from '@huojia/contracts';
import { describeCategoryPath } from '../formats/categories';
import { toOneLine } from '../formats/escape';
import { toGtin } from '../formats/gtin';
import { fetchablePictures } from '../formats/pictures';
import { colourAndSize, descriptionOf, MAX_BRAND, MAX_TITLE } from '../formats/product-details';
import { itemPath } from '../formats/storefront-paths';
import { linkElement, textElement, toXmlTime, XML_DECLARATION } from './xml';

const MAX_PRODUCT_TYPE = 750;

/** Google's `price` is the one that the item page strikes through, if it strikes one. */
function priceElements({ price, listPrice, pricePeriod }: Listing, currency: string): string[] {
  const money = (amount: number): string => `${amount.toFixed(2)} ${currency}`;
  if (listPrice === null) return [textElement('g:price', money(price))];
  return [
    textElement('g:price', money(listPrice)),
    textElement('g:sale_price', money(price)),
    textElement(
      'g:sale_price_effective_date',
      pricePeriod && `${toXmlTime(pricePeriod.startTime)}/${toXmlTime(pricePeriod.endTime)}`,
    ),
  ];
}

function feedItem(listing: Listing, currency: string): string {
  const gtin = toGtin(listing.barcode);
  const { color, size } = colourAndSize(listing);
  const productType = describeCategoryPath(listing.categoryNames.map((name) => ({ name })));
  const elements = [
    // The merchant's own code would not do, because it may be missing, repeated or changed.
    textElement('g:id', String(listing.id)),
    textElement('title', toOneLine(listing.title, MAX_TITLE)),
    textElement('description', descriptionOf(listing, MAX_LISTING_DESCRIPTION)),
    linkElement('link', itemPath(listing.id)),
    ...fetchablePictures(listing.pictures).map((picture, index) =>
      linkElement(index === 0 ? 'g:image_link' : 'g:additional_image_link', picture),
    ),
    textElement('g:availability', listing.inStock ? 'in_stock' : 'out_of_stock'),
    ...priceElements(listing, currency),
    textElement('g:brand', toOneLine(listing.brand ?? '', MAX_BRAND)),
    gtin ? textElement('g:gtin', gtin) : textElement('g:identifier_exists', 'no'),
    textElement('g:item_group_id', listing.saleValues.length > 0 ? listing.spuId : undefined),
    textElement('g:product_type', toOneLine(productType, MAX_PRODUCT_TYPE)),
    textElement('g:color', color),
    textElement('g:size', size),
  ];
  return `<item>${elements.join('')}</item>\n`;
}

export async function* merchantFeed(
  pages: AsyncIterable<Listing[]>,
  shop: { name: string; currency: string },
): AsyncGenerator<string> {
  yield `${XML_DECLARATION}<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0">\n<channel>\n`;
  yield `${textElement('title', shop.name)}${linkElement('link', '/')}${textElement('description', shop.name)}\n`;
  for await (const page of pages) yield page.map((listing) => feedItem(listing, shop.currency)).join('');
  yield '</channel>\n</rss>\n';
}

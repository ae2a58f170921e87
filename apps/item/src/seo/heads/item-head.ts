import { MAX_LISTING_DESCRIPTION, type ItemPage, type NamedValue } from '@huojia/contracts';
import { describeCategoryPath, withoutRepeats, type NamedCategory } from '../formats/categories';
import { toOneLine } from '../formats/escape';
import { toGtin } from '../formats/gtin';
import { fetchablePictures } from '../formats/pictures';
import { colourAndSize, descriptionOf, MAX_BRAND, MAX_TITLE } from '../formats/product-details';
import { itemPath } from '../formats/storefront-paths';
import { absoluteUrl, breadcrumbList, categoryBreadcrumbs, type PageHead, type Shop } from './page-head';

function categoriesOf({ categoryView: view }: ItemPage): NamedCategory[] {
  if (!view) return [];
  return ([1, 2, 3] as const).map((level) => ({
    level,
    id: view[`category${level}Id`],
    name: view[`category${level}Name`],
  }));
}

function saleValuesOf({ spuSaleAttrList }: ItemPage): NamedValue[] {
  return spuSaleAttrList.flatMap(({ saleAttrName, spuSaleAttrValueList }) =>
    spuSaleAttrValueList
      .filter(({ isChecked }) => isChecked === '1')
      .map(({ saleAttrValueName }) => ({ name: saleAttrName, value: saleAttrValueName })),
  );
}

const isInStock = ({ skuInfo: { stock } }: ItemPage): boolean => stock === null || stock > 0;

function offerOf(shop: Shop, page: ItemPage): object {
  return {
    '@type': 'Offer',
    url: absoluteUrl(shop, itemPath(page.skuInfo.id)),
    price: page.price,
    priceCurrency: shop.currency,
    priceValidUntil: page.priceEndTime ?? undefined,
    priceSpecification: page.listPrice
      ? {
          '@type': 'UnitPriceSpecification',
          priceType: 'https://schema.org/StrikethroughPrice',
          price: page.listPrice,
          priceCurrency: shop.currency,
        }
      : undefined,
    availability: `https://schema.org/${isInStock(page) ? 'InStock' : 'OutOfStock'}`,
  };
}

/**
 * Each variant is its own canonical page, since it has its own price and stock, and Merchant Center checks them against
 * the feed. The product's id groups the variants, and both ids are those of the feed.
 */
export function itemHead(shop: Shop, page: ItemPage, brand: string | undefined): PageHead {
  const { id, spuId, skuName, skuDesc, skuDefaultImg, skuImageList, barcode } = page.skuInfo;
  const sku = {
    title: skuName,
    description: skuDesc,
    saleValues: saleValuesOf(page),
    attributes: page.skuAttrList.map(({ attrName, attrValue }) => ({ name: attrName, value: attrValue })),
  };
  const path = itemPath(id);
  const description = descriptionOf(sku, MAX_LISTING_DESCRIPTION);
  const pictures = fetchablePictures([skuDefaultImg, ...skuImageList.map(({ imgUrl }) => imgUrl)]);
  const categories = withoutRepeats(categoriesOf(page));
  const product = {
    '@type': 'Product',
    name: toOneLine(skuName, MAX_TITLE),
    description,
    url: absoluteUrl(shop, path),
    image: pictures.length > 0 ? pictures.map((picture) => absoluteUrl(shop, picture)) : undefined,
    sku: String(id),
    inProductGroupWithID: sku.saleValues.length > 0 ? String(spuId) : undefined,
    gtin: toGtin(barcode),
    brand: brand && { '@type': 'Brand', name: toOneLine(brand, MAX_BRAND) },
    category: describeCategoryPath(categories) || undefined,
    ...colourAndSize(sku),
    offers: offerOf(shop, page),
  };
  return {
    title: skuName,
    description,
    path,
    picture: pictures[0],
    openGraph: {
      'og:type': 'product',
      'product:price:amount': page.price.toFixed(2),
      'product:price:currency': shop.currency,
      'product:availability': isInStock(page) ? 'in stock' : 'out of stock',
    },
    structuredData: [
      product,
      breadcrumbList(shop, [...categoryBreadcrumbs(shop, categories), { name: skuName, path }]),
    ],
  };
}

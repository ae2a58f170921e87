import type { ProductVariant, Sku } from '@huojia/contracts';
import { compact, intersection, isEqual, range, union, uniq } from 'es-toolkit';
import { urlsOf } from './product-rows';

type VariantPictures = Pick<ProductVariant, 'pictures' | 'showsGallery'>;

const ownUrlsOf = (sku: Sku): string[] => uniq(compact([sku.skuDefaultImg, ...urlsOf(sku.skuImageList)]));

/**
 * Splits what each SKU shows into the product's gallery and the SKU's own pictures. A SKU whose colour has a picture
 * stores that and a copy of the gallery, as gmall's do, so that exports and other readers need no further rule.
 */
export function splitPictures(
  storedGallery: string[],
  skus: readonly Sku[],
): { gallery: string[]; picturesOf: (sku: Sku) => VariantPictures } {
  const [first = [], ...others] = skus.map(ownUrlsOf);
  const gallery =
    storedGallery.length > 0
      ? storedGallery
      : others.reduce((shared, urls) => intersection(shared, urls), first);
  // Where SKUs differ, a SKU's first picture is its own even if the gallery starts with it too.
  const fewest = others.every((urls) => isEqual(urls, first)) ? 0 : 1;

  function picturesOf(sku: Sku): VariantPictures {
    const urls = ownUrlsOf(sku);
    if (urls.length === 0) return { pictures: [], showsGallery: true };
    const count = range(fewest, urls.length + 1).find((each) =>
      isEqual(union(urls.slice(0, each), gallery), urls),
    );
    return { pictures: urls.slice(0, count), showsGallery: count !== undefined };
  }
  return { gallery, picturesOf };
}

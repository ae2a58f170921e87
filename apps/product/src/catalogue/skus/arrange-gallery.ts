import type { SkuFields } from '@huojia/contracts';

export interface Picture {
  imgName: string | null;
  imgUrl: string;
  spuImgId: number | null;
}

export interface Gallery {
  defaultUrl: string | null;
  pictures: Picture[];
}

/** Returns a SKU's gallery after a save, which may send the default picture, the list or both. The list always has the default. */
export function arrangeGallery(
  stored: Gallery,
  { skuDefaultImg, skuImageList }: Pick<SkuFields, 'skuDefaultImg' | 'skuImageList'>,
): Gallery {
  const contains = (pictures: readonly Picture[], url: string | null): boolean =>
    pictures.some(({ imgUrl }) => imgUrl === url);

  // A default picture sent without a list replaces the old default, unless it is one of the stored pictures.
  const replacesDefault = skuDefaultImg !== undefined && !contains(stored.pictures, skuDefaultImg);
  const pictures =
    skuImageList?.map(({ imgName, imgUrl, spuImgId }) => ({
      imgName: imgName ?? null,
      imgUrl,
      spuImgId: spuImgId ?? null,
    })) ?? stored.pictures.filter(({ imgUrl }) => !replacesDefault || imgUrl !== stored.defaultUrl);

  const defaultUrl =
    skuDefaultImg ??
    skuImageList?.find(({ isDefault }) => isDefault)?.imgUrl ??
    (contains(pictures, stored.defaultUrl) ? stored.defaultUrl : pictures[0]?.imgUrl) ??
    null;
  if (defaultUrl === null || contains(pictures, defaultUrl)) return { defaultUrl, pictures };
  return { defaultUrl, pictures: [{ imgName: null, imgUrl: defaultUrl, spuImgId: null }, ...pictures] };
}

/** Returns a gallery's URLs with the default picture among them, since plain SQL may have left it out. */
export function includingDefault(defaultUrl: string | null, urls: string[]): string[] {
  return defaultUrl === null || urls.includes(defaultUrl) ? urls : [defaultUrl, ...urls];
}

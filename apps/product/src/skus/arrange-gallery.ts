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

export const EMPTY_GALLERY: Gallery = { defaultUrl: null, pictures: [] };

/** Clients send the default picture, the list or both. The default always ends up in the list. */
export function arrangeGallery(
  stored: Gallery,
  { skuDefaultImg, skuImageList }: Pick<SkuFields, 'skuDefaultImg' | 'skuImageList'>,
): Gallery {
  const holds = (pictures: readonly Picture[], url: string | null): boolean =>
    pictures.some(({ imgUrl }) => imgUrl === url);

  // A default sent alone takes the old one's place, unless it only picks another of the stored pictures.
  const replacesDefault = skuDefaultImg !== undefined && !holds(stored.pictures, skuDefaultImg);
  const pictures =
    skuImageList?.map(({ imgName, imgUrl, spuImgId }) => ({
      imgName: imgName ?? null,
      imgUrl,
      spuImgId: spuImgId ?? null,
    })) ?? stored.pictures.filter(({ imgUrl }) => !replacesDefault || imgUrl !== stored.defaultUrl);

  const defaultUrl =
    skuDefaultImg ??
    skuImageList?.find(({ isDefault }) => isDefault)?.imgUrl ??
    (holds(pictures, stored.defaultUrl) ? stored.defaultUrl : pictures[0]?.imgUrl) ??
    null;
  if (defaultUrl === null || holds(pictures, defaultUrl)) return { defaultUrl, pictures };
  return { defaultUrl, pictures: [{ imgName: null, imgUrl: defaultUrl, spuImgId: null }, ...pictures] };
}

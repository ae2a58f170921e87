import type { PictureInput, SaleAttrInput, Spu, SpuPicture } from '@huojia/contracts';
import { draftOfValues, valuesIn, type ValuesDraft } from '../forms/values-draft';

export interface SaleAttributeDraft {
  /** Absent for a new one, which goes by its name. */
  baseSaleAttrId?: number;
  name: string;
  values: ValuesDraft;
}

/** An id of 0 is none. */
export interface SpuDraft {
  spuName: string;
  description: string;
  category3Id: number;
  tmId: number;
  spuImageList: PictureInput[];
  spuPosterList: PictureInput[];
  saleAttributes: SaleAttributeDraft[];
}

type SpuBody = Omit<SpuDraft, 'tmId' | 'saleAttributes'> & {
  tmId: number | '';
  spuSaleAttrList: SaleAttrInput[];
};

const draftOfPictures = (pictures: readonly SpuPicture[]): PictureInput[] =>
  pictures.map(({ imgName, imgUrl }) => ({ imgName: imgName ?? undefined, imgUrl }));

export function draftOfSpu(spu: Spu | null, usualCategory: number): SpuDraft {
  return {
    spuName: spu?.spuName ?? '',
    description: spu?.description ?? '',
    category3Id: spu?.category3Id ?? usualCategory,
    tmId: spu?.tmId ?? 0,
    spuImageList: draftOfPictures(spu?.spuImageList ?? []),
    spuPosterList: draftOfPictures(spu?.spuPosterList ?? []),
    saleAttributes: (spu?.spuSaleAttrList ?? []).map(
      ({ baseSaleAttrId, saleAttrName, spuSaleAttrValueList }) => ({
        baseSaleAttrId,
        name: saleAttrName,
        values: draftOfValues(
          spuSaleAttrValueList.map(({ id, saleAttrValueName }) => ({ id, name: saleAttrValueName })),
        ),
      }),
    ),
  };
}

export function bodyOfSpu({ tmId, saleAttributes, ...fields }: SpuDraft): SpuBody {
  return {
    ...fields,
    tmId: tmId || '',
    spuSaleAttrList: saleAttributes.map(({ baseSaleAttrId, name, values }) => ({
      baseSaleAttrId,
      saleAttrName: name,
      spuSaleAttrValueList: valuesIn(values).map((value) => ({
        id: value.id,
        saleAttrValueName: value.name,
      })),
    })),
  };
}

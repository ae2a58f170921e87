import type { PictureInput, SaleAttrInput, Spu, SpuPicture } from '@huojia/contracts';
import { fromValuesDraft, toValuesDraft, type ValuesDraft } from '../attribute-values/values-draft';

export interface SaleAttributeDraft {
  /** Absent for a new sale attribute, which the server looks up by name. */
  baseSaleAttrId?: number;
  name: string;
  values: ValuesDraft;
}

/** The state of the SPU form. An id of 0 means that nothing is selected. */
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

const toPictureInputs = (pictures: readonly SpuPicture[]): PictureInput[] =>
  pictures.map(({ imgName, imgUrl }) => ({ imgName: imgName ?? undefined, imgUrl }));

export function toSpuDraft(spu: Spu | null, defaultCategoryId: number): SpuDraft {
  return {
    spuName: spu?.spuName ?? '',
    description: spu?.description ?? '',
    category3Id: spu?.category3Id ?? defaultCategoryId,
    tmId: spu?.tmId ?? 0,
    spuImageList: toPictureInputs(spu?.spuImageList ?? []),
    spuPosterList: toPictureInputs(spu?.spuPosterList ?? []),
    saleAttributes: (spu?.spuSaleAttrList ?? []).map(
      ({ baseSaleAttrId, saleAttrName, spuSaleAttrValueList }) => ({
        baseSaleAttrId,
        name: saleAttrName,
        values: toValuesDraft(
          spuSaleAttrValueList.map(({ id, saleAttrValueName }) => ({ id, name: saleAttrValueName })),
        ),
      }),
    ),
  };
}

export function toSpuBody({ tmId, saleAttributes, ...fields }: SpuDraft): SpuBody {
  return {
    ...fields,
    // An empty string clears the brand. The server would treat null or an absent field as "unchanged".
    tmId: tmId || '',
    spuSaleAttrList: saleAttributes.map(({ baseSaleAttrId, name, values }) => ({
      baseSaleAttrId,
      saleAttrName: name,
      spuSaleAttrValueList: fromValuesDraft(values).map((value) => ({
        id: value.id,
        saleAttrValueName: value.name,
      })),
    })),
  };
}

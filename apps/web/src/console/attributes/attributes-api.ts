import type { AttrInfo } from '@huojia/contracts';
import type { SelectOption } from '../forms/select-option';
import { staffRequest } from '../session/session';

/**
 * Fetches the attributes that apply to a category, given its path of ids. An empty path fetches the shop-wide
 * attributes.
 */
export function fetchAttributes(
  [category1Id = 0, category2Id = 0, category3Id = 0]: readonly number[],
  signal?: AbortSignal,
): Promise<AttrInfo[]> {
  return staffRequest(`product/attrInfoList/${category1Id}/${category2Id}/${category3Id}`, { signal });
}

export function toOptions(values: AttrInfo['attrValueList']): SelectOption[] {
  return values.map(({ id, valueName }) => ({ id, name: valueName }));
}

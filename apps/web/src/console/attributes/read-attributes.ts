import type { AttrInfo } from '@huojia/contracts';
import type { Choice } from '../forms/choice';
import { staffCall } from '../session/session';

/** Those that apply to the category with these ids, from the top down. With none, those of the whole shop. */
export function readAttributes(
  [first = 0, second = 0, third = 0]: readonly number[],
  signal: AbortSignal,
): Promise<AttrInfo[]> {
  return staffCall(`product/attrInfoList/${first}/${second}/${third}`, { signal });
}

export function asChoices(values: AttrInfo['attrValueList']): Choice[] {
  return values.map(({ id, valueName }) => ({ id, name: valueName }));
}

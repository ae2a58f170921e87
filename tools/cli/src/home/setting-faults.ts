/** Turns the issues of the settings' schema into the catalogue's faults. */
import type { z } from 'zod';
import type { SettingFault } from './bad-setting';

export const SKU_PLACEHOLDERS = ['variantId', 'skuCode', 'barcode', 'skuId'];
export const CART_PLACEHOLDERS = [...SKU_PLACEHOLDERS, 'quantity', 'queryId', 'userTempId'];
export const CART_PAGE_PLACEHOLDERS = ['userTempId'];

const TEMPLATES: Partial<Record<string, { placeholders: string[]; required?: string[] }>> = {
  CART_URL: { placeholders: CART_PLACEHOLDERS },
  CART_PAGE_URL: { placeholders: CART_PAGE_PLACEHOLDERS },
  PAYMENT_URL: { placeholders: ['reference', 'orderId'], required: ['reference'] },
};

const MARK = 'expected:';

type WithoutDetails<Fault> = Fault extends SettingFault
  ? keyof Fault extends 'kind' | 'setting'
    ? Fault['kind']
    : never
  : never;

/** Gives a check of the schema its fault. */
export const expected = (kind: WithoutDetails<SettingFault>): string => MARK + kind;

export function faultOf(issue: z.core.$ZodIssue): SettingFault {
  const setting = issue.path.join('.');
  const detail = issue.message;
  if (detail.startsWith(MARK))
    return { setting, kind: detail.slice(MARK.length) as WithoutDetails<SettingFault> };
  const template = TEMPLATES[setting];
  if (template) {
    const inBraces = (names: string[] = []): string[] => names.map((name) => `{${name}}`);
    return {
      setting,
      kind: 'urlTemplate',
      placeholders: inBraces(template.placeholders),
      required: inBraces(template.required),
      detail,
    };
  }
  if (issue.code === 'too_small') return { setting, kind: 'tooSmall', limit: Number(issue.minimum), detail };
  if (issue.code === 'too_big')
    return {
      setting,
      kind: issue.origin === 'string' ? 'tooLong' : 'tooLarge',
      limit: Number(issue.maximum),
      detail,
    };
  // Every value is text, so only a number can have the wrong type. URLs are the one format with no fault of its own.
  return { setting, kind: issue.code === 'invalid_type' ? 'notWhole' : 'notUrl', detail };
}

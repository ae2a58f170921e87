import { z } from 'zod';
import { PLACEHOLDER, placeholdersOf } from './url-template';

/**
 * A path or an http(s) address with `{name}` placeholders. They may stand only after the host, so that no value can
 * choose where a shopper is sent.
 */
export function urlTemplate(names: readonly string[]): z.ZodType<string, string> {
  const known = names.map((name) => `{${name}}`).join(', ');
  return z
    .string()
    .regex(
      /^(?:https?:\/\/[^/?#{}\s\\]+(?:[/?#]|$)|\/(?![/\\{]))[^\s\\]*$/i,
      'must be a path or an http(s) address with no spaces, and with placeholders only after the host',
    )
    .refine(
      (template) =>
        placeholdersOf(template).every((name) => names.includes(name)) &&
        !/[{}]/.test(template.replace(PLACEHOLDER, '')),
      `may hold only these placeholders: ${known}`,
    );
}

export const paymentUrlTemplate: z.ZodType<string, string> = urlTemplate(['reference', 'orderId']).refine(
  (template) => placeholdersOf(template).includes('reference'),
  'must hold {reference}',
);

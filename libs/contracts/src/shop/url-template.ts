import { z } from 'zod';

const PLACEHOLDER = /\{([^{}]*)\}/g;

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

export function placeholdersOf(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name = '']) => name);
}

/** Percent-encodes each value. Returns undefined if the template needs a value that is missing. */
export function expandUrlTemplate(
  template: string,
  values: Readonly<Record<string, string | number | null | undefined>>,
): string | undefined {
  const textOf = (name: string): string => String(values[name] ?? '');
  if (placeholdersOf(template).some((name) => textOf(name) === '')) return undefined;
  return template.replace(PLACEHOLDER, (_, name: string) => encodeURIComponent(textOf(name)));
}

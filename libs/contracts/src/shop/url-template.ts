export const PLACEHOLDER = /\{([^{}]*)\}/g;

export function placeholdersOf(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name = '']) => name);
}

/**
 * Percent-encodes each value. Returns undefined if the template needs a value that is missing.
 * @param optionalNames the placeholders that are left empty if they have no value
 */
export function expandUrlTemplate(
  template: string,
  values: Readonly<Record<string, string | number | null | undefined>>,
  optionalNames: readonly string[] = [],
): string | undefined {
  const textOf = (name: string): string => String(values[name] ?? '');
  const isMissing = (name: string): boolean => textOf(name) === '' && !optionalNames.includes(name);
  if (placeholdersOf(template).some(isMissing)) return undefined;
  return template.replace(PLACEHOLDER, (_, name: string) => encodeURIComponent(textOf(name)));
}

export const PLACEHOLDER = /\{([^{}]*)\}/g;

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

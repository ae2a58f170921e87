import type { NamedValue } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { toOneLine } from './escape';

/** Google's limits, in characters. */
export const MAX_TITLE = 150;
export const MAX_BRAND = 70;
const MAX_VALUE = 100;
const MAX_VALUES = 3;

/** Only whole names match, since a "screen size" is not a size to choose. */
const COLOUR = /^(colou?r|couleur|farbe|(机身|機身)?[颜顏]色(分[类類])?)$/i;
const SIZE = /^(size|taille|größe|尺[码碼寸])$/i;

interface Described {
  title: string;
  description: string | null;
  saleValues: readonly NamedValue[];
  attributes: readonly NamedValue[];
}

function findValue(pattern: RegExp, { saleValues, attributes }: Described): string | undefined {
  const matching = [saleValues, attributes]
    .map((values) => values.filter(({ name }) => pattern.test(name.trim())))
    .find((values) => values.length > 0);
  const names = uniq(matching?.map(({ value }) => value) ?? []).slice(0, MAX_VALUES);
  return toOneLine(names.join('/'), MAX_VALUE) || undefined;
}

export function colourAndSize(sku: Described): { color?: string; size?: string } {
  return { color: findValue(COLOUR, sku), size: findValue(SIZE, sku) };
}

/** Google requires a description, so a SKU that has none is described by its title and attributes. */
export function descriptionOf({ title, description, attributes }: Described, maxLength: number): string {
  return (
    toOneLine(description ?? '', maxLength) ||
    toOneLine([title, ...attributes.map(({ name, value }) => `${name}: ${value}`)].join('; '), maxLength)
  );
}

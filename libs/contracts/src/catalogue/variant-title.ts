/** How a variant's title follows its product's name and its own values. The server and the console share it. */
import type { Product, ProductVariant } from './product';

const MAX_LENGTH = 255;

interface TitleParts {
  name: string;
  values: readonly string[];
}

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

const shorten = (title: string): string =>
  Array.from(title.replace(/ {2,}/g, ' ')).slice(0, MAX_LENGTH).join('').trim();

const defaultTitle = ({ name, values }: TitleParts): string =>
  shorten([name, ...values].filter(Boolean).join(' '));

/** Whether a new name for the product would show in this title. */
export function includesName(title: string, name: string): boolean {
  const words = wordsOf(title);
  return title.includes(name) || wordsOf(name).every((word) => words.includes(word));
}

interface TitledVariant {
  product: Pick<Product, 'name' | 'options'>;
  variant: Pick<ProductVariant, 'title' | 'values'>;
}

/** Returns the title that a variant is saved with: a newly typed one, the default, or the stored one brought up to date. */
export function titleAfterEdit({ product, variant }: TitledVariant, before?: TitledVariant): string {
  if (variant.title.trim() === '') return defaultTitle({ name: product.name, values: variant.values });
  if (variant.title !== before?.variant.title) return variant.title;
  const oldIds = before.product.options.map(({ id }) => id);
  const ofOldOptions = oldIds.map(
    (id) => variant.values[product.options.findIndex((option) => option.id === id)] ?? '',
  );
  const ofNewOptions = variant.values.filter((_, index) => !oldIds.includes(product.options[index]?.id));
  return followTitle(
    variant.title,
    { name: before.product.name, values: [...before.variant.values, ...ofNewOptions.map(() => '')] },
    { name: product.name, values: [...ofOldOptions, ...ofNewOptions] },
  );
}

/**
 * Applies a new name and new values to a title, and keeps whatever else it says.
 * @param before its `values` are in the order of `after`'s, with "" on the side that lacks an option
 */
export function followTitle(title: string, before: TitleParts, after: TitleParts): string {
  const renamed = after.values.flatMap((value, index) =>
    value === before.values[index] ? [] : { from: before.values[index] ?? '', to: value },
  );
  if (before.name === after.name && renamed.length === 0) return title;
  if (title === defaultTitle(before)) return defaultTitle(after);

  // The name is kept apart, so that a value which is also a part of the name is not replaced there.
  const { head, tail, hasName } = splitAtName(title, before.name);
  const replace = (text: string): string =>
    text.replace(/\S+/g, (word) => {
      // One character is too often a part of another word.
      const value =
        renamed.find(({ from }) => from === word) ??
        renamed.find(
          ({ from, to }) => /^\P{ASCII}{2,}$/u.test(from) && word.includes(from) && !word.includes(to),
        );
      return value ? word.replace(value.from, () => value.to) : word;
    });
  const followed = replace(head) + (hasName ? after.name : '') + replace(tail);
  const added = renamed.filter(({ from, to }) => from === '' && !followed.includes(to)).map(({ to }) => to);
  return shorten([followed, ...added].join(' '));
}

function splitAtName(title: string, name: string): { head: string; tail: string; hasName: boolean } {
  const start = title.indexOf(name);
  if (start >= 0)
    return { head: title.slice(0, start), tail: title.slice(start + name.length), hasName: true };
  if (!includesName(title, name)) return { head: title, tail: '', hasName: false };
  // The name's words are scattered through the title, so the others move behind them.
  const nameWords = wordsOf(name);
  const others = wordsOf(title).filter((word) => !nameWords.includes(word));
  return { head: '', tail: others.map((word) => ` ${word}`).join(''), hasName: true };
}

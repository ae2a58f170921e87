/** How a keyword that staff type matches a SKU's title and the merchant's own codes. */
import { uniq } from 'es-toolkit';

/** A part of a WHERE clause. */
export interface Condition {
  text: string;
  values: unknown[];
}

const CONTAINS_WORD = "LOCATE(LOWER(?), LOWER(CONCAT_WS(' ', sku_name, sku_code))) > 0";
/** An ISBN is often stored with its hyphens, which a scanner does not type. */
const STARTS_BARCODE = "LOCATE(LOWER(?), LOWER(REPLACE(barcode, '-', ''))) = 1";
/** A shorter number, such as the 6 of "iPhone 6", starts the barcodes of a whole country. */
const MIN_BARCODE_PREFIX = 5;

export function joinConditions(operator: 'AND' | 'OR', conditions: readonly Condition[]): Condition {
  return {
    text: `(${conditions.map(({ text }) => text).join(` ${operator} `)})`,
    values: conditions.flatMap(({ values }) => values),
  };
}

export const isIn = (column: string, values: readonly unknown[]): Condition =>
  values.length === 0 ? { text: 'FALSE', values: [] } : { text: `${column} IN (?)`, values: [values] };

const wordsOf = (keyword: string): string[] => uniq(keyword.split(/\s+/));

/** Codes are compared by their bytes, so that an index finds them. An input method may type them in full width. */
function spellingsOf(code: string): string[] {
  const narrow = code.normalize('NFKC');
  return uniq([code, narrow, narrow.toUpperCase(), narrow.toLowerCase()]);
}

/** Every text that `keywordCondition` may take for a whole code. */
export const possibleCodesIn = (keyword: string): string[] =>
  uniq([keyword, ...wordsOf(keyword)].flatMap(spellingsOf));

/**
 * Builds the condition for a table with the columns `sku_name`, `sku_code`, `barcode` and `variant_id`.
 * @param hasProductCode the condition that a row's product has one of these codes
 */
export function keywordCondition(keyword: string, hasProductCode: (codes: string[]) => Condition): Condition {
  const hasCode = (code: string): Condition[] => {
    const codes = spellingsOf(code);
    return [
      ...['sku_code', 'barcode', 'variant_id'].map((column) => isIn(column, codes)),
      hasProductCode(codes),
    ];
  };
  const hasWord = (word: string): Condition => {
    const prefix = word.normalize('NFKC').replaceAll('-', '');
    return joinConditions('OR', [
      { text: CONTAINS_WORD, values: [word] },
      ...(prefix.length < MIN_BARCODE_PREFIX ? [] : [{ text: STARTS_BARCODE, values: [prefix] }]),
      ...hasCode(word),
    ]);
  };
  const words = wordsOf(keyword);
  const hasEveryWord = joinConditions('AND', words.map(hasWord));
  // A code may itself hold a space.
  return words.length === 1 ? hasEveryWord : joinConditions('OR', [hasEveryWord, ...hasCode(keyword)]);
}

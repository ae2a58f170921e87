import { Converter } from 'opencc-js/t2cn';

// Hong Kong's tables hold the standard Traditional forms too. Taiwan's would turn Simplified 么 into 幺.
const toSimplified = Converter({ from: 'hk', to: 'cn' });
const folded = new Map<string, string>();
const MAX_REMEMBERED = 50_000;

/** Accents, variation selectors, soft hyphens and zero-width characters. */
const UNSEEN = /[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu;
/** Compatibility folding would spell these out and glue the letters to the name before them. */
const TRADE_SIGNS = '™℠';

/**
 * One width, one case, Simplified script. A character folds alike whatever stands beside it, so any piece of a title
 * folds as it does inside the title.
 */
export function foldCharacter(character: string): string {
  let result = folded.get(character);
  if (result === undefined) {
    result = TRADE_SIGNS.includes(character)
      ? ' '
      : toSimplified(character.normalize('NFKD').toLowerCase().replace(UNSEEN, '').normalize('NFC'));
    if (folded.size < MAX_REMEMBERED) folded.set(character, result);
  }
  return result;
}

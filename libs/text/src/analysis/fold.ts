import { Converter } from 'opencc-js/t2cn';

// Hong Kong's tables hold the standard Traditional forms too. Taiwan's would turn Simplified 么 into 幺.
const toSimplified = Converter({ from: 'hk', to: 'cn' });
/** By code point, up to the end of the rare Han characters' planes. An array is several times as quick as a map. */
const folded = new Array<string | undefined>(0x40000);

/** Accents, variation selectors, soft hyphens and zero-width characters. */
const UNSEEN = /[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu;
/** Compatibility folding would spell these out and glue the letters to the name before them. */
const TRADE_SIGNS = '™℠';

/**
 * One width, one case, Simplified script. A character folds alike whatever stands beside it, so any piece of a title
 * folds as it does inside the title.
 */
export function foldCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  let result = folded[code];
  if (result === undefined) {
    result = TRADE_SIGNS.includes(character)
      ? ' '
      : toSimplified(character.normalize('NFKD').toLowerCase().replace(UNSEEN, '').normalize('NFC'));
    if (code < folded.length) folded[code] = result;
  }
  return result;
}

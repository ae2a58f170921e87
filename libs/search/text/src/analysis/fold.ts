import { Converter } from 'opencc-js/t2cn';

// Hong Kong's tables hold the standard Traditional forms too. Taiwan's would turn Simplified 么 into 幺.
const toSimplified = Converter({ from: 'hk', to: 'cn' });
/** By code point, up to the end of the rare Han characters' planes. An array is several times as quick as a map. */
const foldings = new Array<string | undefined>(0x40000);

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
  let result = foldings[code];
  if (result === undefined) {
    result = TRADE_SIGNS.includes(character)
      ? ' '
      : toSimplified(character.normalize('NFKD').toLowerCase().replace(UNSEEN, '').normalize('NFC'));
    if (code < foldings.length) foldings[code] = result;
  }
  return result;
}

export interface FoldedText {
  folded: string;
  /** Where a stretch of the folded text starts, and ends, in the original. */
  startOf: (place: number) => number;
  endOf: (place: number) => number;
}

export function foldText(original: string): FoldedText {
  let folded = '';
  /** For each place in the folded text, and for its end, the place in the original. */
  const origins: number[] = [];
  let offset = 0;
  for (const character of original) {
    folded += foldCharacter(character);
    while (origins.length < folded.length) origins.push(offset);
    offset += character.length;
  }
  origins.push(offset);
  // One character may fold to several units, as ㎡ does. Each of them then covers all of it.
  const endOf = (place: number): number => {
    let next = place;
    while (next < folded.length && origins[next] === origins[place - 1]) next += 1;
    return origins[next] ?? offset;
  };
  return { folded, startOf: (place) => origins[place] ?? 0, endOf };
}

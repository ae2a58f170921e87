/** The smallest thing that is matched: one Han character, or a whole run of letters or of digits. */
export interface Unit {
  /** Folded: one width, one case, no accents. */
  text: string;
  kind: 'han' | 'letters' | 'digits';
  /** Where it stands in the original text. */
  start: number;
  end: number;
  /** Whether a space or punctuation comes before it. */
  spaced: boolean;
}

const UNIT =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])|(\d+(?:\.\d+)?)|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[\p{L}\p{M}])+/gu;

function foldCharacter(character: string): string {
  // NFKC would spell these out and glue the letters to the name before them.
  if ('™®©℠'.includes(character)) return ' ';
  return character
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\ufe00-\ufe0f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

export function toUnits(original: string): Unit[] {
  let folded = '';
  const starts: number[] = [];
  const ends: number[] = [];
  let offset = 0;
  for (const character of original) {
    folded += foldCharacter(character);
    while (starts.length < folded.length) {
      starts.push(offset);
      ends.push(offset + character.length);
    }
    offset += character.length;
  }

  let previousEnd = -1;
  return Array.from(folded.matchAll(UNIT), ({ 0: text, 1: han, 2: digits, index }): Unit => {
    const spaced = index !== previousEnd;
    previousEnd = index + text.length;
    const kind = han ? 'han' : digits ? 'digits' : 'letters';
    return { text, kind, start: starts[index] ?? 0, end: ends[previousEnd - 1] ?? 0, spaced };
  });
}

/** Han characters belong together only when they touch. Models and measures do, however they are spaced. */
export function continues(previous: Unit, unit: Unit): boolean {
  return !unit.spaced || previous.kind !== 'han' || unit.kind !== 'han';
}

/** Splits wherever `together` says no. */
export function toRuns(units: readonly Unit[], together: (previous: Unit, unit: Unit) => boolean): Unit[][] {
  const runs: Unit[][] = [];
  for (const unit of units) {
    const run = runs.at(-1);
    const previous = run?.at(-1);
    if (run && previous && together(previous, unit)) run.push(unit);
    else runs.push([unit]);
  }
  return runs;
}

export const textsOf = (units: readonly Unit[]): string[] => units.map(({ text }) => text);

/** Parses the cells that all of the data files share: Chinese names separated by spaces, English ones by commas. */

/**
 * A `strong` name means what it says. A `weak` one (`?top`) is often something else. An `implying` one (`~iPhone`) is
 * a product line or a variety, which implies a type but is no synonym of it. A `suffix` (`-壳`) is a name only
 * straight after the name of another type.
 */
export type NameKind = 'strong' | 'weak' | 'implying' | 'suffix';

export interface Name {
  text: string;
  kind: NameKind;
  isEnglish: boolean;
}

const KINDS: Partial<Record<string, NameKind>> = { '?': 'weak', '~': 'implying', '-': 'suffix' };

export function parseNames(chinese = '', english = ''): Name[] {
  const parseCell = (cell: string, isEnglish: boolean): Name[] =>
    cell
      .split(isEnglish ? ',' : ' ')
      .map((name) => name.trim())
      .filter((name) => name !== '')
      .map((name) => {
        const kind = KINDS[name.charAt(0)];
        return { text: kind ? name.slice(1) : name, kind: kind ?? 'strong', isEnglish };
      });
  return [...parseCell(chinese, false), ...parseCell(english, true)];
}

export interface DataFile {
  rows: { depth: number; cells: string[] }[];
  /** From the lines that start with `!`. A decoy, such as 世界杯, contains a name and hides it. */
  decoys: Name[];
}

export function parseDataFile(source: string): DataFile {
  const file: DataFile = { rows: [], decoys: [] };
  for (const line of source.split('\n')) {
    const content = line.trim();
    const cells = content.split('|').map((cell) => cell.trim());
    if (content.startsWith('!')) file.decoys.push(...parseNames(cells[0]?.slice(1), cells[1]));
    else if (content !== '') file.rows.push({ depth: line.search(/\S/) / 2, cells });
  }
  return file;
}

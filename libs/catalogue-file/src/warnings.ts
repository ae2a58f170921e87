const LINES_NAMED = 5;

/** Says each thing once, with the first few lines that it concerns, however many there are. */
export class Warnings {
  private readonly said = new Map<string, { lines: number[]; count: number }>();

  /** @param unit what the numbers are */
  constructor(private readonly unit = 'line') {}

  /** @param line absent for what concerns the whole file */
  add(message: string, line?: number): void {
    const seen = this.said.get(message) ?? { lines: [], count: 0 };
    this.said.set(message, seen);
    if (line !== undefined && ++seen.count <= LINES_NAMED) seen.lines.push(line);
  }

  list(): string[] {
    return [...this.said].map(([message, { lines, count }]) => {
      if (count === 0) return message;
      const more = count > lines.length ? ` and ${count - lines.length} more` : '';
      return `${this.unit}${count === 1 ? '' : 's'} ${lines.join(', ')}${more}: ${message}`;
    });
  }
}

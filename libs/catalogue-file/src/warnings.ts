const LINES_NAMED = 5;

/** Says each thing once, with the first few lines that it concerns, however many there are. */
export class Warnings {
  private readonly said = new Map<string, { lines: number[]; count: number }>();

  add(message: string, line: number): void {
    const seen = this.said.get(message) ?? { lines: [], count: 0 };
    this.said.set(message, seen);
    if (++seen.count <= LINES_NAMED) seen.lines.push(line);
  }

  list(): string[] {
    return [...this.said].map(([message, { lines, count }]) => {
      const more = count > lines.length ? ` and ${count - lines.length} more` : '';
      return `${count === 1 ? 'line' : 'lines'} ${lines.join(', ')}${more}: ${message}`;
    });
  }
}

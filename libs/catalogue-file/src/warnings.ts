const LINES_NAMED = 5;

/** Collects warnings. Each distinct message is reported once, with the first few line numbers that it applies to. */
export class Warnings {
  private readonly byMessage = new Map<string, { lines: number[]; count: number }>();

  /** @param unit the word for the numbers in a message, such as "line" or "id" */
  constructor(private readonly unit = 'line') {}

  /** @param line is omitted for a warning about the whole file */
  add(message: string, line?: number): void {
    const seen = this.byMessage.get(message) ?? { lines: [], count: 0 };
    this.byMessage.set(message, seen);
    if (line !== undefined && ++seen.count <= LINES_NAMED) seen.lines.push(line);
  }

  list(): string[] {
    return [...this.byMessage].map(([message, { lines, count }]) => {
      if (count === 0) return message;
      const more = count > lines.length ? ` and ${count - lines.length} more` : '';
      return `${this.unit}${count === 1 ? '' : 's'} ${lines.join(', ')}${more}: ${message}`;
    });
  }
}

import type { RejectedRow } from '@huojia/contracts';
import { wordFileProblem, type Audience, type Problem } from '@huojia/messages';

const LINES_NAMED = 5;

type Worded = RejectedRow['errors'][number];

/** A warning with its code. It applies to `count` rows, of which `lines` are the first. */
export type WarningDetail = Worded & { lines: number[]; count: number };

export interface WarningReport {
  warnings: string[];
  /** The same warnings in the same order. It is absent when there are none. */
  warningDetails?: WarningDetail[];
}

/** Collects warnings. Each distinct message is reported once, with the first few line numbers that it applies to. */
export class Warnings {
  private readonly byMessage = new Map<string, WarningDetail>();

  /** @param unit what the numbers in a message are */
  constructor(
    private readonly audience: Audience = {},
    private readonly unit: 'line' | 'id' = 'line',
  ) {}

  /** @param line is omitted for a warning about the whole file */
  add(warning: Problem, line?: number): void {
    this.addWorded(wordFileProblem(warning, this.audience), line);
  }

  /** Adds a warning that the shop has worded. */
  addWorded(warning: Worded, line?: number): void {
    const seen = this.byMessage.get(warning.message) ?? { ...warning, lines: [], count: 0 };
    this.byMessage.set(warning.message, seen);
    if (line !== undefined && ++seen.count <= LINES_NAMED) seen.lines.push(line);
  }

  list(): string[] {
    return [...this.byMessage.values()].map((warning) => this.placeOf(warning) + warning.message);
  }

  report(): WarningReport {
    const warningDetails = [...this.byMessage.values()];
    return { warnings: this.list(), ...(warningDetails.length > 0 && { warningDetails }) };
  }

  private placeOf({ lines, count }: WarningDetail): string {
    if (count === 0) return '';
    const hidden = count - lines.length;
    if (this.audience.language === 'zh') {
      const named = this.unit === 'line' ? `第 ${lines.join('、')} 行` : `ID ${lines.join('、')}`;
      return `${named}${hidden > 0 ? `等（共 ${count} 处）` : ''}：`;
    }
    return `${this.unit}${count === 1 ? '' : 's'} ${lines.join(', ')}${hidden > 0 ? ` and ${hidden} more` : ''}: `;
  }
}

import type { SqlRows } from '@huojia/contracts';
import stringWidth from 'string-width';
import { printable } from '../../terminal/printable';

/** Not with cli-table3, whose layout takes time by the square of the rows. */
export function formatRows({ columns, rows }: SqlRows): string {
  const lines = [columns, ...rows].map((cells) => cells.map((cell) => printable(String(cell ?? 'NULL'))));
  const layout = columns.map((_, index) => ({
    width: lines.reduce((widest, cells) => Math.max(widest, stringWidth(cells[index] ?? '')), 0),
    isNumeric: rows.some((cells) => typeof cells[index] === 'number'),
  }));
  const toLine = (cells: string[]): string =>
    layout
      .map(({ width, isNumeric }, index) => {
        const cell = cells[index] ?? '';
        const padding = ' '.repeat(width - stringWidth(cell));
        return isNumeric ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd();
  return [...lines.map(toLine), '', `${rows.length} ${rows.length === 1 ? 'row' : 'rows'}`].join('\n');
}

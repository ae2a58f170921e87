import type { SqlRows } from '@huojia/contracts';
import stringWidth from 'string-width';
import { printable } from '../../terminal/printable';

/** Formats rows as aligned columns. cli-table3 is not used, because its layout is quadratic in the number of rows. */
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

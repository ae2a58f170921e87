import { escape } from 'es-toolkit';
import type { Segment } from './read-query';
import { continues, toRuns, toUnits } from './units';

/** The text as HTML, with each occurrence of a segment in `<em>`. */
export function highlight(text: string, segments: readonly Segment[]): string {
  if (segments.length === 0) return escape(text);
  const marked = new Array<boolean>(text.length).fill(false);
  for (const run of toRuns(toUnits(text), continues)) {
    run.forEach((first, at) => {
      for (const segment of segments) {
        if (segment.every((unit, step) => run[at + step]?.text === unit)) {
          marked.fill(true, first.start, run[at + segment.length - 1]?.end);
        }
      }
    });
  }

  let html = '';
  for (let start = 0; start < text.length;) {
    const next = marked.indexOf(!marked[start], start);
    const end = next < 0 ? text.length : next;
    const piece = escape(text.slice(start, end));
    html += marked[start] ? `<em>${piece}</em>` : piece;
    start = end;
  }
  return html;
}

/** Formats and parses a cell that lists attributes or options, one per line, as in `attr:Colour=red`. */
import { Rejection, type ImportAttribute } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { excerpt, toText } from './cells';

export type AttributeList = Record<'attrs' | 'options', ImportAttribute[]>;

const LINE = /^(attr|option):((?:\\.|[^\\=])+)=(.*)$/s;

export function formatAttributeList({ attrs = [], options = [] }: Partial<AttributeList>): string {
  const lineOf = (kind: string, { name, value }: ImportAttribute): string =>
    `${kind}:${toText(name).replace(/[\\=]/g, '\\$&')}=${toText(value)}`;
  return [
    ...options.map((each) => lineOf('option', each)),
    ...attrs.map((each) => lineOf('attr', each)),
  ].join('\n');
}

export function parseAttributeList(cell: string): AttributeList | Rejection {
  const listed: AttributeList = { attrs: [], options: [] };
  for (const line of cell
    .split(/[\r\n]/)
    .map(toText)
    .filter(Boolean)) {
    const [, kind, name, value = ''] = LINE.exec(line) ?? [];
    if (name === undefined) return new Rejection(problem('cell.notAttributeList', { cell: excerpt(line) }));
    if (value.trim() === '') continue;
    listed[kind === 'attr' ? 'attrs' : 'options'].push({
      name: name.replace(/\\(.)/g, '$1').trim(),
      value: value.trim(),
    });
  }
  return listed;
}

/** Reads HTML and XML with parsers that follow the standards, as a crawler does. */
import { parse } from 'parse5';
import { SaxesParser } from 'saxes';

const elementsIn = (node) => (node.childNodes ?? []).flatMap((child) => [child, ...elementsIn(child)]);
const textOf = (element) => element.childNodes.map(({ value }) => value).join('');
const attributesOf = ({ attrs }) => Object.fromEntries(attrs.map(({ name, value }) => [name, value]));

/** Returns what a page tells search engines. Its structured data is keyed by type. */
export function parseHead(html) {
  const nodes = elementsIn(parse(html));
  const named = (name) => nodes.filter(({ nodeName }) => nodeName === name);
  const data = named('script')
    .filter((script) => attributesOf(script).type === 'application/ld+json')
    .map((script) => JSON.parse(textOf(script)));
  return {
    nodeNames: nodes.map(({ nodeName }) => nodeName).filter((name) => name !== '#text'),
    titles: named('title').map(textOf),
    canonical: named('link')
      .map(attributesOf)
      .find(({ rel }) => rel === 'canonical')?.href,
    meta: Object.fromEntries(
      named('meta')
        .map(attributesOf)
        .map((tag) => [tag.name ?? tag.property, tag.content]),
    ),
    data: Object.fromEntries(data.map((object) => [object['@type'], object])),
  };
}

/**
 * Returns each element of that name as an object of its children's texts, where a repeated child gives an array. It
 * throws unless the whole document is well-formed.
 */
export function parseXmlRecords(xml, name) {
  const records = [];
  const open = [];
  let text = '';
  const parser = new SaxesParser({ xmlns: true });
  parser.on('opentag', (tag) => {
    open.push(tag.name);
    text = '';
    if (tag.name === name) records.push({});
  });
  parser.on('text', (more) => (text += more));
  parser.on('closetag', (tag) => {
    open.pop();
    if (open.at(-1) !== name) return;
    const record = records.at(-1);
    record[tag.name] = tag.name in record ? [record[tag.name], text].flat() : text;
  });
  parser.write(xml).close();
  return records;
}

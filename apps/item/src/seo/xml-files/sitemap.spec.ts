import { range } from 'es-toolkit';
import { text } from 'node:stream/consumers';
import { itemsSitemap } from './sitemap';

async function* endlessPages() {
  for (let first = 1; ; first += 7000)
    yield range(first, first + 7000).map((id) => ({ id, updateTime: null }));
}

it.each([
  ['where the next file starts', 14_001, 14_000],
  ["at the protocol's limit, though more SKUs have gone on sale", Infinity, 50_000],
])('ends %s', async (_, end, count) => {
  const xml = await text(itemsSitemap(endlessPages(), end));

  expect(xml.split('<url>').length - 1).toBe(count);
  expect(xml.endsWith(`/item/${count}</loc></url>\n</urlset>\n`)).toBe(true);
});

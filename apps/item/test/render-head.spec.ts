import { parseHead } from '@huojia/testkit/markup';
import fc from 'fast-check';
import { renderHead } from '../src/seo/heads/render-head';
import { anyText, markupText } from './hostile-text';

const render = (text) =>
  renderHead(
    { name: text, currency: 'CNY', origin: 'https://shop.example', hasItems: true, hasCollections: true },
    { title: text, description: text, path: '/', structuredData: [{ '@type': 'Product', name: text }] },
  );

it("shows a merchant's markup as text", () => {
  const property = fc.property(markupText, (text) => {
    expect(parseHead(render(text))).toMatchObject({
      titles: [`${text} - ${text}`],
      meta: { description: text, 'og:title': text },
      data: { Product: { name: text } },
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it('has the same elements whatever the text, and nothing for the gateway to run', () => {
  const { nodeNames } = parseHead(render('tea'));
  const property = fc.property(anyText, (text) => {
    const html = render(text);
    const head = parseHead(html);
    expect(head.nodeNames).toEqual(nodeNames);
    expect(head.meta.description.length).toBeLessThanOrEqual(160);
    expect(html).not.toContain('<!--');
    expect(html.isWellFormed()).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

import { root, settings } from '@huojia/testkit/home';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const SCRIPTS = {
  '/client.js': 'algoliasearch/dist/lite/builds/browser.umd.js',
  '/widgets.js': 'instantsearch.js/dist/instantsearch.production.min.js',
  '/insights.js': 'search-insights/dist/search-insights.min.js',
};

/** A merchant's page on another origin, with Algolia's unmodified client and widgets. `?filters=` sets its filter. */
const page = () => `<!doctype html>
<meta charset="utf-8" />
${['box', 'stats', 'brand', 'size', 'menu', 'range', 'stock', 'sort', 'hits', 'pages'].map((id) => `<div id="${id}"></div>`).join('')}
<script src="/client.js"></script>
<script src="/widgets.js"></script>
<script>
  const searchClient = window['algoliasearch/lite'].liteClient('huojia', 'none', {
    hosts: [{ url: '${new URL(settings.HUOJIA_URL).host}', protocol: 'http', accept: 'readWrite' }],
    timeouts: { connect: 10000, read: 10000, write: 10000 },
  });
  const { widgets } = instantsearch;
  instantsearch({ indexName: 'goods', searchClient })
    .addWidgets([
      widgets.configure({ hitsPerPage: 4, filters: new URLSearchParams(location.search).get('filters') }),
      widgets.searchBox({ container: '#box' }),
      widgets.stats({ container: '#stats', templates: { text: ({ nbHits }) => String(nbHits) } }),
      widgets.refinementList({ container: '#brand', attribute: 'brand', searchable: true, limit: 3 }),
      widgets.refinementList({ container: '#size', attribute: 'attrs.容量(升)' }),
      widgets.hierarchicalMenu({ container: '#menu', attributes: [0, 1, 2].map((level) => 'categories.lvl' + level) }),
      widgets.rangeInput({ container: '#range', attribute: 'price', precision: 2 }),
      widgets.toggleRefinement({ container: '#stock', attribute: 'inStock' }),
      widgets.sortBy({
        container: '#sort',
        items: ['goods', 'goods_price_asc', 'goods_price_desc', 'goods_newest'].map((value) => ({ value, label: value })),
      }),
      widgets.hits({
        container: '#hits',
        templates: {
          item: (hit, { html, components }) =>
            html\`<p>\${components.Highlight({ hit, attribute: 'title' })}</p><data>\${hit.price}</data>\`,
        },
      }),
      widgets.pagination({ container: '#pages' }),
    ])
    .start();
</script>`;

/** A page that also reports clicks and cart additions, as docs/instantsearch.md sets it up. */
const pageWithInsights = () => `<!doctype html>
<meta charset="utf-8" />
<div id="box"></div>
<div id="hits"></div>
<script src="/client.js"></script>
<script src="/widgets.js"></script>
<script>
  window.AlgoliaAnalyticsObject = 'aa';
  window.aa = (...args) => (aa.queue ??= []).push(args);
</script>
<script src="/insights.js"></script>
<script>
  const searchClient = window['algoliasearch/lite'].liteClient('huojia', 'none', {
    hosts: [{ url: '${new URL(settings.HUOJIA_URL).host}', protocol: 'http', accept: 'readWrite' }],
    timeouts: { connect: 10000, read: 10000, write: 10000 },
  });
  const { searchBox, hits } = instantsearch.widgets;
  instantsearch({
    indexName: 'goods',
    searchClient,
    insights: {
      insightsClient: aa,
      insightsInitParams: { host: '${settings.HUOJIA_URL}', useCookie: true },
    },
  })
    .addWidgets([
      searchBox({ container: '#box' }),
      hits({
        container: '#hits',
        templates: {
          item(hit, { html, sendEvent }) {
            const addToCart = () => sendEvent('conversion', hit, 'Added To Cart', { eventSubtype: 'addToCart' });
            return html\`<p>\${hit.title}</p><button onClick=\${addToCart}>Add to cart</button>\`;
          },
        },
      }),
    ])
    .start();
</script>`;

export async function serveInstantSearchPage({ insights = false } = {}) {
  const html = insights ? pageWithInsights : page;
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', `text/${SCRIPTS[url] ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(SCRIPTS[url] ? readFileSync(join(root, 'node_modules', SCRIPTS[url])) : html());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

import { parsePageAddress } from './parse-page-address';

it.each([
  ['/?utm_source=x', { kind: 'home' }],
  ['/item/007/?from=/a?b', { kind: 'item', skuId: 7 }],
  ['/collections/%E5%8F%8C11-A', { kind: 'collection', slug: '双11-a' }],
  ['/goods?c1=1&c2=5&c3=x', { query: { category: { level: 2, id: 5 }, isFiltered: false, page: 1 } }],
  ['/goods?q=+tea+&brand=4&page=9999', { query: { keyword: 'tea', isFiltered: true, page: 500 } }],
])('reads %s as the storefront does', (uri, address) =>
  expect(parsePageAddress(uri, '/goods')).toMatchObject(address),
);

it.each(['/item/0', '/item/1/x', '/item/1234567890123456', '/collections/', '/collections/%ff', '/search'])(
  'finds no page at %s',
  (uri) => expect(parsePageAddress(uri, '/goods')).toBeUndefined(),
);

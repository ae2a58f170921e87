import { returnPath } from './return-path';

it.each(['/', '/sales/3', '/search?q=a b&brand=4#top', '/authors/brand:4/posts'])('returns to %s', (path) => {
  expect(returnPath(path)).toBe(path);
});

it.each([
  [undefined],
  [['/sales', '/feed']],
  ['sales'],
  ['https://example.com/'],
  ['//example.com'],
  ['/\\example.com'],
  ['/\t/example.com'],
  ['/sign-in?next=/feed'],
  ['/register'],
])('falls back to the home page for %j', (next) => {
  expect(returnPath(next)).toBe('/');
});

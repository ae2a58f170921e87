import { problem, textOf } from '@huojia/messages';
import { PictureUrls } from './picture-urls';

const pictures = (rules = [], usesHttps = false) =>
  new PictureUrls(rules, { usesHttps, serves: (path) => path === '/files/图.png' });

it.each([
  ['/img/gmall/1.png', 'https://cdn.example/g/1.png'],
  ['/img/2.png', 'https://img.example/2.png'],
  ['http://192.168.200.128:9000/gmall/3.png', 'https://oss.example/gmall/3.png'],
  ['group1/M00/4.png', 'https://old.example/group1/M00/4.png'],
  ['/5.png', 'https://old.example/5.png'],
  ['https://other.example/img/6.png', 'https://other.example/img/6.png'],
])('rewrites %s by the longest rule', (url, expected) => {
  const rules = [
    '=https://old.example/',
    '/img/=https://img.example/',
    '/img/gmall=https://cdn.example/g/',
    'http://192.168.200.128:9000=https://oss.example',
  ];
  expect(pictures(rules).rewrite(url)).toBe(expected);
});

it.each([
  ['/img/gmall/1.png', 'under /img/ will not load'],
  ['/%E0.png', 'will not load'],
  ['group1/M00/4.png', 'under group1/ will not load, because their URLs are not complete'],
  ['4.png', 'only a file name'],
  ['http://192.168.200.128:9000/a.png', 'at http://192.168.200.128:9000 will not load for shoppers'],
  ['//minio:9000/a.png', 'private'],
  ['http://img.example/a.png', 'HTTPS'],
])('warns of %s', (url, warning) =>
  expect(
    textOf(
      problem('gmall.brokenPictures', { table: 'sku_image', ...pictures([], true).findFault(url) }),
      'en',
    ),
  ).toContain(warning),
);

it.each(['/files/%E5%9B%BE.png?v=2', 'http://img.example/a.png', '//img.example/a.png'])(
  'does not warn of %s',
  (url) => expect(pictures().findFault(url)).toBeUndefined(),
);

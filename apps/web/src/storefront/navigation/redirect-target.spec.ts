import { redirectTarget } from './redirect-target';

const targetOf = (address) => redirectTarget(address, 'https://shop.example')?.href;

it.each([
  ['/collections/双11?sort=hot', 'https://shop.example/collections/%E5%8F%8C11?sort=hot'],
  ['HTTP://help.example/returns', 'http://help.example/returns'],
])('follows %s', (address, href) => expect(targetOf(address)).toBe(href));

it.each([
  'javascript:alert(1)',
  'data:text/html,x',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  'sales',
  'https://',
])('does not follow %j', (address) => expect(targetOf(address)).toBeUndefined());

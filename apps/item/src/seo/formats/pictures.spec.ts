import { fetchablePictures } from './pictures';

it('encodes pictures, and leaves out repeats and those that a crawler cannot fetch', () => {
  const pictures = [null, ' ', '/files/茶 1.png', '//cdn.example/a.jpg', 'https://cdn.example/a.jpg'];
  const unfetchable = ['data:image/png,x', 'javascript:alert(1)', 'http://', `/${'x'.repeat(2000)}`];

  expect(fetchablePictures([...pictures, ...unfetchable])).toEqual([
    '/files/%E8%8C%B6%201.png',
    'https://cdn.example/a.jpg',
  ]);
});

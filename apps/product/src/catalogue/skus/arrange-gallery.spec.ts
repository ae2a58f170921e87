import { arrangeGallery } from './arrange-gallery';

const picture = (imgUrl) => ({ imgName: null, imgUrl, spuImgId: null });
const stored = { defaultUrl: 'a', pictures: ['a', 'b'].map(picture) };

it.each([
  ['a new default replaces the old one', { skuDefaultImg: 'c' }, 'c', ['c', 'b']],
  ['a stored picture becomes the default', { skuDefaultImg: 'b' }, 'b', ['a', 'b']],
  ['a cleared default gives way to the next picture', { skuDefaultImg: null }, 'b', ['b']],
  ['a list keeps the default that it holds', { skuImageList: ['c', 'a'].map(picture) }, 'a', ['c', 'a']],
  [
    'a list names its default',
    { skuImageList: [picture('a'), { imgUrl: 'c', isDefault: true }] },
    'c',
    ['a', 'c'],
  ],
  ['an empty list leaves no default', { skuImageList: [] }, null, []],
  [
    'a default outside the list joins it',
    { skuDefaultImg: 'd', skuImageList: [picture('c')] },
    'd',
    ['d', 'c'],
  ],
])('%s', (_, sent, defaultUrl, urls) => {
  expect(arrangeGallery(stored, sent)).toEqual({ defaultUrl, pictures: urls.map(picture) });
});

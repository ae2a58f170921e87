import { MERCHANDISING_LIMITS } from '@huojia/contracts';
import { builtInTaxonomy } from '@huojia/search/text';
import { searchProductTypes } from './search-product-types';

const labelsFor = (query, limit = 100) => searchProductTypes(query, limit).map(({ label }) => label);

it.each(['手机', '手機', 'Mobile Phones', 'iPhone', 'ｓｍａｒｔｐｈｏｎｅ'])(
  'puts the phone first for %s',
  (query) => {
    expect(labelsFor(query)[0]).toBe('手机');
  },
);

it('finds types by a part of a name, and by the end of a longer phrase', () => {
  expect(labelsFor('手机')).toContain('手机壳');
  expect(labelsFor('headph')).toContain('耳机');
  expect(labelsFor('星澜牌保温杯')[0]).toBe('保温杯');
});

it('gives the path from the top level, and the names in both languages', () => {
  const [{ path, names }] = searchProductTypes('羽绒服', 1);
  expect(labelsFor(undefined)).toContain(path[0]);
  expect(path.slice(-2)).toEqual(['外套', '羽绒服']);
  expect(names).toEqual(expect.arrayContaining(['羽绒服', 'down jacket']));
});

it('keeps to the limit, and finds nothing for punctuation or nonsense', () => {
  expect(labelsFor('鞋', 3)).toHaveLength(3);
  expect([labelsFor('%!'), labelsFor('qzxqzxq')]).toEqual([[], []]);
});

it('has no type whose id is too long to be stored as a correction', () => {
  const ids = [...builtInTaxonomy().types.keys()];
  expect(ids.filter(({ length }) => length > MERCHANDISING_LIMITS.typeIdLength)).toEqual([]);
});

import { NUMERIC_FIELDS, SearchParam, SORT_KEYS } from '@huojia/contracts';
import { range, uniq } from 'es-toolkit';
import { fieldFiltersOf, FIELDS, FIELDS_BY_NAME, FIELDS_BY_SLOT, SORT_FIELDS } from './fields';

it('gives each field a slot and an SQL column of its own', () => {
  const columns = FIELDS.flatMap(({ sqlColumn }) => sqlColumn ?? []);
  expect(FIELDS_BY_SLOT.map(({ slot }) => slot)).toEqual(range(FIELDS.length));
  expect(uniq(columns)).toEqual(columns);
});

it('has a field for every order that a client can ask for', () => {
  expect(Object.keys(SORT_FIELDS).sort()).toEqual([...SORT_KEYS].sort());
});

it.each(NUMERIC_FIELDS.filter((name) => name !== 'price'))(
  'filters by the least %s that a client asks for',
  (name) => {
    expect(fieldFiltersOf(SearchParam.parse({ [`${name}Min`]: 3 }))).toEqual([
      { field: FIELDS_BY_NAME[name], atLeast: 3 },
    ]);
  },
);

import { tokenise } from '../analysis/tokeniser';
import { parseDataFile } from './parse-names';
import { parseTypes } from './parse-types';
import { isKindOf } from './product-type';
import { builtInTaxonomy } from './taxonomy';

const taxonomy = builtInTaxonomy();
const types = [...taxonomy.types.values()];
const idsOf = (name) => taxonomy.find(name).types.map(({ type }) => type.id);

it('gives every type a label in each language, by which it is found', () => {
  expect(types.length).toBeGreaterThan(5000);
  const unfindable = types.filter(({ id, chineseLabel }) =>
    [id, chineseLabel].some((label) => !idsOf(label).includes(id)),
  );
  expect(unfindable.map(({ id }) => id)).toEqual([]);
  expect(
    types.filter(({ id }) => tokenise(id).some(({ kind }) => kind === 'han')).map(({ id }) => id),
  ).toEqual([]);
});

it('has no type among its own ancestors or substitutes', () => {
  const circular = types.filter(
    (type) => type.parents.some(({ lineage }) => lineage.has(type)) || type.substitutes.includes(type),
  );
  expect(circular.map(({ id }) => id)).toEqual([]);
});

it('has the types that the code names', () => {
  for (const id of ['accessory', 'clothing', 'electronics', 'fresh food'])
    expect(taxonomy.types.has(id)).toBe(true);
});

it('knows everyday names, plurals and parents', () => {
  for (const name of ['鞋子', 'shoes', '鞋']) expect(idsOf(name)).toContain('shoe');
  expect(idsOf('ear buds')).toEqual(idsOf('earbuds'));
  expect(['coat', 'clothing'].map((id) => isKindOf(taxonomy.types.get('down jacket'), id))).toEqual([
    true,
    true,
  ]);
});

it('lets a child inherit what its parent is for, and makes both accessories', () => {
  const source = '配件 | accessory | for *\n手机 | phone\n壳 | case | for phone\n  皮套 | folio';
  const folio = parseTypes([parseDataFile(source)]).at(-1).type;
  expect(folio.hosts.map(({ id }) => id)).toEqual(['phone']);
  expect([...folio.lineage].map(({ id }) => id)).toEqual(['folio', 'case', 'accessory']);
});

it.each([
  ['壳 | case | also box', 'no type "box"'],
  ['壳 | case\n盒 | case', '"case" twice'],
])('rejects the data %j', (source, message) => {
  expect(() => parseTypes([parseDataFile(source)])).toThrow(message);
});

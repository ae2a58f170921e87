/** Checks the committed document. A slow end-to-end test checks that it is what the code generates. */
import * as contracts from '@huojia/contracts';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findRenamedOperations } from './renamed-operations';
import { routesOf } from './routes';

const root = join(__dirname, '../../..');
const file = join(root, 'docs/openapi.json');
const { paths, components } = JSON.parse(readFileSync(file, 'utf8'));
const routes = routesOf(paths);
const namesOf = (some) => some.map(({ name }) => name);
const jsonOf = (body) => body?.content['application/json'];

/** Yields the path of each place in a schema that admits any value, unless its description says that it does. */
function* untypedPlaces(schema, path) {
  const { type, $ref, properties, items, additionalProperties, description = '' } = schema;
  const alternatives = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  const isOpen = (type === 'object' && !properties && !additionalProperties) || (type === 'array' && !items);
  if ((isOpen || !(type ?? $ref ?? alternatives)) && !description.startsWith('Any value')) yield path;
  for (const [name, field] of Object.entries(properties ?? {}))
    yield* untypedPlaces(field, `${path}.${name}`);
  for (const each of [items, additionalProperties].filter(Boolean)) yield* untypedPlaces(each, `${path}[]`);
  for (const each of alternatives ?? []) yield* untypedPlaces(each, path);
}

it('is valid OpenAPI 3.1', () => {
  const report = execFileSync(process.execPath, [join(root, 'node_modules/.bin/validate-api'), file]);
  expect(JSON.parse(report)).toMatchObject({ valid: true });
});

it('gives every field and parameter a type', () => {
  const inRoutes = routes.flatMap(({ name, operation: { parameters, requestBody, responses } }) =>
    [requestBody, ...Object.values(responses)]
      .flatMap((body) => Object.values(body?.content ?? {}))
      .concat(parameters)
      .map(({ schema = {} }) => [name, schema]),
  );
  const schemas = [...Object.entries(components.schemas), ...inRoutes];

  expect(schemas.flatMap(([name, schema]) => [...untypedPlaces(schema, name)])).toEqual([]);
});

it('has a summary, a response and an id of its own for every route', () => {
  const undescribed = routes.filter(
    ({ operation }) => !operation.summary || !operation.responses[200]?.content,
  );
  const ids = routes.map(({ operation }) => operation.operationId);

  expect(namesOf(undescribed)).toEqual([]);
  expect(ids.filter((id, index) => ids.indexOf(id) < index || !/^\w+$/.test(id))).toEqual([]);
});

it("declares exactly the parameters in each route's path", () => {
  for (const { name, path, operation } of routes) {
    const declared = operation.parameters
      .filter((each) => each.in === 'path')
      .map((each) => `{${each.name}}`);
    expect([name, declared.sort()]).toEqual([name, (path.match(/\{\w+\}/g) ?? []).sort()]);
  }
});

it('names the role and the scopes that a route needs, and has no inner route', () => {
  expect(paths['/admin/product/updateSkuInfo'].post.security).toEqual([
    { staff: ['editor'] },
    { apiKey: ['catalogue'] },
  ]);
  expect(paths['/admin/product/apiKeys'].post.security).toEqual([{ staff: ['admin'] }]);
  expect(paths['/api/user/auth/feed'].get.security).toEqual([{ shopper: [] }]);
  expect(paths['/api/list'].post.security).toEqual([]);
  expect(namesOf(routes.filter(({ operation }) => operation.security.some(({ inner }) => inner)))).toEqual(
    [],
  );
});

it('requires the fields that a request cannot go without', () => {
  expect(components.schemas.NewSale.required).toEqual(['skuId', 'price', 'stock', 'startTime', 'endTime']);
  expect(components.schemas.SkuUpdate.required).toEqual(['id']);
});

describe('the examples', () => {
  const withBodies = routes.filter(({ operation }) => jsonOf(operation.requestBody));

  it('cover every route that takes JSON', () => {
    expect(namesOf(withBodies.filter(({ operation }) => !jsonOf(operation.requestBody).examples))).toEqual(
      [],
    );
  });

  it('match their schemas', async () => {
    const validator = await loadOpenApiValidator();
    const valuesOf = (body) =>
      Object.values(jsonOf(body)?.examples ?? {}).map(
        ({ $ref, value }) => value ?? components.examples[$ref.split('/').at(-1)].value,
      );
    const problems = routes.flatMap(({ name, path, operation: { requestBody, responses } }) => {
      const [method] = name.split(' ');
      return [
        ...valuesOf(requestBody).map((value) => validator.checkRequest(method, path, value)),
        ...valuesOf(responses[200]).map((value) => validator.checkResponse(method, path, 200, value)),
      ];
    });

    expect(problems.filter(Boolean)).toEqual([]);
  });

  it('pass the checks that JSON Schema cannot express', () => {
    for (const { name, operation } of withBodies) {
      const { schema, examples } = jsonOf(operation.requestBody);
      const contract = examples && contracts[schema.$ref?.split('/').at(-1)];
      expect([name, contract?.safeParse(examples.request.value).error]).toEqual([name, undefined]);
    }
  });
});

it.each([
  ['an undocumented field', { id: 1, tmName: '华为', logoUrl: null, secret: 1 }, 'secret'],
  ['a missing field', { id: 1, tmName: '华为' }, 'logoUrl'],
  ['a field of another type', { id: '1', tmName: '华为', logoUrl: null }, '/data/id must be integer'],
])('fails a test whose response has %s', async (_, data, problem) => {
  const validator = await loadOpenApiValidator();
  const path = '/admin/product/baseTrademark/get/1';

  expect(validator.checkResponse('GET', path, 200, contracts.toResult(data))).toContain(problem);
});

it('is not regenerated with another id for an existing route', () => {
  const renamed = {
    '/api/list': { post: { operationId: 'Goods_search' } },
    '/new': { get: { operationId: 'New_get' } },
  };

  expect(findRenamedOperations(paths, renamed)).toEqual([
    "The id of POST /api/list would change. Add operationId: 'Search_search' to its @Endpoint.",
  ]);
});

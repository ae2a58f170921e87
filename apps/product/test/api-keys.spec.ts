import { admin, rejectionOf } from '@huojia/testkit/admin';
import { call } from '@huojia/testkit/api';
import { uniqueName } from '@huojia/testkit/stock';
import { useProduct } from './use-product';

useProduct();

it('rejects a key with unknown scopes, no scope, or a name that looks like that of another', async () => {
  const name = uniqueName();
  await admin('apiKeys', { name });

  expect(await rejectionOf('apiKeys', { name: uniqueName(), scopes: ['all'] })).toMatch(
    /^scopes\[0\]: must be one of catalogue/,
  );
  expect(await rejectionOf('apiKeys', { name: uniqueName(), scopes: [] })).toBe(
    'scopes: must name at least one scope',
  );
  expect(await rejectionOf('apiKeys', { name: name.toUpperCase() })).toBe(
    `name: another key is called ${name}. Choose another name, or revoke that key`,
  );
});

it.each([[['read-only']], [['catalogue', 'sales']]])(
  'lists a key with the scopes %j and no secret, until it is revoked',
  async (scopes) => {
    const name = uniqueName();
    const { id, key } = await admin('apiKeys', { name, scopes });
    const read = async () => (await call('/admin/product/getCategory1', undefined, { token: key })).code;

    expect(await admin('apiKeys')).toContainEqual({
      id,
      name,
      scopes,
      ending: key.slice(-4),
      readOnly: scopes.includes('read-only'),
      createdBy: 'admin',
      createTime: expect.any(String),
      lastUsed: null,
    });
    expect(await read()).toBe(200);
    await admin(`apiKeys/${id}`, undefined, 'DELETE');
    expect(await read()).toBe(208);
    expect(await rejectionOf(`apiKeys/${id}`, undefined, 'DELETE')).toBe(`id: there is no API key ${id}`);
  },
);

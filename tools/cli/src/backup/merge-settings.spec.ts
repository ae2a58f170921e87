import fc from 'fast-check';
import { parseEnv } from 'node:util';
import { mergeSettings } from './merge-settings';

const archived = `# The settings of this shop.
STAFF_JWT_SECRET=archived
COMPOSE_PROJECT_NAME=huojia-1234
HUOJIA_PORT=8080
LIST_2_PORT=21000
LOCK_REDIS_URLS=redis://production
GATEWAY_HTTPS_PORT=443
EXTERNAL_MYSQL_URL=mysql://production
PRODUCT_MYSQL_URL=mysql://production/huojia_product
LEGACY_URL=http://old-shop
export EMBEDDING_QUERY_PREFIX="query: #"
GATEWAY_TLS_CERT=/etc/shop.pem
`;

it("keeps the user's settings and secrets, and nothing that leads to the original's servers", () => {
  expect({ ...parseEnv(mergeSettings(archived, '')) }).toEqual({
    STAFF_JWT_SECRET: 'archived',
    HUOJIA_PORT: '8080',
    GATEWAY_HTTPS_PORT: '443',
    LEGACY_URL: 'http://old-shop',
    EMBEDDING_QUERY_PREFIX: 'query: #',
    GATEWAY_TLS_CERT: '/etc/shop.pem',
  });
});

it("lets the new home's own lines win, even empty ones and from Windows, but not over a secret", () => {
  const prepared = 'GATEWAY_TLS_CERT=\r\nEXTERNAL_MYSQL_URL=mysql://new\r\nSTAFF_JWT_SECRET=other';
  expect(parseEnv(mergeSettings(archived, prepared))).toMatchObject({
    GATEWAY_TLS_CERT: '',
    EXTERNAL_MYSQL_URL: 'mysql://new',
    STAFF_JWT_SECRET: 'archived',
  });
});

it('gives the same settings when a restore is repeated', () => {
  const line = fc.tuple(
    fc.constantFrom(...Object.keys(parseEnv(archived)), 'LOG_LEVEL'),
    fc.stringMatching(/^\w*$/),
  );
  const file = fc.array(line).map((lines) => lines.map(([name, value]) => `${name}=${value}`).join('\n'));
  fc.assert(
    fc.property(file, file, (first, second) => {
      const once = mergeSettings(first, second);
      expect(parseEnv(mergeSettings(first, once))).toEqual(parseEnv(once));
    }),
    { seed: 22 },
  );
});

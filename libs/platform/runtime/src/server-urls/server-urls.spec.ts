import { mysqlSecurityOf, namesMysqlDatabase, redisClusterOf } from '..';

it('takes a MySQL URL only if it names a database', () => {
  const good = ['mysql://db/shop', 'mysql://me:p%40ss@db:3306/shop?ssl=true'];
  const bad = ['shop', 'mysql://db', 'mysql://db/', 'mysql://db:port/shop', 'postgres://db/shop'];
  expect([...good, ...bad].filter(namesMysqlDatabase)).toEqual(good);
});

it('never connects to MySQL less safely than a URL asks', () => {
  const tlsOf = (query) => mysqlSecurityOf(`mysql://db/shop${query}`);
  expect(['', '?ssl=true', '?ssl={"ca":"x"}'].map(tlsOf)).toEqual([
    {},
    { ssl: { verifyIdentity: true } },
    { ssl: { verifyIdentity: true, ca: 'x' } },
  ]);
  for (const query of ['?ssl-mode=REQUIRED', '?useSSL=true', '?ssl=1'])
    expect(() => tlsOf(query)).toThrow(/ssl/);
});

it.each([
  ['mysql://db/shop', undefined],
  ['mysql://127.example.com/shop', undefined],
  ['mysql://db/shop?allowPublicKeyRetrieval=true', true],
  ['mysql://localhost/shop', true],
  ['mysql://127.0.0.1:3306/shop', true],
  ['mysql://[::1]/shop?allowPublicKeyRetrieval=false', undefined],
])("takes MySQL 8's key for passwords only over loopback or when told to: %s", (url, isAllowed) => {
  expect(mysqlSecurityOf(url).allowPublicKeyRetrieval).toBe(isAllowed);
});

it("reads a Redis cluster's nodes, password and TLS", () => {
  expect(redisClusterOf('redis://cache:7000')).toBeUndefined();
  expect(redisClusterOf('rediss://:p%40ss@cache?cluster=[::1]:7001')).toMatchObject({
    nodes: [
      { host: 'cache', port: 6379 },
      { host: '::1', port: 7001 },
    ],
    options: { redisOptions: { password: 'p@ss', tls: { servername: 'cache' } } },
  });
});

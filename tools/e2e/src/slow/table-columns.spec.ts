import { huojia, settings } from '@huojia/testkit/home';
import { engine } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { createConnection } from 'mysql2/promise';

// The name is not ASCII on purpose, because it becomes part of Elasticsearch's URLs.
const table = `${uniqueName()}会员`;
const alias = `huojia_user_${table}`;
const source = ['--from', settings.USER_MYSQL_URL, '--table', table, '--id', 'id'];
let mysql;

const mirror = (...options) =>
  huojia('table', 'index', table, ...source, '--engine', 'elasticsearch', ...options);
const mirroredColumns = async () => {
  const { hits } = await engine('GET', `/${alias}-mirror-*/_search`);
  return hits.hits.map(({ _source }) => Object.keys(_source).filter((name) => name !== 'huojia'));
};

beforeAll(async () => {
  mysql = await createConnection(settings.USER_MYSQL_URL);
  await mysql.query(
    `CREATE TABLE ${table} (id INT PRIMARY KEY, name TEXT, phone TEXT, passwordHash TEXT, salt TEXT)`,
  );
  await mysql.query(`INSERT INTO ${table} VALUES (1, 'Ada', '13800000000', 'scrypt$abc', 'xyz')`);
});

afterAll(async () => {
  await mysql.query(`DROP TABLE ${table}`);
  await mysql.end();
  for (const index of Object.keys(await engine('GET', `/${alias}-mirror-*`)))
    await engine('DELETE', `/${index}`);
});

it('copies nothing until the user names the columns, and lists those that do not look secret', async () => {
  const { status, stderr } = await mirror();

  expect(await mirroredColumns()).toEqual([]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/--columns id name phone\n.*secret: passwordHash salt/);
});

it('copies the named columns, and only those even after the table gains another', async () => {
  await mirror('--columns', 'name');
  await mysql.query(`ALTER TABLE ${table} ADD address TEXT`);

  expect(await mirror()).toMatchObject({ status: 0, stderr: expect.stringMatching(/Not copied.*address/) });
  expect(await mirroredColumns()).toEqual([['id', 'name']]);
});

it('leaves the mirror unchanged and queryable when --columns is empty', async () => {
  expect(await mirror('--columns', '')).toMatchObject({ status: 1, stderr: '--columns names no column.\n' });

  const { stdout } = await huojia('sql', `SELECT * FROM \`${table}\``, '--json');
  expect(JSON.parse(stdout).rows).toEqual([[1, 'Ada']]);
});

it('keeps secret columns that the user named, but removes them from a mirror of the first release', async () => {
  await mirror('--columns', 'name,phone,passwordHash');
  await mirror();
  expect(await mirroredColumns()).toEqual([['id', 'name', 'phone', 'passwordHash']]);

  const [[index, { mappings }]] = Object.entries(await engine('GET', `/${alias}/_mapping`));
  const asFirstReleased = { ...JSON.parse(mappings._meta.huojia), hasChosenColumns: undefined };
  await engine('PUT', `/${index}/_mapping`, { _meta: { huojia: JSON.stringify(asFirstReleased) } });

  const { stdout, stderr } = await huojia('sql', `SELECT * FROM \`${table}\``, '--json');
  expect(JSON.parse(stdout).rows).toEqual([[1, 'Ada', '13800000000']]);
  expect(stderr).toMatch(/Hidden.*passwordHash/);

  expect(await mirror()).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Removing.*passwordHash/),
  });
  expect(await mirroredColumns()).toEqual([['id', 'name', 'phone']]);
  expect((await mirror()).stderr).toMatch(/until --columns names others: id, name, phone/);
});

it('shows no password hash among the rows that a search on Redis finds', async () => {
  await huojia('table', 'index', table, ...source, '--title', 'name');
  const { stdout } = await huojia('table', 'search', table, 'ada', '--json');
  await huojia('table', 'drop', table);

  expect(JSON.parse(stdout).hits[0].row).toMatchObject({ id: 1, name: 'Ada', phone: '13800000000' });
  expect(stdout).not.toMatch(/scrypt|xyz/);
});

import { attempt } from 'es-toolkit';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { huojia, settings } from './stack/home';
import { engine } from './stack/servers';
import { uniqueName } from './stack/stock';

const { origin, password } = new URL(settings.SEARCH_URL);
const index = uniqueName().toLowerCase();

beforeAll(() => engine('PUT', `/${index}/_doc/1?refresh`, { note: 'private' }));
afterAll(() => engine('DELETE', `/${index}`));

it.each([
  ['no password', {}],
  ['a wrong password', { authorization: `Basic ${btoa('elastic:wrong')}` }],
])('lets nobody with %s read or change the search engine', async (_who, credentials) => {
  const statusOf = async (method, path, body) => {
    const headers = { 'content-type': 'application/json', ...credentials };
    return (await fetch(origin + path, { method, headers, body })).status;
  };

  const statuses = [
    await statusOf('GET', `/${index}/_search`),
    await statusOf('GET', '/_cat/indices'),
    await statusOf('PUT', `/${index}/_doc/1`, '{"note":"changed"}'),
    await statusOf('POST', '/_bulk', `{"delete":{"_index":"${index}","_id":"1"}}\n`),
  ];

  expect(statuses).toEqual([401, 401, 401, 401]);
  expect((await engine('GET', `/${index}/_doc/1`))._source).toEqual({ note: 'private' });
});

it('offers other users of the machine no second port, and no sight of the password', async () => {
  const { processes } = JSON.parse((await huojia('status', '--json')).stdout);
  const { pid, container } = processes.find(({ name }) => name === 'search');
  if (container) {
    const { nodes } = await engine('GET', '/_nodes/transport');
    expect(Object.values(nodes).flatMap(({ transport }) => transport.bound_address)).toEqual([
      '127.0.0.1:9300',
    ]);
    return;
  }

  expect(listeningPorts(pid)).toEqual([Number(settings.SEARCH_PORT)]);
  expect(readFileSync(`/proc/${pid}/cmdline`, 'utf8')).not.toContain(password);
});

function listeningPorts(pid) {
  const files = readdirSync(`/proc/${pid}/fd`).map(
    (fd) => attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`))[1],
  );
  const LISTENING = '0A';
  return readdirSync('/proc/net')
    .filter((name) => /^tcp6?$/.test(name))
    .flatMap((name) => readFileSync(`/proc/net/${name}`, 'utf8').trim().split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter((cells) => cells[3] === LISTENING && files.includes(`socket:[${cells[9]}]`))
    .map((cells) => parseInt(cells[1].split(':')[1], 16));
}

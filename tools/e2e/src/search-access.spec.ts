import { home, huojia, settings } from '@huojia/testkit/home';
import { engine } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { attempt } from 'es-toolkit';
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { connect as connectTls } from 'node:tls';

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

it("reports a command's wrong password without printing it", async () => {
  const url = origin.replace('//', '//elastic:not-this-one@');
  const { status, stderr } = await huojia('sql', 'SELECT * FROM orders', '--search', url);

  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('wrong or missing password'),
  });
  expect(stderr).not.toContain('not-this-one');
});

it('has no other port that serves an unauthenticated client', async () => {
  const { pid, container } = await searchProcess();
  if (container) {
    const { nodes } = await engine('GET', '/_nodes/transport');
    expect(Object.values(nodes).flatMap(({ transport }) => transport.bound_address)).toEqual([
      '127.0.0.1:9300',
    ]);
    return;
  }
  const transport = { host: '127.0.0.1', port: Number(settings.SEARCH_TRANSPORT_PORT) };
  expect(listeningPorts(pid).sort()).toEqual([Number(settings.SEARCH_PORT), transport.port].sort());

  // The transport protocol's keep-alive, which a node echoes to a peer that it accepts.
  const ping = Buffer.from('ES\xff\xff\xff\xff', 'latin1');
  const replyOn = (socket) => text(socket.end(ping)).catch(({ code }) => code);
  expect(await replyOn(connect(transport))).not.toMatch(/^ES/);
  expect(await replyOn(connectTls({ ...transport, rejectUnauthorized: false }))).toMatch(
    /ALERT.*CERTIFICATE|ECONNRESET|EPIPE/,
  );
});

it('shows its password to no other user, and in no status or log', async () => {
  const { pid, container } = await searchProcess();
  const printed = await Promise.all([huojia('status', '--json'), huojia('logs', '--lines', '500')]);
  const health = await (await fetch(`${settings.LIST_URL}/health/ready`)).text();

  expect(password).toMatch(/^[\w-]+$/);
  expect(JSON.stringify([printed, health])).not.toContain(password);
  if (container) return;
  expect(readFileSync(`/proc/${pid}/cmdline`, 'utf8')).not.toContain(password);
  expect(statSync(`${home}/data/search`).mode & 0o077).toBe(0);
});

async function searchProcess() {
  const { processes } = JSON.parse((await huojia('status', '--json')).stdout);
  return processes.find(({ name }) => name === 'search');
}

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

/** Runs a real Prometheus with the files in tools/monitoring. */
import { call, itemPage } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { root, settings } from '@huojia/testkit/home';
import { scratchFolder, somePort } from '@huojia/testkit/own-shop';
import { stock } from '@huojia/testkit/stock';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPrometheus } from '../support/install-prometheus';

const SERVICES = ['activity', 'item', 'list', 'product', 'user'];
const shipped = join(root, 'tools/monitoring');
const read = (name) => readFileSync(join(shipped, name), 'utf8');
const folder = scratchFolder();
const address = `127.0.0.1:${somePort()}`;
const api = async (path) => (await fetch(`http://${address}/api/v1/${path}`)).json();
let programs, prometheus;

beforeAll(() => {
  programs = installPrometheus();
  cpSync(shipped, folder, { recursive: true });
  const config = read('prometheus.yml')
    .replace('http://127.0.0.1:8080', settings.HUOJIA_URL)
    .replaceAll('15s', '2s');
  writeFileSync(join(folder, 'prometheus.yml'), config);
  writeFileSync(join(folder, 'huojia-token'), `${settings.METRICS_TOKEN}\n`);
  const options = [
    '--config.file=prometheus.yml',
    '--storage.tsdb.path=data',
    `--web.listen-address=${address}`,
  ];
  prometheus = spawn(join(programs, 'prometheus'), options, { cwd: folder, stdio: 'ignore' });
}, 300_000);

afterAll(async () => {
  if (prometheus?.kill()) await once(prometheus, 'exit');
  rmSync(folder, { recursive: true });
});

it('has a passing promtool test in which each alert fires', () => {
  execFileSync(join(programs, 'promtool'), ['test', 'rules', 'alerts.test.yml'], {
    cwd: shipped,
    stdio: 'pipe',
  });
  const namesIn = (name) => [...new Set(read(name).match(/Huojia[A-Z]\w+/g))].sort();
  expect(namesIn('alerts.test.yml')).toEqual(namesIn('alerts.yml'));
});

it('gives no metrics without the exact token', async () => {
  for (const path of ['/metrics', '/metrics/targets', '/metrics/list', '/x/../metrics/list'])
    for (const token of ['', settings.INNER_KEY, settings.METRICS_TOKEN.toUpperCase()])
      expect((await call(path, undefined, { authorization: `Bearer ${token}` })).status).toBe(401);
  const authorization = `Bearer ${settings.METRICS_TOKEN}`;
  expect((await call('/metrics/mysql', undefined, { authorization })).status).toBe(404);
});

it('finds and scrapes every instance through the gateway', async () => {
  await itemPage((await stock([{ title: '砚台' }])).ids[0]);
  await eventually(async () => {
    const { result } = (await api('query?query=up==1')).data;
    expect(result.map(({ metric }) => metric.instance).sort()).toEqual(SERVICES);
  });
  // Only activity counts order events, so each address leads to its own instance.
  const { result } = (await api('query?query=count by (instance) (huojia_order_events_waiting)')).data;
  expect(result.map(({ metric }) => metric)).toEqual([{ instance: 'activity' }]);
});

it('names only metrics that the services have, in queries that Prometheus accepts', async () => {
  const known = Object.keys((await api('metadata')).data);
  const named = (read('alerts.yml') + read('grafana-dashboard.json')).match(/\b(huojia|process)_\w+/g);
  expect(named.filter((name) => !known.includes(name.replace(/_(count|bucket)$/, '')))).toEqual([]);

  for (const { targets } of JSON.parse(read('grafana-dashboard.json')).panels) {
    const query = targets[0].expr.replaceAll('$__rate_interval', '1m');
    expect(await api(`query?query=${encodeURIComponent(query)}`)).toMatchObject({ status: 'success' });
  }
});

import { problem } from '@huojia/messages';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommandError } from '../command-error';
import { serviceEnvironment } from '../config/service-environment';
import { updateEnvFile } from '../home/env-file';
import { Home } from '../home/home';
import { chooseInnerPorts } from '../home/ports';
import { serviceNames } from '../home/process-names';
import { installSecuredOpenSearch } from '../runtimes/native/install/secured-opensearch';
import * as setUp from './set-up-home';

const setUpHome = (home, options) => setUp.setUpHome(home, options, new AbortController().signal);

jest.mock('./choose-runtime', () => ({
  ...jest.requireActual('./choose-runtime'),
  // The mock makes these tests behave the same on a machine with Docker, or without apt.
  chooseRuntime: async () => 'native',
}));

jest.mock('../runtimes/native/install/secured-opensearch', () => ({ installSecuredOpenSearch: jest.fn() }));

describe('setting up a home', () => {
  const homes: Home[] = [];
  const servers: Server[] = [];

  async function newHome(options = {}): Promise<Home> {
    const home = new Home(mkdtempSync(join(tmpdir(), 'huojia-home-')));
    homes.push(home);
    await setUpHome(home, { port: Number((await chooseInnerPorts({}, []))['LIST_PORT']), ...options });
    return home;
  }

  async function occupy(port = 0): Promise<number> {
    const server = createServer();
    servers.push(server);
    await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
    return (server.address() as AddressInfo).port;
  }

  afterEach(() => {
    for (const server of servers.splice(0)) server.close();
    for (const home of homes.splice(0)) rmSync(home.folder, { recursive: true });
  });

  it('falls back to Redis only in a new home that cannot install OpenSearch, and never changes engine by itself', async () => {
    const ordinary = await newHome();
    const install = jest.mocked(installSecuredOpenSearch);
    install.mockRejectedValue(
      new CommandError(
        problem('command.installFailed', { kind: 'download', url: 'it', reason: 'HTTP 404', advice: '' }),
      ),
    );
    const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const offline = await newHome();
    expect(stderr).toHaveBeenCalledWith(expect.stringMatching(/Could not download[^]*searches with Redis/));
    await expect(setUpHome(ordinary, {})).rejects.toThrow('Could not download it (HTTP 404).');
    await expect(newHome({ engine: 'elasticsearch' })).rejects.toThrow('Could not download it (HTTP 404).');
    stderr.mockRestore();
    install.mockReset();

    await setUpHome(offline, {});
    expect([ordinary, offline].map((home) => home.settings().SEARCH_ENGINE)).toEqual([
      'elasticsearch',
      'redis',
    ]);
    await setUpHome(offline, { engine: 'elasticsearch' });
    expect(offline.processNames()).toContain('search');
  });

  it('generates secrets of its own, which only its owner can read', async () => {
    const one = await newHome();
    const other = await newHome();
    const secrets = Object.keys(one.settings()).filter((name) => /KEY|SECRET|PASSWORD/.test(name));
    expect(secrets).toEqual(expect.arrayContaining(['INNER_KEY', 'SHOPPER_JWT_SECRET', 'ADMIN_PASSWORD']));
    for (const name of secrets) {
      expect(one.settings()[name]).not.toBe(other.settings()[name]);
      expect(one.settings()[name].length).toBeGreaterThanOrEqual(
        ['ADMIN_PASSWORD', 'DEMO_SHOPPER_PASSWORD'].includes(name) ? 12 : 32,
      );
    }
    expect(statSync(one.path('.env')).mode & 0o777).toBe(0o600);
  });

  it("keeps its port, its secrets, its demo choice and the user's own lines", async () => {
    const home = await newHome({ demo: false });
    appendFileSync(home.path('.env'), '# 我的设置\nHOT_SCORE_STEP="5"\n');
    const previousState = readFileSync(home.path('.env'), 'utf8');
    await setUpHome(home, { demo: true });

    expect(readFileSync(home.path('.env'), 'utf8')).toBe(previousState);
    expect(home.state().demo).toBe('declined');
    expect(serviceEnvironment('list', home.settings())).toMatchObject({ HOT_SCORE_STEP: '5' });
    expect(serviceEnvironment('list', home.settings())).not.toHaveProperty('ADMIN_PASSWORD');
  });

  it('passes on every service setting that the manual offers', () => {
    const manual = readFileSync(join(__dirname, '../../../../docs/api.md'), 'utf8');
    const rows = manual.slice(manual.indexOf('## Settings')).match(/^\| `[^|]+/gm);
    const names = rows.join().match(/[A-Z][A-Z_]+/g);
    const given = Object.fromEntries(names.map((name) => [name, 'set']));
    const passed = serviceNames.flatMap((service) => Object.keys(serviceEnvironment(service, given)));
    // The runtime chooses where a service listens.
    expect(names.filter((name) => !passed.includes(name))).toEqual(['HOST', 'PORT']);
  });

  it('moves a server whose port has been taken, and nothing else', async () => {
    const home = await newHome();
    const previousState = home.settings();
    await occupy(Number(previousState['REDIS_PORT']));
    await setUpHome(home, {});

    const after = home.settings();
    expect(
      Object.keys(after)
        .filter((name) => after[name] !== previousState[name])
        .sort(),
    ).toEqual(['REDIS_PORT', 'REDIS_URL']);
    expect(new URL(after['REDIS_URL']).port).toBe(after['REDIS_PORT']);
  });

  it('rejects a busy gateway port, and does not remember it', async () => {
    const home = await newHome();
    const url = home.settings().HUOJIA_URL;
    const port = await occupy();
    await expect(setUpHome(home, { port })).rejects.toThrow(
      new RegExp(`Port ${port} is already in use.*--port`),
    );
    expect(home.settings().HUOJIA_URL).toBe(url);
  });

  it.each([
    ['SEARCH_HEAP_MB', 'lots'],
    ['HUOJIA_BIND', 'everywhere'],
    ['REDIS_PASSWORD', 'p@ss'],
  ])('names a bad %s', async (name, value) => {
    const home = await newHome();
    updateEnvFile(home.path('.env'), { [name]: value });
    await expect(setUpHome(home, {})).rejects.toThrow(name);
  });
});

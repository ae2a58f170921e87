import { runtimeOf } from '@huojia/testkit/home';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';

const root = join(__dirname, '../../../..');
/** A first start may have to install the servers. */
const FIRST_START_MS = 900_000;

interface Run {
  child: ChildProcess;
  stdout: string;
  stderr: string;
  exit: Promise<number | null>;
}

// The tests follow one shop through its life, in a home of their own with an awkward name.
describe('the stack commands', () => {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'huojia-commands-')));
  const home = join(scratch, '我的 商店');
  const runs: Run[] = [];
  let port: number;
  let foreground: Run;
  let oldSearchPassword: string;
  let hit: { id: number; defaultImg: string };

  /** Runs an npm script in its own process group, as a terminal would. */
  function npm(...args: string[]): Run {
    const child = spawn('npm', ['run', '-s', ...args, '--home', home], { cwd: root, detached: true });
    const run: Run = { child, stdout: '', stderr: '', exit: once(child, 'close').then(([code]) => code) };
    child.stdout.setEncoding('utf8').on('data', (text) => (run.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (run.stderr += text));
    runs.push(run);
    return run;
  }

  async function huojia(...args: string[]) {
    const run = npm('huojia', '--', ...args);
    const code = await run.exit;
    return { code, stdout: run.stdout, stderr: run.stderr };
  }

  async function waitForOutput(run: Run, pattern: RegExp): Promise<void> {
    while (!pattern.test(run.stderr)) {
      if (run.child.exitCode !== null) throw new Error(`The command ended early:\n${run.stderr}`);
      await sleep(50);
    }
  }

  async function listen(at: number): Promise<Server> {
    const server = createServer((socket) => socket.destroy()).listen(at, '127.0.0.1');
    await once(server, 'listening');
    return server;
  }

  const settings = () => parseEnv(readFileSync(join(home, '.env'), 'utf8')) as Record<string, string>;
  const isNative = () => runtimeOf(home) === 'native';
  const url = (path: string) => new URL(path, `http://127.0.0.1:${port}`);
  const runningNames = async () =>
    JSON.parse((await huojia('status', '--json')).stdout)
      .processes.filter(({ up }: { up: boolean }) => up)
      .map(({ name }: { name: string }) => name);

  async function call(path: string, body?: object, headers: Record<string, string> = {}) {
    const json = {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json' },
    };
    return (await fetch(url(path), body ? json : { headers })).json();
  }

  async function signIn(): Promise<string> {
    const { ADMIN_USERNAME: username, ADMIN_PASSWORD: password } = settings();
    return (await call('/admin/acl/index/login', { username, password })).data.token;
  }

  /** Lists the processes that run in the home or log to it. It reads /proc, and does not trust our own records. */
  function processesInHome(): string[] {
    const uses = (pid: string, link: string) => {
      try {
        return readlinkSync(`/proc/${pid}/${link}`).startsWith(home);
      } catch {
        return false;
      }
    };
    const pids = existsSync('/proc') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
    return pids.filter((pid) => uses(pid, 'cwd') || uses(pid, 'fd/2'));
  }

  beforeAll(async () => {
    const server = await listen(0);
    port = (server.address() as AddressInfo).port;
    await once(server.close(), 'close');
  });

  afterAll(async () => {
    for (const run of runs) run.child.kill('SIGTERM');
    await Promise.all(runs.map(({ exit }) => exit));
    await huojia('destroy', '--yes');
    rmSync(scratch, { recursive: true, force: true });
  });

  it('exits with 2 on wrong usage, and says so when there is no shop', async () => {
    expect((await huojia('restart', 'nothing')).code).toBe(2);
    expect((await huojia('up', '--port', '70000')).code).toBe(2);
    expect(await huojia('status')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('There is no shop'),
    });
  });

  it('prints one message, with the fix, when the port is busy', async () => {
    const server = await listen(port);
    const { code, stderr } = await huojia('up', '--port', String(port));
    await once(server.close(), 'close');
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`^Port ${port} is already in use.*--port.*\n$`));
  });

  it(
    'leaves no process when the first start is interrupted half way',
    async () => {
      const run = npm('start', '--', '--port', String(port), '--runtime', runtimeOf());
      await waitForOutput(run, /Starting (product|the containers)/);
      run.child.kill('SIGTERM');
      expect(await run.exit).toBe(1);
      expect(processesInHome()).toEqual([]);
      expect(await runningNames()).toEqual([]);
    },
    FIRST_START_MS,
  );

  it(
    'prints the URL and a sign-in that works, and the demo shop is searchable',
    async () => {
      foreground = npm('start', '--');
      await waitForOutput(foreground, /Ctrl-C/);
      expect(foreground.stdout).toContain(`http://127.0.0.1:${port}`);
      expect(foreground.stdout).toContain(settings().ADMIN_PASSWORD);
      expect(await signIn()).toEqual(expect.any(String));

      expect((await call('/api/list', {})).data.total).toBeGreaterThan(1500);
      [hit] = (await call('/api/list', { keyword: '手机' })).data.goodsList;
      const picture = await fetch(url(hit.defaultImg));
      expect(await picture.text()).toContain('<svg');
      expect(picture.headers.get('content-security-policy')).toContain("default-src 'none'");
    },
    FIRST_START_MS,
  );

  it('keeps a named process down until it is restarted', async () => {
    await huojia('down', 'item');
    expect((await huojia('status')).code).toBe(1);
    expect(await call(`/api/item/${hit.id}?token=not-for-logs`)).toMatchObject({ code: 503, ok: false });

    expect((await huojia('restart', 'item')).code).toBe(0);
    expect((await huojia('status')).code).toBe(0);
    expect(await call(`/api/item/${hit.id}`)).toMatchObject({ ok: true });

    const { stdout: log } = await huojia('logs', 'gateway');
    expect(log).toContain('"status":"503"');
    expect(log).not.toContain('not-for-logs');
  });

  it('starts a service on another port when a program takes its own during the start', async () => {
    // A container has ports of its own.
    if (!isNative()) return;
    await huojia('down', 'item');
    const lost = settings().ITEM_PORT;

    const run = npm('huojia', '--', 'up');
    await waitForOutput(run, /Starting item/);
    const otherProgram = await listen(Number(lost));
    const code = await run.exit;
    otherProgram.close();

    expect({ code, stderr: run.stderr }).toEqual({
      code: 0,
      stderr: expect.stringContaining('Another program took one of the ports'),
    });
    expect(settings().ITEM_PORT).not.toBe(lost);
    expect(await call(`/api/item/${hit.id}`)).toMatchObject({ ok: true });
  });

  it("leaves no process after Ctrl-C, and the next start has the merchant's edits", async () => {
    const token = await signIn();
    expect(await call(`/admin/product/cancelSale/${hit.id}`, undefined, { token })).toMatchObject({
      ok: true,
    });

    process.kill(-foreground.child.pid!, 'SIGINT');
    await foreground.exit;
    expect(processesInHome()).toEqual([]);
    expect(await runningNames()).toEqual([]);
    expect((await huojia('logs', 'product')).stdout).toContain('/admin/product/cancelSale/');

    // The password is changed here so that the next test needs no start of its own.
    oldSearchPassword = settings().SEARCH_PASSWORD;
    appendFileSync(join(home, '.env'), 'SEARCH_PASSWORD=my-new_password\n');

    expect(JSON.parse((await huojia('up', '--json')).stdout).url).toBe(`http://127.0.0.1:${port}`);
    expect((await call(`/admin/product/getSkuById/${hit.id}`, undefined, { token })).data.isSale).toBe(0);
    expect((await call('/api/list', {})).data.total).toBeGreaterThan(1500);
  });

  it("takes the search engine's new password, and no longer the old one", async () => {
    // Without --dev, a container's port is not published.
    if (!isNative()) return;
    const statusWith = async (password: string) => {
      const headers = { authorization: `Basic ${btoa(`elastic:${password}`)}` };
      return (await fetch(`http://127.0.0.1:${settings().SEARCH_PORT}/goods/_count`, { headers })).status;
    };

    expect([await statusWith(oldSearchPassword), await statusWith('my-new_password')]).toEqual([401, 200]);
  });

  it('starts only the processes that `up` names', async () => {
    await huojia('down');

    expect(await huojia('up', 'redis', 'item')).toMatchObject({ code: 0, stdout: 'Started redis, item.\n' });
    expect(await runningNames()).toEqual(['item', 'redis']);

    expect((await huojia('up', 'nothing')).code).toBe(2);
  });

  it("deletes the shop only when told twice, and keeps the user's other files", async () => {
    appendFileSync(join(home, 'backup.tar.gz'), '');
    expect((await huojia('destroy')).code).toBe(2);
    expect(await runningNames()).toEqual(['item', 'redis']);

    expect((await huojia('destroy', '--yes')).code).toBe(0);
    expect(processesInHome()).toEqual([]);
    expect(readdirSync(home)).toEqual(['backup.tar.gz']);
  });
});

import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkoutRoot } from '../../checkout';
import { publishCertificate } from '../../config/publish-certificate';
import { serviceSettings, tuningSettings } from '../../config/service-environment';
import { updateEnvFile } from '../../home/env-file';
import { Home } from '../../home/home';
import { chooseInnerPorts } from '../../home/ports';
import { processNames, serviceNames } from '../../home/process-names';
import { chooseRuntime, runtimeOf } from '../../stack/choose-runtime';
import { setUpHome, type UpOptions } from '../../stack/set-up-home';

// A `docker` that records each call, prints the file named after its subcommand, and fails if told to.
const recordingDocker = `#!/bin/sh
cd "\${0%/*}"
echo "$*" >> calls
[ "$1" != compose ] || env > environment
for word in "$@"; do
  case $word in */*) continue ;; esac
  [ -e "fail-$word" ] && exit 1
  [ -e "print-$word" ] && cat "print-$word"
done
exit 0
`;

describe('the Docker runtime, against a recording docker', () => {
  const signal = new AbortController().signal;
  const path = process.env['PATH'];
  let folder: string;
  let home: Home;

  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const arrange = (name: string, text = '') => writeFileSync(join(folder, name), text);
  /** The calls of Compose that build, start or stop something, without the files that they name. */
  const calls = () => read('calls').match(/(?<=^compose( --file \S+)+ )(build|up|stop|down).*/gm);
  const setUp = async (options: UpOptions = {}) => {
    const port = Number((await chooseInnerPorts({}, []))['LIST_PORT']);
    const runtime = await setUpHome(home, { port, runtime: 'docker', ...options }, signal);
    arrange('calls');
    return runtime;
  };
  const running = (...services: string[]) => {
    arrange('print-ps', 'abc\n');
    const containers = services.map((service) => ({
      Name: `/shop-${service}-1`,
      RestartCount: 1,
      Mounts: [{ Source: home.path('config', service), Destination: '/huojia' }],
      State: { Status: 'running', Pid: 42, Health: { Status: 'healthy' } },
      Config: { Labels: { 'com.docker.compose.service': service } },
    }));
    arrange('print-inspect', JSON.stringify(containers));
  };

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'huojia-docker-'));
    home = new Home(join(folder, 'home'));
    mkdirSync(home.folder);
    arrange('docker', recordingDocker);
    chmodSync(join(folder, 'docker'), 0o755);
    process.env['PATH'] = `${folder}:${path}`;
    jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  });

  afterEach(() => {
    jest.restoreAllMocks();
    process.env['PATH'] = path;
    rmSync(folder, { recursive: true });
  });

  it('is chosen for a new home only on request, or where the native runtime cannot run', async () => {
    arrange('apt-get');
    chmodSync(join(folder, 'apt-get'), 0o755);
    expect(await chooseRuntime(home, undefined)).toBe(process.platform === 'linux' ? 'native' : 'docker');
    expect(await chooseRuntime(home, 'docker')).toBe('docker');

    rmSync(join(folder, 'apt-get'));
    process.env['PATH'] = folder;
    expect(await chooseRuntime(home, undefined)).toBe('docker');
    process.env['PATH'] = `${folder}:${path}`;
    arrange('fail-info');
    await expect(chooseRuntime(home, 'docker')).rejects.toThrow('Start Docker');
  });

  it('stays the runtime of a home that has data', async () => {
    await setUp();
    expect(await chooseRuntime(home, undefined)).toBe('docker');
    home.saveState({ ...home.state(), hasStarted: true });
    await expect(chooseRuntime(home, 'native')).rejects.toThrow('belongs to the docker runtime');
    arrange('fail-info');
    await expect(chooseRuntime(home, undefined)).rejects.toThrow('No Docker engine answers');
  });

  it('starts the servers, the services and last the gateway, with no secret on a command line', async () => {
    const runtime = await setUp();
    updateEnvFile(home.path('.env'), { HUOJIA_IMAGE_PREFIX: 'mirror.example/library', LOG_LEVEL: 'debug' });
    running(...processNames);
    await runtime.start(processNames, signal);

    expect(calls()).toEqual([
      'build product list item activity user',
      'up --detach --no-deps mysql redis rabbitmq search',
      'up --detach --no-deps product list item activity user',
      'up --detach --no-deps gateway',
    ]);
    expect(read('environment').split('\n')).toEqual(
      expect.arrayContaining([
        `INNER_KEY=${home.settings().INNER_KEY}`,
        `SEARCH_PASSWORD=${home.settings().SEARCH_PASSWORD}`,
        'HUOJIA_IMAGE_PREFIX=mirror.example/library/',
        'LOG_LEVEL=debug',
      ]),
    );
  });

  it('provides every variable and mounted file that the Compose files need', async () => {
    const runtime = await setUp({ dev: true });
    publishCertificate(home);
    running(...processNames);
    await runtime.start(processNames, signal);
    const compose = ['docker-compose.yml', 'docker-compose.dev.yml']
      .map((name) => readFileSync(join(checkoutRoot, name), 'utf8'))
      .join('');

    const given = read('environment').match(/^\w+(?==)/gm);
    expect(given).toEqual(
      expect.arrayContaining(compose.match(/(?<=\$\{)\w+\b(?<!_IN_CONTAINER)/g) ?? ['some variable']),
    );
    const mounted = [...compose.matchAll(/HUOJIA_HOME[^}]*\}\/([^:]+):/g)].map((match) => match[1]);
    expect(mounted.filter((name) => !existsSync(home.path(name)))).toEqual([]);
  });

  it.each(serviceNames)('gives %s the settings that the native runtime gives it', (service) => {
    const compose = readFileSync(join(checkoutRoot, 'docker-compose.yml'), 'utf8');
    const own = compose.split(`\n  ${service}:\n`)[1].split('\n\n')[0].split('environment:')[1];
    expect(own.match(/(?<=^ +)[A-Z_]+(?=:)/gm)).toEqual(serviceSettings[service]);
    for (const name of tuningSettings) expect(compose).toContain(`\n  ${name}:\n`);
  });

  it('keeps the development override until everything has been stopped', async () => {
    await setUp({ dev: true });
    running('list');
    await (await setUp()).stop(['list']);
    expect(read('calls')).toContain(
      'compose --file docker-compose.yml --file docker-compose.dev.yml stop list\n',
    );

    arrange('print-ps');
    await (await setUp()).stop(processNames);
    expect(read('calls')).not.toContain('docker-compose.dev.yml');
    expect(calls()).toEqual([
      'stop gateway product list item activity user',
      'stop mysql redis rabbitmq search',
    ]);
  });

  it('asks for as many containers of each service as the home has replicas', async () => {
    const runtime = await setUp({ replicas: 2 });
    await runtime.start(['list'], signal);
    expect(calls()).toEqual(['build list', 'up --detach --no-deps --scale list=2 list']);
    running('list');
    expect((await runtime.status()).filter(({ name }) => name.startsWith('list'))).toMatchObject([
      { up: true },
      { name: 'list-2', up: false },
    ]);
    await expect(setUp({ dev: true })).rejects.toThrow('cannot go with --replicas');
  });

  it('builds an image again only when what it is built from has changed', async () => {
    const runtime = await setUp();
    const countBuilds = async () => {
      await runtime.start(['item'], signal);
      return calls().filter((call) => call === 'build item').length;
    };
    expect([await countBuilds(), await countBuilds()]).toEqual([1, 1]);
    updateEnvFile(home.path('.env'), { HUOJIA_IMAGE_PREFIX: 'mirror.example' });
    expect(await countBuilds()).toBe(2);
  });

  it('does not start an empty database for a shop whose data is on another engine', async () => {
    const runtime = await setUp();
    home.saveState({ ...home.state(), hasStarted: true });
    await expect(runtime.start(['mysql'], signal)).rejects.toThrow('neither in');
    expect(existsSync(home.path('data/docker/mysql'))).toBe(false);
  });

  it("does not let a copy of a home stop the original's containers, but a moved home may", async () => {
    await setUp();
    running('mysql');
    const copy = new Home(join(folder, 'copy'));
    cpSync(home.folder, copy.folder, { recursive: true });
    await expect(runtimeOf(copy).stop(['mysql'])).rejects.toThrow('is a copy of');

    rmSync(home.folder, { recursive: true });
    await runtimeOf(copy).stop(['mysql']);
    expect(calls()).toEqual(['stop mysql']);
  });

  it('upgrades a home from before a service was added', async () => {
    await setUp();
    writeFileSync(home.path('.env'), readFileSync(home.path('.env'), 'utf8').replace(/^ACTIVITY_.*\n/gm, ''));
    await setUp();
    expect(home.settings().ACTIVITY_MYSQL_URL).toMatch(/^mysql:/);
  });

  it('reports each container', async () => {
    const runtime = await setUp();
    running('list');
    const status = await runtime.status();
    expect(status).toContainEqual({
      name: 'list',
      pid: 42,
      up: true,
      restarting: false,
      restarts: 1,
      supervised: true,
      crashLoop: false,
      container: 'shop-list-1',
    });
    expect(status).toContainEqual({
      name: 'item',
      pid: null,
      up: false,
      restarting: false,
      restarts: 0,
      supervised: true,
      crashLoop: false,
      container: null,
    });
  });
});

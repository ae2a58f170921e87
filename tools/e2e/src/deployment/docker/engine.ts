/** Finds or starts a Docker engine that has the images, and runs programs where its published ports can be reached. */
import { outsideNpmRun } from '@huojia/testkit/own-shop';
import { eventually } from '@huojia/testkit/eventually';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installElasticsearch } from '../servers/install-elasticsearch';
import { cache } from '../servers/install-once';

const STAND_IN_PREFIX = 'stand-in/';
const root = join(__dirname, '../../../../..');
const folder = join(cache, 'deployment-tests', 'docker');
const env = { ...outsideNpmRun };
let privateEngine;

const dockerSucceeds = (...args) => spawnSync('docker', args, { env, stdio: 'ignore' }).status === 0;

async function runToEnd([program, ...args], moreEnv = {}) {
  const [status] = await once(
    spawn(program, args, { cwd: root, env: { ...env, ...moreEnv }, stdio: 'inherit' }),
    'exit',
  );
  return status;
}

/** Resolves to the program's exit status. */
export const runBesideEngine = (command, moreEnv?) =>
  runToEnd(
    privateEngine ? ['nsenter', `--net=/proc/${privateEngine.pid}/ns/net`, ...command] : command,
    moreEnv,
  );

export async function startEngine() {
  mkdirSync(folder, { recursive: true });
  if (!dockerSucceeds('info')) {
    Object.assign(env, {
      DOCKER_HOST: `unix://${folder}/docker.sock`,
      DOCKER_CONFIG: join(folder, 'client'),
    });
    privateEngine = spawn(join(__dirname, 'private-engine.sh'), [folder], { env, stdio: 'inherit' });
    await eventually(
      () => expect(privateEngine.exitCode !== null || dockerSucceeds('info')).toBe(true),
      300_000,
    );
    expect(privateEngine.exitCode).toBe(null);
  }
  const [, image] = /PREFIX:-\}(\S+)/.exec(readFileSync(join(root, 'docker-compose.yml'), 'utf8'));
  if (dockerSucceeds('pull', `${env.HUOJIA_IMAGE_PREFIX?.replace(/(?<=[^/])$/, '/') ?? ''}${image}`)) return;

  process.stderr.write('The official images cannot be pulled, so stand-ins are used.\n');
  const build = [join(__dirname, 'build-stand-ins.sh'), folder, STAND_IN_PREFIX, installElasticsearch()];
  expect(await runToEnd(build)).toBe(0);
  // Testcontainers would otherwise pull an image that cleans up after it.
  Object.assign(env, { HUOJIA_IMAGE_PREFIX: STAND_IN_PREFIX, TESTCONTAINERS_RYUK_DISABLED: 'true' });
}

export async function stopEngine() {
  if (privateEngine?.kill()) await once(privateEngine, 'exit');
}

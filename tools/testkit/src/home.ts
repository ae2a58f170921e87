import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';

export const root = resolve(__dirname, '../../..');
export const home =
  process.env.HUOJIA_SPEC_HOME ?? JSON.parse(process.env.HUOJIA_TEST_HOMES)[process.env.JEST_WORKER_ID - 1];
export const program = join(root, 'dist/cli/main.js');

export const settings = {};
export const reloadSettings = () =>
  Object.assign(settings, parseEnv(readFileSync(join(home, '.env'), 'utf8')));
reloadSettings();

export const isOnRedis = settings.SEARCH_ENGINE === 'redis';

/** Runs the real command on the tests' shop. */
export const huojia = (...args) => huojiaAt(program, ...args);

export function huojiaAt(path, ...args) {
  return new Promise((done) => {
    const command = [path, ...args, '--home', home];
    execFile(process.execPath, command, { maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

async function mustSucceed(...args) {
  const { status, stdout, stderr } = await huojia(...args);
  if (status !== 0) throw new Error(`huojia ${args.join(' ')} gave ${status}: ${stderr}${stdout}`);
  return stdout;
}

export function scratchFile(content, extension = 'csv') {
  const path = join(home, `scratch-${randomUUID()}.${extension}`);
  writeFileSync(path, content);
  return path;
}

export const logsOf = (name) => mustSucceed('logs', name, '--lines', '2000');
/** Starts the named processes, or else the whole shop. */
export const up = (...names) => mustSucceed('up', ...names, '--dev');
export const restart = (name) => mustSucceed('restart', name);

/** By name, `{stop, start, signal}` for a server that the home does not run. */
export const outerServers = {};

export async function whileStopped(names, work) {
  await mustSucceed('down', ...names);
  for (const name of names) await outerServers[name]?.stop();
  try {
    return await work();
  } finally {
    for (const name of names) outerServers[name]?.start();
    await up();
  }
}

async function signaller(name) {
  if (outerServers[name]) return outerServers[name].signal;
  const { processes } = JSON.parse((await huojia('status', '--json')).stdout);
  const { pid, container } = processes.find((each) => each.name === name);
  return (signal, verb) =>
    container ? execFileSync('docker', [verb, container]) : process.kill(pid, signal);
}

export const kill = async (name) => (await signaller(name))('SIGKILL', 'kill');

/** A frozen server keeps its connections open and answers nothing, as one behind a dead link does. */
export async function whileFrozen(name, work) {
  const send = await signaller(name);
  send('SIGSTOP', 'pause');
  try {
    return await work();
  } finally {
    send('SIGCONT', 'unpause');
    await up();
  }
}

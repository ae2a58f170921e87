/** The home of the shop that this Jest worker tests: its settings, and control of its processes. */
import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { stopSupervising } from './scratch-shop/stop-supervising';

export const root = resolve(__dirname, '../../..');
export const home =
  process.env.HUOJIA_SPEC_HOME ?? JSON.parse(process.env.HUOJIA_TEST_HOMES)[process.env.JEST_WORKER_ID - 1];
export const program = join(root, 'dist/cli/main.js');

export const settings = {};
export const reloadSettings = () =>
  Object.assign(settings, parseEnv(readFileSync(join(home, '.env'), 'utf8')));
reloadSettings();

export const stateOf = (folder = home) => JSON.parse(readFileSync(join(folder, 'home.json'), 'utf8'));
export const runtimeOf = (folder = home) => stateOf(folder).runtime;
export const isOnRedis = settings.SEARCH_ENGINE === 'redis';

/** Runs the real command on the tests' shop. */
export const huojia = (...args) => huojiaAt(program, ...args);

/** Like `huojia`, but it runs the program at this path, such as an earlier release's. */
export const huojiaAt = (path, ...args) => runCommand([path, ...args, '--home', home]);

/** Like `huojia`, but on another home. */
export const huojiaIn = (otherHome, ...args) => runCommand([program, ...args, '--home', otherHome]);

function runCommand(command) {
  return new Promise((done) => {
    execFile(process.execPath, command, { maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

async function runOrThrow(...args) {
  const { status, stdout, stderr } = await huojia(...args);
  if (status !== 0) throw new Error(`huojia ${args.join(' ')} exited with ${status}: ${stderr}${stdout}`);
  return stdout;
}

/** Writes a temporary file in the home, and returns its path. */
export function scratchFile(content, extension = 'csv') {
  const path = join(home, `scratch-${randomUUID()}.${extension}`);
  writeFileSync(path, content);
  return path;
}

export const logsOf = (name) => runOrThrow('logs', name, '--lines', '2000');
/** Starts the named processes, or else the whole shop. */
export const up = (...names) => runOrThrow('up', ...names, '--dev');
export const restart = (name) => runOrThrow('restart', name);

/** A spec that runs a server outside the home registers its `{ stop, start, signal }` here, under the server's name. */
export const outerServers = {};

export async function whileStopped(names, work) {
  await runOrThrow('down', ...names);
  for (const name of names) await outerServers[name]?.stop();
  try {
    return await work();
  } finally {
    for (const name of names) outerServers[name]?.start();
    await up();
  }
}

export const statusOf = async (name) =>
  JSON.parse((await huojia('status', '--json')).stdout).processes.find((each) => each.name === name);

/** Returns a function that sends a signal to the process, or runs the matching Docker command on its container. */
async function signalSenderFor(name) {
  if (outerServers[name]) return outerServers[name].signal;
  const { pid, container } = await statusOf(name);
  return (signal, dockerCommand) =>
    container ? execFileSync('docker', [dockerCommand, container]) : process.kill(pid, signal);
}

/** Kills a process, which stays dead until a command starts it. */
export async function kill(name) {
  const send = await signalSenderFor(name);
  stopSupervising(home, name);
  send('SIGKILL', 'kill');
}

/** Pauses a process during the work. Its connections stay open and it does not respond, as in a network partition. */
export async function whileFrozen(name, work) {
  const send = await signalSenderFor(name);
  send('SIGSTOP', 'pause');
  try {
    return await work();
  } finally {
    send('SIGCONT', 'unpause');
    await up();
  }
}

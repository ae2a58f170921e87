/** Provokes the command's messages in Chinese. Import it first, because the language is read when a module loads. */
import { provokeEvery } from '@huojia/testkit/chinese-text';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

process.env.HUOJIA_LANGUAGE = 'zh';

const mockWorded = [];
jest.mock('@huojia/messages', () => {
  const actual = jest.requireActual('@huojia/messages');
  const describeProblems = (problems, language) => {
    const message = actual.describeProblems(problems, language);
    mockWorded.push({ ...problems[0], message });
    return message;
  };
  return { ...actual, describeProblems };
});

// No question may wait for an answer from the developer's terminal.
const { isTTY } = process.stdin;
beforeAll(() => {
  process.stdin.isTTY = false;
});
afterAll(() => {
  process.stdin.isTTY = isTTY;
});

const cleanUps = [];
afterEach(() => {
  for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
  jest.restoreAllMocks();
});

/** Returns a new folder with these files, which are executable so that they can stand in for programs. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'huojia-messages-'));
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
  return folder;
}

/** Leaves only these shell scripts on PATH, until the test ends. */
export function onlyPrograms(scripts) {
  const { PATH } = process.env;
  cleanUps.push(() => (process.env.PATH = PATH));
  const files = Object.entries(scripts).map(([name, script]) => [name, `#!/bin/sh\n${script}\n`]);
  process.env.PATH = folderWith(Object.fromEntries(files));
}

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => server.close().closeAllConnections?.());
  return server.address().port;
}

/** Starts a server that responds with the JSON that `respond` returns, and returns its URL. */
export async function jsonServer(respond, status = 200) {
  const server = createServer((request, response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(respond(request))),
  );
  return `http://127.0.0.1:${await listen(server)}`;
}

/** Starts a server that drops every connection, and returns its port. */
export const deadServer = () => listen(createServer().on('connection', (socket) => socket.destroy()));

/** Returns the folder of a shop that has been set up, and in which nothing runs. */
export function homeWith(settings = {}, state = {}) {
  const names =
    'HUOJIA_URL ADMIN_USERNAME ADMIN_PASSWORD INNER_KEY STAFF_JWT_SECRET PRODUCT_URL LIST_URL ITEM_URL USER_URL';
  const values = { ...Object.fromEntries(names.split(' ').map((name) => [name, 'unused'])), ...settings };
  return folderWith({
    '.env': Object.entries(values)
      .map(([name, value]) => `${name}=${value}\n`)
      .join(''),
    'home.json': JSON.stringify({ runtime: 'native', hasStarted: true, ...state }),
  });
}

/** Runs the work, and returns what it printed, with what it returned or threw. */
export async function capture(work) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((name) =>
    jest.spyOn(process[name], 'write').mockImplementation((text) => Boolean((printed[name] += text))),
  );
  const result = await (async () => work())().catch((error) => error.message);
  for (const spy of spies) spy.mockRestore();
  return { ...printed, result };
}

/** Runs the command in this process, as its entry point does. */
export async function huojia(...args) {
  const { createProgram } = await import('./program');
  const { reportFailure } = await import('./report-failure');
  const program = createProgram();
  return program.parseAsync(args, { from: 'user' }).then(
    () => 0,
    (error) => reportFailure(error, program.opts().json === true),
  );
}

const textsIn = (value) =>
  typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [value];

/**
 * A code counts as provoked only if every line of its text reaches the user.
 * @param provocations by code, a function or a list of functions, each of which must provoke that code
 */
export function provokeInChinese(prefix, provocations) {
  const provokeAll = async (code) => {
    const found = [];
    for (const provoke of [provocations[code]].flat()) {
      mockWorded.length = 0;
      const output = textsIn(await capture(provoke)).join('\n');
      const shown = mockWorded.filter(({ message }) =>
        message.split('\n').every((line) => output.includes(line)),
      );
      expect({ output, codes: shown.map((each) => each.code) }).toEqual({
        output,
        codes: expect.arrayContaining([code]),
      });
      found.push(...shown.map(withoutValuesToCopy));
    }
    return found;
  };
  const byCode = Object.keys(provocations).map((code) => [code, () => provokeAll(code)]);
  provokeEvery('command', Object.fromEntries(byCode), { prefixes: [prefix] });
}

/** The summary after `up` shows addresses and passwords with no quotes, so that they can be clicked and copied. */
function withoutValuesToCopy(worded) {
  if (worded.code !== 'command.ready') return worded;
  const values = Object.values(worded.params).sort((a, b) => b.length - a.length);
  return { ...worded, message: values.reduce((text, value) => text.replaceAll(value, ''), worded.message) };
}

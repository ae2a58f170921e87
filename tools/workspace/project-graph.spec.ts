/** Asks Nx about the real workspace. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(__dirname, '../..');
const SERVICES = ['product', 'list', 'item', 'activity', 'user'];
// A separate folder, so that these runs do not rewrite the graph of the Nx process that runs this test.
const nxData = mkdtempSync(join(tmpdir(), 'huojia-nx-'));
afterAll(() => rmSync(nxData, { recursive: true }));

function nx(...args) {
  const env = { ...process.env, NX_WORKSPACE_DATA_DIRECTORY: nxData };
  const options = { cwd: root, env, encoding: 'utf8', maxBuffer: 1 << 28 };
  return JSON.parse(execFileSync(process.execPath, ['tools/cli/bin/nx.mjs', ...args], options));
}

/** The tasks that `nx affected` would run after a change to the file. */
function affectedTasks(file) {
  expect(existsSync(join(root, file))).toBe(true);
  return Object.keys(
    nx('affected', '--targets=build,test,e2e', `--files=${file}`, '--graph=stdout').tasks.tasks,
  ).sort();
}

describe('the targets', () => {
  let projects;

  beforeAll(() => {
    projects = Object.values(nx('graph', '--file=stdout').graph.nodes).map(({ data }) => data);
  });

  it('include `test` in exactly the projects that have a spec', () => {
    const hasSpec = (project) =>
      readdirSync(join(root, project.root), { recursive: true }).some((path) => path.endsWith('.spec.ts'));
    const tested = projects.filter(({ targets }) => targets.test).map(({ name }) => name);

    expect(tested).toEqual(
      projects.filter((project) => project.name !== 'e2e' && hasSpec(project)).map(({ name }) => name),
    );
  });

  it('never let Jest pass with no tests', () => {
    expect(JSON.stringify(projects)).not.toContain('passWithNoTests');
  });

  it("run a service's unit and service specs, from its own folder only", () => {
    expect(projects.find(({ name }) => name === 'product').targets.test.options).toMatchObject({
      command: expect.stringContaining('--selectProjects unit service'),
      env: { HUOJIA_TEST_ROOT: 'apps/product' },
    });
  });

  it('are all cached, except for those that use real servers', () => {
    for (const { name, targets } of projects) {
      for (const [target, { cache = false, continuous = false }] of Object.entries(targets)) {
        const usesServers =
          continuous || target.startsWith('e2e') || (target.startsWith('test') && SERVICES.includes(name));
        expect({ name, target, cache }).toEqual({ name, target, cache: !usesServers });
      }
    }
  });
});

describe('nx affected', () => {
  it('runs the end-to-end tests, and no other service, when a service changes', () => {
    expect(affectedTasks('apps/product/src/main.ts')).toEqual([
      'e2e:e2e',
      'product:build',
      'product:test',
      'workspace:test',
    ]);
  });

  it('makes the end-to-end tests depend on every part of a shop', () => {
    const dependencies = nx('graph', '--file=stdout').graph.dependencies.e2e.map(({ target }) => target);
    expect(dependencies).toEqual(expect.arrayContaining([...SERVICES, 'web', 'cli', 'gateway']));
  });

  it.each([
    ['apps/web/index.html', ['e2e:e2e', 'web:build']],
    ['tools/cli/src/main.ts', ['e2e:e2e', 'cli:build', 'product:test']],
    ['tools/gateway/nginx.conf', ['e2e:e2e', 'cli:test']],
    ['docker-compose.yml', ['e2e:e2e', 'cli:test']],
    ['docs/api.md', ['cli:test']],
    ['libs/contracts/src/index.ts', ['e2e:e2e', 'product:build', 'web:build', 'list:test']],
  ])('after a change to %s, runs %j', (file, tasks) => {
    expect(affectedTasks(file)).toEqual(expect.arrayContaining(tasks));
  });
});

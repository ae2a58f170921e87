import { readFileSync } from 'node:fs';

// Tests expect the command's English messages, whatever the developer's locale.
process.env.HUOJIA_LANGUAGE = 'en';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const { paths } = readJson('./tsconfig.base.json').compilerOptions;

// Nx's `test` target names its project's folder, which leaves Jest's arguments free to select files within it.
const testFolders = process.env.HUOJIA_TEST_ROOT ? [process.env.HUOJIA_TEST_ROOT] : ['apps', 'libs', 'tools'];

const shared = {
  testEnvironment: '<rootDir>/tools/testkit/src/jest/environment.mjs',
  transform: { '\\.(ts|m?js)$': ['@swc/jest', { ...readJson('./.swcrc'), swcrc: false }] },
  // These packages ship only as ES modules, which Jest cannot require.
  transformIgnorePatterns: [
    '/node_modules/(?!(hucre|@vlasky/zongji|fast-png|iobuffer|file-type|strtok3|token-types|uint8array-extras|@tokenizer|@borewit)/)',
  ],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([alias, [entry]]) => [
      `^${alias.replace('*', '(.*)')}$`,
      `<rootDir>/${entry.replace('*', '$1')}`,
    ]),
  ),
  roots: testFolders.map((folder) => `<rootDir>/${folder}`),
};

const onTestShops = {
  ...shared,
  globalSetup: '<rootDir>/tools/testkit/src/jest/start-shops.mjs',
  globalTeardown: '<rootDir>/tools/testkit/src/jest/stop-test-homes.mjs',
};

const onTestServers = { ...onTestShops, globalSetup: '<rootDir>/tools/testkit/src/jest/start-servers.mjs' };

export default {
  // Each worker has a shop of its own, because some tests stop servers. With two, one works while the other waits.
  maxWorkers: process.env.HUOJIA_TEST_HOME ? 1 : 2,
  testSequencer: '<rootDir>/tools/testkit/src/jest/sequencer.mjs',
  testTimeout: 120_000,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['**/*.spec.ts'],
      testPathIgnorePatterns: ['<rootDir>/tools/e2e/', '<rootDir>/apps/[^/]+/test/'],
    },
    { ...onTestServers, displayName: 'service', testMatch: ['<rootDir>/apps/*/test/*.spec.ts'] },
    { ...onTestShops, displayName: 'e2e', testMatch: ['<rootDir>/tools/e2e/src/*.spec.ts'] },
    // These specs stop servers, wait for timers or run long commands. They would take `npm test` past ten minutes.
    { ...onTestShops, displayName: 'slow', testMatch: ['<rootDir>/tools/e2e/src/slow/*.spec.ts'] },
    { ...onTestServers, displayName: 'slow-service', testMatch: ['<rootDir>/apps/*/test/slow/*.spec.ts'] },
    // The deployment test `docker` runs these, where they can reach a Docker engine's ports.
    {
      ...onTestShops,
      displayName: 'containers',
      testMatch: ['<rootDir>/tools/e2e/src/containers/*.spec.ts'],
    },
    { ...shared, displayName: 'deployment', testMatch: ['<rootDir>/tools/e2e/src/deployment/*.spec.ts'] },
    {
      ...shared,
      displayName: 'upgrade',
      globals: { runsOlderRelease: true },
      globalSetup: '<rootDir>/tools/testkit/src/jest/tune-jvm.mjs',
      testMatch: ['<rootDir>/tools/e2e/src/upgrade/*.spec.ts'],
    },
  ],
};

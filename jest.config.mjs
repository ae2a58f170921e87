import { readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const { paths } = readJson('./tsconfig.base.json').compilerOptions;

const shared = {
  transform: { '\\.(ts|m?js)$': ['@swc/jest', { ...readJson('./.swcrc'), swcrc: false }] },
  // These ship only as ES modules, which Jest cannot require.
  transformIgnorePatterns: ['/node_modules/(?!(jose|hucre|@vlasky/zongji)/)'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([alias, [entry]]) => [`^${alias}$`, `<rootDir>/${entry}`]),
  ),
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
};

export default {
  // Each worker has a stack of its own, since some tests stop its servers. Two hide each other's waiting.
  maxWorkers: process.env.HUOJIA_TEST_HOME ? 1 : 2,
  testSequencer: '<rootDir>/tools/e2e/src/stack/sequencer.mjs',
  testTimeout: 120_000,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['**/*.spec.ts'],
      testPathIgnorePatterns: ['<rootDir>/tools/e2e/'],
    },
    {
      ...shared,
      displayName: 'integration',
      testMatch: ['<rootDir>/tools/e2e/**/*.spec.ts'],
      globalSetup: '<rootDir>/tools/e2e/src/stack/start.mjs',
      globalTeardown: '<rootDir>/tools/e2e/src/stack/stop.mjs',
      testPathIgnorePatterns: ['<rootDir>/tools/e2e/src/(deployment|upgrade)/'],
    },
    { ...shared, displayName: 'deployment', testMatch: ['<rootDir>/tools/e2e/src/deployment/*.spec.ts'] },
    { ...shared, displayName: 'upgrade', testMatch: ['<rootDir>/tools/e2e/src/upgrade/*.spec.ts'] },
  ],
};

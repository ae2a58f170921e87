/** Lints imaginary files with the real ESLint configuration and project graph. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// The files under src are specs, because ESLint would load the whole TypeScript program for any other file there.
const cases = [
  { verdict: 'rejects', file: 'apps/user/src/a.spec.ts', imported: '@huojia/testkit/eventually' },
  { verdict: 'rejects', file: 'apps/product/src/a.spec.ts', imported: '@huojia/platform/redis' },
  { verdict: 'rejects', file: 'apps/product/src/a.spec.ts', imported: '@huojia/platform/clients' },
  { verdict: 'rejects', file: 'apps/product/src/a.spec.ts', imported: 'ioredis' },
  { verdict: 'rejects', file: 'apps/product/test/a.ts', imported: '../../list/src/main' },
  { verdict: 'rejects', file: 'libs/contracts/src/a.spec.ts', imported: '@nestjs/common' },
  { verdict: 'allows', file: 'apps/product/test/a.ts', imported: '@huojia/testkit/eventually' },
  { verdict: 'allows', file: 'apps/user/src/a.spec.ts', imported: '@huojia/platform/redis' },
];

const lintCases = `
const eslint = new (require('eslint').ESLint)();
const lint = ({ file, imported }) => eslint.lintText("import '" + imported + "';", { filePath: file });
Promise.all(${JSON.stringify(cases)}.map(lint)).then((results) => console.log(JSON.stringify(results.flat())));
`;

const nxData = mkdtempSync(join(tmpdir(), 'huojia-nx-'));
let results;

beforeAll(() => {
  const env = { ...process.env, NX_WORKSPACE_DATA_DIRECTORY: nxData };
  const node = (...args) => execFileSync(process.execPath, args, { cwd: join(__dirname, '../..'), env });
  // The rule reads the project graph that Nx has saved.
  node('tools/cli/bin/nx.mjs', 'show', 'projects');
  results = JSON.parse(node('-e', lintCases));
});

afterAll(() => rmSync(nxData, { recursive: true }));

it.each(cases)('$verdict an import of $imported in $file', (testCase) => {
  const brokenRules = results[cases.indexOf(testCase)].messages.map(({ ruleId }) => ruleId);

  expect(brokenRules).toEqual(testCase.verdict === 'rejects' ? ['@nx/enforce-module-boundaries'] : []);
});

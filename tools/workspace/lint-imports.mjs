// Checks the imports inside each project of the workspace in the current folder. Imports between projects
// are checked by ESLint's @nx/enforce-module-boundaries rule.
import { cruise } from 'dependency-cruiser';
import { findFolderCycles } from './folder-cycles.mjs';

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const forbidden = [
  { name: 'no-file-cycle', from: {}, to: { circular: true } },
  // The two sides of list can run as separate instances, so they meet only through the engine and an event.
  {
    name: 'no-query-to-indexer',
    from: { path: '^apps/list/src/query/' },
    to: { path: '^apps/list/src/indexer/' },
  },
  {
    name: 'no-indexer-to-query',
    from: { path: '^apps/list/src/indexer/' },
    to: { path: '^apps/list/src/query/' },
  },
];

const { output } = await cruise(['apps', 'libs', 'tools'], {
  validate: true,
  ruleSet: { forbidden },
  // Without this, type imports would not count.
  tsPreCompilationDeps: true,
  includeOnly: '^(apps|libs|tools)/',
  exclude: '\\.spec(-kit)?\\.ts$',
});
const { modules, summary } = /** @type {import('dependency-cruiser').ICruiseResult} */ (output);
const imports = modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
);

const problems = [
  ...summary.violations.map(({ rule, from, to, cycle }) => {
    const path = cycle?.map(({ name }) => name) ?? [to];
    return `${rule.name}: ${[from, ...path].join(' → ')}`;
  }),
  ...findFolderCycles(imports).map(({ folders, examples }) => {
    const lines = examples.map(({ from, to }) => `\n    ${from} imports ${to}`);
    return `no-folder-cycle: ${folders.join(' → ')}${lines.join('')}`;
  }),
];

if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else {
  console.log(`The ${imports.length} imports of ${modules.length} files break no rule.`);
}

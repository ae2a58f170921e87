import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = [
  '**/*.spec.ts',
  '**/*.spec-kit.ts',
  'apps/*/test/**/*.ts',
  'tools/e2e/**/*.ts',
  'tools/testkit/src/*.ts',
];

// Each constraint says what the projects with a tag (see their project.json) may import.
const layers = [
  { sourceTag: 'type:web', onlyDependOnLibsWithTags: ['type:pure'] },
  { sourceTag: 'type:tool', onlyDependOnLibsWithTags: ['type:testkit', 'type:io', 'type:pure'] },
  { sourceTag: 'type:testkit', onlyDependOnLibsWithTags: ['type:io', 'type:pure'] },
  { sourceTag: 'type:io', onlyDependOnLibsWithTags: ['type:io', 'type:pure'] },
  {
    sourceTag: 'type:pure',
    onlyDependOnLibsWithTags: ['type:pure'],
    bannedExternalImports: ['@nestjs/*', '@elastic/*', 'amqplib', 'ioredis', 'mysql2', 'typeorm', 'undici'],
  },
];
const appSource = { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:io', 'type:pure'] };
const appTests = {
  sourceTag: 'type:app',
  onlyDependOnLibsWithTags: ['type:testkit', 'type:io', 'type:pure'],
};
// The product service must keep reading and saving while Redis and every other service are down.
const productSource = {
  sourceTag: 'app:product',
  notDependOnLibsWithTags: ['uses:services', 'uses:redis'],
  bannedExternalImports: ['@elastic/*', 'ioredis'],
};

// These are in files that import no schema.
const contractsWithoutZod = [
  'DELIVERY_STATES',
  'expandUrlTemplate',
  'includesName',
  'LOW_STOCK',
  'MAX_DELIVERIES_COUNTED',
  'mergeProduct',
  'STOCK_LEVELS',
  'titleAfterEdit',
  'WEBHOOK_EVENT_TYPES',
];

const moduleBoundaries = (depConstraints) => ({
  '@nx/enforce-module-boundaries': ['error', { depConstraints }],
});

export default defineConfig(
  { ignores: ['build', 'dist', 'coverage', '.nx', '.huojia*'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: ['error', 'smart'],
      ...moduleBoundaries([...layers, appSource, productSource]),
    },
  },
  { files: ['apps/*/test/**'], rules: moduleBoundaries([...layers, appTests]) },
  { files: tests, extends: [typescript.configs.recommended] },
  {
    files: ['**/*.ts', '**/*.mts', '**/*.vue'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['./tsconfig.json', './apps/web/tsconfig.json'],
        extraFileExtensions: ['.vue'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Nest declares its option bags as classes.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/essential']],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // vue-tsc checks names, and knows the browser's.
      'no-undef': 'off',
      'vue/no-v-html': 'error',
    },
  },
  {
    files: ['apps/web/src/**/*.{ts,vue}'],
    ignores: tests,
    rules: {
      // The contracts' schemas would bring zod into the pages.
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          paths: [
            { name: '@huojia/contracts', allowTypeImports: true, allowImportNames: contractsWithoutZod },
          ],
        },
      ],
    },
  },
);

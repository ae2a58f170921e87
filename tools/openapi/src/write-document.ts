import type { Type } from '@nestjs/common';
import type { OpenAPIObject } from '@nestjs/swagger';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { describeShop } from './describe-shop';
import { findRenamedOperations } from './renamed-operations';

const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

/**
 * @param controllerFiles the exports of each file that has a controller
 * @param committed the path of the document in the checkout, whose operation ids must stay
 */
export async function writeDocument(
  controllerFiles: readonly Record<string, Type>[],
  committed: string,
  output: string,
): Promise<void> {
  const controllers = controllerFiles
    .flatMap((exported) => Object.entries(exported))
    .filter(([name]) => name.endsWith('Controller'))
    .map(([, controller]) => controller);
  const { version } = readJson(join(dirname(committed), '../package.json')) as { version: string };
  const document = await describeShop(controllers, version);

  const before = existsSync(committed) ? (readJson(committed) as OpenAPIObject).paths : {};
  const renamed = findRenamedOperations(before, document.paths);
  if (renamed.length > 0) throw new Error(renamed.join('\n'));
  writeFileSync(
    output,
    await format(JSON.stringify(document), { ...(await resolveConfig(committed)), parser: 'json' }),
  );
}

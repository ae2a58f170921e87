import { TestEnvironment } from 'jest-environment-node';
import { readFileSync } from 'node:fs';
import { runInContext } from 'node:vm';

/** Only built-ins that no test replaces belong here. Fake timers replace `Date` and `performance`, for example. */
const BUILT_INS =
  `Array BigInt Boolean Buffer Error Float32Array Float64Array Function Int32Array JSON Map Math Number
  Object Promise Reflect RegExp Set String Symbol Uint8Array Uint16Array Uint32Array WeakMap WeakSet`.split(
    /\s+/,
  );

let validator;

/** It lives outside the sandbox, so that a worker compiles each schema once for all its test files. */
function loadOpenApiValidator() {
  validator ??= import('./openapi-validator.mjs').then(
    ({ OpenApiValidator }) =>
      new OpenApiValidator(readFileSync(new URL('../../../../docs/openapi.json', import.meta.url), 'utf8')),
  );
  return validator;
}

/**
 * Jest's Node environment, with fast access to the built-ins. In Jest's sandbox each read of a global calls into C++ and
 * through a proxy, which slows code that uses `Math` or `Map` in a loop. A top-level constant is read directly.
 */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, this.getVmContext());
    this.global.loadOpenApiValidator = loadOpenApiValidator;
  }
}

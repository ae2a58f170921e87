import { describeApplication } from '@huojia/platform/nest';
import type { Type } from '@nestjs/common';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { OpenAPIObject } from '@nestjs/swagger';
import { Test } from '@nestjs/testing';
import { omit, pickBy, sortBy } from 'es-toolkit';
import { addExamples } from './add-examples';
import { toGatewayPaths } from './gateway-paths';
import { routesOf, type Paths } from './routes';
import { TAGS } from './tags';

const DESCRIPTION = `The public and admin API of a Huojia shop.

**Responses.** Except for InstantSearch and pictures, every response is \`{code, message, data, ok}\`. A rejection, such as bad input (201) or a missing token (208), comes with HTTP 200, so check \`ok\`. A later release may add fields. The header \`X-Request-Id\` names the request in the logs.

**Requests.** A number may also be sent as a string, and one value in place of a list. \`null\`, \`""\` and an absent field all mean unset. On an update, an absent or \`null\` field stays as it is, and \`""\` clears an optional one. Prices have at most two decimals. Huojia's own write routes reject a field that they do not know.

**Credentials.** The header \`token\` may be used in place of \`Authorization: Bearer\`.`;

/** Builds the document of the routes that clients reach through the gateway. */
export async function describeShop(controllers: Type[], version: string): Promise<OpenAPIObject> {
  // Only the decorators are read, so the controllers get empty objects for their dependencies.
  const module = await Test.createTestingModule({ controllers })
    .useMocker(() => ({}))
    .compile();
  const app = module.createNestApplication(new FastifyAdapter());
  const info = {
    title: 'Huojia',
    version,
    description: DESCRIPTION,
    license: { name: 'MIT', identifier: 'MIT' },
  };
  const { openapi, paths: servicePaths, components = {} } = describeApplication(app, info);

  const paths = Object.fromEntries(sortBy(Object.entries(toGatewayPaths(servicePaths)), [([path]) => path]));
  const usedTags = tagRoutes(paths);
  const { schemas = {}, securitySchemes = {} } = components;
  const used = findReferences([paths, components.responses], schemas);
  const document = {
    openapi,
    info,
    servers: [{ url: '/', description: 'The gateway that serves this document' }],
    tags: TAGS.filter(({ name }) => usedTags.has(name)).map(({ name, description }) => ({
      name,
      description,
    })),
    paths,
    components: {
      ...components,
      securitySchemes: omit(securitySchemes, ['inner']),
      schemas: pickBy(schemas, (_, name) => used.has(name)) as typeof schemas,
    },
  };
  addExamples(document);
  return document;
}

/** Returns the tags that it gave. */
function tagRoutes(paths: Paths): Set<string> {
  const given = new Set<string>();
  for (const { path, operation } of routesOf(paths)) {
    const tag = TAGS.find((each) => each.paths.test(path));
    if (!tag) throw new Error(`No tag matches ${path}. Add one to tools/openapi/src/tags.ts.`);
    operation.tags = [tag.name];
    given.add(tag.name);
  }
  return given;
}

/** Returns the names of the schemas that a value refers to, directly or through others. */
function findReferences(
  value: unknown,
  schemas: Record<string, unknown>,
  found = new Set<string>(),
): Set<string> {
  for (const [, name = ''] of JSON.stringify(value).matchAll(/"#\/components\/schemas\/(\w+)"/g))
    if (!found.has(name)) findReferences(schemas[name], schemas, found.add(name));
  return found;
}

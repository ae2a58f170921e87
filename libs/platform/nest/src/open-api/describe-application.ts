import { Code, ErrorResult, Rejection, toResult } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { describeAccess, SECURITY_SCHEMES } from '@huojia/platform/auth';
import type { INestApplication } from '@nestjs/common';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { mapValues } from 'es-toolkit';
import { extractComponents } from './extract-components';
import { toJsonSchema } from './json-schema';

export type Operation = NonNullable<OpenAPIObject['paths'][string]['get']>;

/** The responses that any route may give in place of its own. */
const ERRORS = {
  413: { name: 'TooLarge', description: 'The body is too large' },
  429: { name: 'RateLimited', description: 'Too many requests. Repeat this one after a pause' },
  503: { name: 'Unavailable', description: 'A dependency is down or slow. A write may have been made' },
  default: { name: 'Error', description: 'Malformed HTTP (400), no such route (404), or a fault (500)' },
};

/** Builds the OpenAPI document of an application's routes, from their decorators. */
export function describeApplication(app: INestApplication, info: OpenAPIObject['info']): OpenAPIObject {
  const heading = { openapi: '3.1.0', info };
  const { paths } = SwaggerModule.createDocument(app, heading, { operationIdFactory: toOperationId });
  const content = { 'application/json': { schema: toJsonSchema(ErrorResult, 'output') } };
  const { value, schemas } = extractComponents({
    paths: mapValues(paths, (methods) => mapValues(methods as Record<string, Operation>, complete)),
    responses: Object.fromEntries(
      Object.values(ERRORS).map(({ name, description }) => [name, { description, content }]),
    ),
  });
  const rejection = {
    summary: 'A rejection, which also comes with HTTP 200',
    value: toResult(new Rejection(problem('input.notNumber', {}, 'id'), Code.badInput)),
  };
  return {
    ...heading,
    paths: value.paths,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      responses: value.responses,
      examples: { Rejection: rejection },
      schemas,
    },
  };
}

/** Swagger calls a method with several paths `find[0]`, `find[1]` and so on, which become `find` and `find2`. */
function toOperationId(controller: string, method: string): string {
  const name = method.replace(/\[(\d+)\]$/, (_, index) => (index === '0' ? '' : String(Number(index) + 1)));
  return `${controller.replace(/Controller$/, '')}_${name}`;
}

function complete(operation: Operation, method: string): Operation {
  const { security = [], description, responses } = operation;
  const errors = Object.entries(ERRORS)
    .filter(([status]) => method !== 'get' || status !== String(Code.tooLarge))
    .map(([status, { name }]) => [status, { $ref: `#/components/responses/${name}` }] as const);
  return {
    ...operation,
    description: [description, describeAccess(security)].filter(Boolean).join('\n\n'),
    security,
    responses: { ...Object.fromEntries(errors), ...responses },
  };
}

/** One zod schema gives a route its validation, its type and its OpenAPI entry. */
import { resultOf } from '@huojia/contracts';
import {
  applyDecorators,
  Body,
  createParamDecorator,
  HttpCode,
  Param,
  SetMetadata,
  type PipeTransform,
} from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiParam, ApiQuery } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { KnownParameters, LenientQuery, READS_BODY } from './known-parameters';
import { unknownFields } from './unknown-fields';

const MAX_ISSUES_SHOWN = 5;
const MAX_PATH_SHOWN = 100;

/** Thrown in place of returning a `Rejection`, by code such as a pipe that has no other way to stop a request. */
export class BadInputError extends Error {}

/** @param name what to call the whole value, for an issue that concerns no single field */
export function describeIssues({ issues }: z.ZodError, name: string): string {
  return issues
    .slice(0, MAX_ISSUES_SHOWN)
    .map(({ path, message }) => `${z.core.toDotPath(path) || name}: ${message}`)
    .join('; ');
}

export function rejectUnknownFields(schema: z.ZodType, value: unknown): void {
  const issues: string[] = [];
  for (const path of unknownFields(schema, value)) {
    issues.push(`${z.core.toDotPath(path).slice(0, MAX_PATH_SHOWN)}: is not a field of this route`);
    if (issues.length === MAX_ISSUES_SHOWN) break;
  }
  if (issues.length > 0) throw new BadInputError(issues.join('; '));
}

const unknownFieldsPipe = (schema: z.ZodType): PipeTransform => ({
  transform(value: unknown): unknown {
    rejectUnknownFields(schema, value);
    return value;
  },
});

function validationPipe(schema: z.ZodType, name: string): PipeTransform {
  return {
    transform(value: unknown): unknown {
      const parsed = schema.safeParse(value ?? {});
      if (parsed.success) return parsed.data;
      throw new BadInputError(describeIssues(parsed.error, name));
    },
  };
}

function openApiSchema(schema: z.ZodType, io: 'input' | 'output'): object {
  const { $schema, ...described } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return described;
}

function documented(parameter: ParameterDecorator, entry: MethodDecorator): ParameterDecorator {
  return (target, method = '', index) => {
    parameter(target, method, index);
    entry(target, method, Object.getOwnPropertyDescriptor(target, method) ?? {});
  };
}

/** Rejects a field that the schema lacks, since a write that ignored it would not do what its sender meant. */
export function ValidBody(schema: z.ZodType): ParameterDecorator {
  return documented(
    Body(unknownFieldsPipe(schema), validationPipe(schema, 'body')),
    applyDecorators(SetMetadata(READS_BODY, true), ApiBody({ schema: openApiSchema(schema, 'input') })),
  );
}

/**
 * Drops unknown fields. It is for reads, for gmall's routes, whose clients send back whole rows, and for inner
 * routes, whose caller may be of a newer release.
 */
export function LenientBody(schema: z.ZodType): ParameterDecorator {
  return documented(
    Body(validationPipe(schema, 'body')),
    applyDecorators(LenientQuery(), ApiBody({ schema: openApiSchema(schema, 'input') })),
  );
}

export function ValidParam(name: string, schema: z.ZodType): ParameterDecorator {
  return documented(
    Param(name, validationPipe(schema, name)),
    ApiParam({ name, schema: openApiSchema(schema, 'input') }),
  );
}

export function ValidQuery(schema: z.ZodObject): ParameterDecorator {
  const entries = Object.entries<z.ZodType>(schema.shape).map(([name, field]) =>
    ApiQuery({ name, required: !field.safeParse(undefined).success, schema: openApiSchema(field, 'input') }),
  );
  // Nest's @Query is not used, because Swagger would take its parameter's type for a class.
  const query = createParamDecorator(
    (_, context) => context.switchToHttp().getRequest<FastifyRequest>().query,
  );
  return documented(
    query(validationPipe(schema, 'query')),
    applyDecorators(KnownParameters(Object.keys(schema.shape)), ...entries),
  );
}

/** `data` is sent in the envelope; `bare` is sent as it is, as gmall's inner reads are. */
export function Endpoint(
  summary: string,
  response: { data: z.ZodType } | { bare: z.ZodType },
): MethodDecorator {
  const schema = openApiSchema('data' in response ? resultOf(response.data) : response.bare, 'output');
  return applyDecorators(HttpCode(200), ApiOperation({ summary }), ApiOkResponse({ schema }));
}

/** One zod schema gives a route its validation, its type and its OpenAPI entry. */
import { resultOf } from '@huojia/model';
import {
  applyDecorators,
  Body,
  createParamDecorator,
  HttpCode,
  Param,
  type PipeTransform,
} from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiParam, ApiQuery } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';

const MAX_FAULTS_NAMED = 5;

/** The one refusal that is thrown, as a pipe has no other way to stop a request. */
export class BadInput extends Error {}

/** @param name what to call the whole value, for a fault in no one field */
export function describeFaults({ issues }: z.ZodError, name: string): string {
  return issues
    .slice(0, MAX_FAULTS_NAMED)
    .map(({ path, message }) => `${z.core.toDotPath(path) || name}: ${message}`)
    .join('; ');
}

function validating(schema: z.ZodType, name: string): PipeTransform {
  return {
    transform(value: unknown): unknown {
      const parsed = schema.safeParse(value ?? {});
      if (parsed.success) return parsed.data;
      throw new BadInput(describeFaults(parsed.error, name));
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

export function ValidBody(schema: z.ZodType): ParameterDecorator {
  return documented(Body(validating(schema, 'body')), ApiBody({ schema: openApiSchema(schema, 'input') }));
}

export function ValidParam(name: string, schema: z.ZodType): ParameterDecorator {
  return documented(
    Param(name, validating(schema, name)),
    ApiParam({ name, schema: openApiSchema(schema, 'input') }),
  );
}

export function ValidQuery(schema: z.ZodObject): ParameterDecorator {
  const entries = Object.entries<z.ZodType>(schema.shape).map(([name, field]) =>
    ApiQuery({ name, required: !field.safeParse(undefined).success, schema: openApiSchema(field, 'input') }),
  );
  // Not Nest's @Query, whose parameter type Swagger would take for a class.
  const query = createParamDecorator(
    (_, context) => context.switchToHttp().getRequest<FastifyRequest>().query,
  );
  return documented(query(validating(schema, 'query')), applyDecorators(...entries));
}

/** `data` is sent in the envelope; `bare` is sent as it is, as gmall's inner reads are. */
export function Endpoint(
  summary: string,
  answer: { data: z.ZodType } | { bare: z.ZodType },
): MethodDecorator {
  const schema = openApiSchema('data' in answer ? resultOf(answer.data) : answer.bare, 'output');
  return applyDecorators(HttpCode(200), ApiOperation({ summary }), ApiOkResponse({ schema }));
}

/** One zod schema gives a route its validation, its type and its OpenAPI entry. */
import { problemOf, Rejection, resultOf } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import {
  applyDecorators,
  Body,
  createParamDecorator,
  HttpCode,
  Param,
  SetMetadata,
  type PipeTransform,
} from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOperation, ApiParam, ApiQuery, ApiResponse } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { toJsonSchema } from '../open-api/json-schema';
import { KnownParameters, LenientQuery, READS_BODY } from './known-parameters';
import { unknownFields } from './unknown-fields';

const JSON_TYPE = 'application/json';
const MAX_ISSUES_SHOWN = 5;
const MAX_PATH_SHOWN = 100;

/** Thrown in place of returning a `Rejection`, by code such as a pipe that has no other way to stop a request. */
export class BadInputError extends Error {
  readonly rejection: Rejection;

  constructor(cause: ConstructorParameters<typeof Rejection>[0]) {
    const rejection = new Rejection(cause);
    super(rejection.message);
    this.rejection = rejection;
  }
}

/** @param name what to call the whole value, for an issue that concerns no single field */
export function problemsOf({ issues }: z.ZodError, name: string): Problem[] {
  return issues.slice(0, MAX_ISSUES_SHOWN).map((issue) => problemOf(issue, name));
}

export function rejectUnknownFields(schema: z.ZodType, value: unknown): void {
  const problems: Problem[] = [];
  for (const path of unknownFields(schema, value)) {
    problems.push(problem('input.unknownField', {}, z.core.toDotPath(path).slice(0, MAX_PATH_SHOWN)));
    if (problems.length === MAX_ISSUES_SHOWN) break;
  }
  if (problems.length > 0) throw new BadInputError(problems);
}

const unknownFieldsPipe = (schema: z.ZodType): PipeTransform => ({
  transform(value: unknown): unknown {
    rejectUnknownFields(schema, value);
    return value;
  },
});

/** @param ifAbsent what is validated in place of a missing value */
function validationPipe(schema: z.ZodType, name: string, ifAbsent?: object): PipeTransform {
  return {
    transform(value: unknown): unknown {
      const parsed = schema.safeParse(value ?? ifAbsent);
      if (parsed.success) return parsed.data;
      throw new BadInputError(problemsOf(parsed.error, name));
    },
  };
}

function documented(parameter: ParameterDecorator, entry: MethodDecorator): ParameterDecorator {
  return (target, method = '', index) => {
    parameter(target, method, index);
    entry(target, method, Object.getOwnPropertyDescriptor(target, method) ?? {});
  };
}

/** Describes a body, and does not validate it. By itself, it is for a handler that reads its own body. */
export function DescribedBody(schema: z.ZodType, mediaType = JSON_TYPE): MethodDecorator {
  return applyDecorators(
    ApiConsumes(mediaType),
    ApiBody({ required: !schema.safeParse({}).success, schema: toJsonSchema(schema, 'input') }),
  );
}

function describeParameter(
  name: string,
  schema: z.ZodType,
): { name: string; required: boolean; description?: string; schema: object } {
  const required = !schema.safeParse(undefined).success;
  return { name, required, description: schema.description, schema: toJsonSchema(schema, 'input') };
}

/** Rejects a field that the schema lacks, since a write that ignored it would not do what its sender meant. */
export function ValidBody(schema: z.ZodType): ParameterDecorator {
  return documented(
    Body(unknownFieldsPipe(schema), validationPipe(schema, 'body', {})),
    applyDecorators(SetMetadata(READS_BODY, true), DescribedBody(schema)),
  );
}

/**
 * Drops unknown fields. It is for reads, for gmall's routes, whose clients send back whole rows, and for inner
 * routes, whose caller may be of a newer release.
 */
export function LenientBody(schema: z.ZodType): ParameterDecorator {
  return documented(
    Body(validationPipe(schema, 'body', {})),
    applyDecorators(LenientQuery(), DescribedBody(schema)),
  );
}

export function ValidParam(name: string, schema: z.ZodType): ParameterDecorator {
  return documented(Param(name, validationPipe(schema, name)), ApiParam(describeParameter(name, schema)));
}

export function ValidQuery(schema: z.ZodObject): ParameterDecorator {
  const entries = Object.entries<z.ZodType>(schema.shape).map(([name, field]) =>
    ApiQuery(describeParameter(name, field)),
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

/** `data` is sent in the envelope; `bare` is sent as it is, as gmall's inner reads are; `mediaType` is not JSON. */
type Success = { data: z.ZodType } | { bare: z.ZodType } | { mediaType: string };

interface EndpointOptions {
  /** The default is made of the controller's and the method's names. Give the old one when either is renamed. */
  operationId?: string;
  /** By HTTP status, the errors whose body is not just the envelope of a rejection. */
  errors?: Record<number, { description: string; body: z.ZodType }>;
}

export function Endpoint(summary: string, options: Success & EndpointOptions): MethodDecorator {
  const { operationId, errors = {} } = options;
  return applyDecorators(
    HttpCode(200),
    ApiOperation({ summary, operationId }),
    ApiResponse({ status: 200, ...describeSuccess(options) }),
    ...Object.entries(errors).map(([status, { description, body }]) =>
      ApiResponse({ status: Number(status), description, schema: toJsonSchema(body, 'output') }),
    ),
  );
}

function describeSuccess(success: Success): { description: string; content: Record<string, object> } {
  if ('mediaType' in success) {
    const isText = /^text\/|xml/.test(success.mediaType);
    const schema = isText ? { type: 'string' } : { type: 'string', format: 'binary' };
    return { description: 'Success', content: { [success.mediaType]: { schema } } };
  }
  if ('bare' in success)
    return {
      description: 'Success',
      content: { [JSON_TYPE]: { schema: toJsonSchema(success.bare, 'output') } },
    };
  return {
    description:
      'Success if `ok` is true. Otherwise a rejection, with its `code` and `message`, and null for `data`',
    content: { [JSON_TYPE]: { schema: toJsonSchema(resultOf(success.data), 'output') } },
  };
}

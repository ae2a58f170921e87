import { toResult } from '@huojia/contracts';
import type { OpenAPIObject } from '@nestjs/swagger';
import { REQUEST_EXAMPLES } from './examples/requests';
import { RESPONSE_EXAMPLES } from './examples/responses';
import { routesOf } from './routes';

interface Body {
  content?: Record<string, { examples?: object } | undefined>;
}

const jsonOf = (body: unknown): NonNullable<Body['content']>[string] =>
  (body as Body | undefined)?.content?.['application/json'];

export function addExamples({ paths }: OpenAPIObject): void {
  const operations = new Map(routesOf(paths).map(({ name, operation }) => [name, operation]));

  for (const [route, value] of Object.entries(REQUEST_EXAMPLES)) {
    const body = jsonOf(operations.get(route)?.requestBody);
    if (!body) throw new Error(`${route} has a request example, but is not a route with a JSON body.`);
    body.examples = { request: { value } };
  }
  for (const [route, data] of Object.entries(RESPONSE_EXAMPLES)) {
    const body = jsonOf(operations.get(route)?.responses[200]);
    if (!body) throw new Error(`${route} has a response example, but is not a route that returns JSON.`);
    body.examples = {
      success: { value: toResult(data) },
      rejection: { $ref: '#/components/examples/Rejection' },
    };
  }
}

import type { Operation } from '@huojia/platform/nest';
import type { OpenAPIObject } from '@nestjs/swagger';

export type Paths = OpenAPIObject['paths'];

export interface Route {
  /** Such as `POST /api/list`. */
  name: string;
  path: string;
  operation: Operation;
}

export function routesOf(paths: Paths): Route[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, Operation>).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      path,
      operation,
    })),
  );
}

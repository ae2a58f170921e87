import { routesOf, type Paths } from './routes';

/** Generated clients name their methods by operation ids, so renaming a controller must not change one. */
export function findRenamedOperations(before: Paths, after: Paths): string[] {
  const earlierIds = new Map(routesOf(before).map(({ name, operation }) => [name, operation.operationId]));
  return routesOf(after).flatMap(({ name, operation }) => {
    const earlier = earlierIds.get(name);
    return earlier === undefined || earlier === operation.operationId
      ? []
      : [`The id of ${name} would change. Add operationId: '${earlier}' to its @Endpoint.`];
  });
}

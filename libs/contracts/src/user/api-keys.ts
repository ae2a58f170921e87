/** The contracts of API keys and their scopes. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { flag, list, optional, text } from '../http/lenient';
import { dateTime } from '../http/period';

export const API_KEY_PREFIX = 'hjk_';

/** The scopes that a route can require. */
export const ROUTE_SCOPES = ['catalogue', 'search', 'sales', 'payments'] as const;
export type RouteScope = (typeof ROUTE_SCOPES)[number];

/** `read-only` limits the key's other scopes to reading. A key with no other scope may read whatever any scope allows. */
export const SCOPES = [...ROUTE_SCOPES, 'read-only'] as const;
export const Scope = z.enum(SCOPES, issue('access.unknownScope', { scopes: [...SCOPES] }));
export type Scope = z.infer<typeof Scope>;

/** What a service needs to know about an API key to authorise a request. */
export const KeyHolder = z.object({ id: z.int(), name: z.string(), scopes: z.array(Scope) });
export type KeyHolder = z.infer<typeof KeyHolder>;

export const ApiKey = z.object({
  id: z.int(),
  name: z.string(),
  ending: z.string().describe("The key's last characters, to recognise it by"),
  scopes: z.array(Scope),
  readOnly: z.boolean(),
  createdBy: z.string(),
  createTime: dateTime,
  lastUsed: dateTime.nullable().describe('To the minute'),
});
export type ApiKey = z.infer<typeof ApiKey>;

export const NewApiKey = z.object({
  name: text(80),
  scopes: optional(
    list(Scope, SCOPES.length).refine((scopes) => scopes.length > 0, issue('access.noScope', {})),
  ).describe('By default, catalogue'),
  readOnly: optional(flag).describe('Adds the scope read-only'),
});
export type NewApiKey = z.infer<typeof NewApiKey>;

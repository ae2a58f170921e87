/** Who may do what. */
import { z } from 'zod';
import { flag, list, optional, text } from '../http/lenient';

/** Each may do all that the one before it may. */
export const ROLES = ['viewer', 'editor', 'admin'] as const;
export const Role = z.enum(ROLES, `must be one of ${ROLES.join(', ')}`);
export type Role = z.infer<typeof Role>;

const password = z.string('is required').max(1000, 'must have at most 1000 characters');

/** As it is typed to sign in. Spaces count, and are never trimmed. */
export const typedPassword = password.min(1, 'is required');

export const newPassword = (shortest: number): z.ZodString =>
  password
    .min(shortest, { error: `must have at least ${shortest} characters`, abort: true })
    .regex(/\S/, 'must not be only spaces');

export type Realm = 'staff' | 'shopper';

export const deviceCookieName = (realm: Realm): string => `huojia_${realm}_device`;

/** The cookie holds the HMAC of this text under STAFF_JWT_SECRET. */
export const deviceTokenInput = (realm: Realm, account: string): string => `device:${realm}:${account}`;

/** The history tells accounts and keys apart by name, so two may not differ only in case, width or spacing. */
export function namesLookAlike(one: string, other: string): boolean {
  const fold = (name: string): string =>
    name
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '');
  return fold(one) === fold(other);
}

export const StaffAccount = z.object({
  id: z.int(),
  username: z.string(),
  role: Role,
  isBuiltIn: z.boolean().describe('The account of the ADMIN_USERNAME and ADMIN_PASSWORD settings'),
});
export type StaffAccount = z.infer<typeof StaffAccount>;

export const NewStaff = z.object({ username: text(100), password: newPassword(12), role: Role });
export type NewStaff = z.infer<typeof NewStaff>;

export const StaffUpdate = z.object({
  // Not `optional`, which would take a password of spaces for an empty field.
  password: z
    .preprocess((value) => (value === '' || value === null ? undefined : value), newPassword(12).optional())
    .optional(),
  role: optional(Role),
});
export type StaffUpdate = z.infer<typeof StaffUpdate>;

export const PasswordChange = z.object({ oldPassword: typedPassword, newPassword: newPassword(12) });
export type PasswordChange = z.infer<typeof PasswordChange>;

/** The scopes that a route can name. */
export const ROUTE_SCOPES = ['catalogue', 'search', 'sales', 'payments'] as const;
export type RouteScope = (typeof ROUTE_SCOPES)[number];

/** `read-only` limits the key's other scopes to reading. By itself, it reads what any of them opens. */
export const SCOPES = [...ROUTE_SCOPES, 'read-only'] as const;
export const Scope = z.enum(SCOPES, `must be one of ${SCOPES.join(', ')}`);
export type Scope = z.infer<typeof Scope>;

export const KeyHolder = z.object({ id: z.int(), name: z.string(), scopes: z.array(Scope) });
export type KeyHolder = z.infer<typeof KeyHolder>;

export const ApiKey = z.object({
  id: z.int(),
  name: z.string(),
  ending: z.string().describe("The key's last characters, to recognise it by"),
  scopes: z.array(Scope),
  readOnly: z.boolean(),
  createdBy: z.string(),
  createTime: z.string(),
  lastUsed: z.string().nullable().describe('To the minute'),
});
export type ApiKey = z.infer<typeof ApiKey>;

export const NewApiKey = z.object({
  name: text(80),
  scopes: optional(
    list(Scope, SCOPES.length).refine((scopes) => scopes.length > 0, 'must name at least one scope'),
  ).describe('By default, catalogue'),
  readOnly: optional(flag).describe('Adds the scope read-only'),
});
export type NewApiKey = z.infer<typeof NewApiKey>;

/** Sign-ins that have been ended early, until they would have expired. */
export const RevokedTokens = z.array(
  z.object({ subject: z.string().max(200), expiresAt: z.int().describe('Unix seconds') }),
);
export type RevokedTokens = z.infer<typeof RevokedTokens>;

/** The Redis stream on which user sends shoppers' `RevokedTokens` to activity. */
export const REVOCATIONS_STREAM = 'revocations';

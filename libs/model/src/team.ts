/** Who may do what, and who did. */
import { z } from 'zod';
import { flag, id, integer, optional, text } from './lenient';

/** Each may do all that the one before it may. */
export const ROLES = ['viewer', 'editor', 'admin'] as const;
export const Role = z.enum(ROLES, `must be one of ${ROLES.join(', ')}`);
export type Role = z.infer<typeof Role>;

export const password = (shortest: number): z.ZodString =>
  z
    .string('is required')
    .min(shortest, shortest > 1 ? `must have at least ${shortest} characters` : 'is required')
    .max(1000, 'must have at most 1000 characters');

export const StaffAccount = z.object({
  id: z.int(),
  username: z.string(),
  role: Role,
  isBuiltIn: z.boolean().describe('The account of the ADMIN_USERNAME and ADMIN_PASSWORD settings'),
});
export type StaffAccount = z.infer<typeof StaffAccount>;

export const NewStaff = z.object({ username: text(100), password: password(12), role: Role });
export type NewStaff = z.infer<typeof NewStaff>;

export const StaffUpdate = z.object({ password: optional(password(12)), role: optional(Role) });
export type StaffUpdate = z.infer<typeof StaffUpdate>;

export const PasswordChange = z.object({ oldPassword: password(1), newPassword: password(12) });
export type PasswordChange = z.infer<typeof PasswordChange>;

export const ApiKey = z.object({
  id: z.int(),
  name: z.string(),
  ending: z.string().describe("The key's last characters, to recognise it by"),
  readOnly: z.boolean(),
  createdBy: z.string(),
  createTime: z.string(),
  lastUsed: z.string().nullable().describe('To the minute'),
});
export type ApiKey = z.infer<typeof ApiKey>;

export const NewApiKey = z.object({ name: text(80), readOnly: optional(flag) });
export type NewApiKey = z.infer<typeof NewApiKey>;

export const SkuChange = z.object({
  id: z.int(),
  skuId: z.int(),
  skuName: z.string().nullable().describe('Null once the SKU is deleted'),
  skuCode: z.string().nullable(),
  oldPrice: z.number(),
  newPrice: z.number(),
  oldIsSale: z.literal([0, 1]),
  newIsSale: z.literal([0, 1]),
  actor: z.string().describe('staff:USERNAME, key:NAME, or service'),
  createTime: z.string(),
});
export type SkuChange = z.infer<typeof SkuChange>;

export const HistoryQuery = z.object({
  skuId: optional(id),
  before: optional(id).describe("The last change's id, for the next page"),
  limit: optional(integer(1, 200)),
});
export type HistoryQuery = z.infer<typeof HistoryQuery>;

/** Sign-ins that have been ended early, until they would have expired. */
export const Revoked = z.array(
  z.object({ subject: z.string().max(200), expiresAt: z.int().describe('Unix seconds') }),
);
export type Revoked = z.infer<typeof Revoked>;

/** The contracts of staff accounts and their roles. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { optional, text } from '../http/lenient';
import { existingPassword, newPassword } from './sign-in';

/** The `kid` of staff tokens. It gives them a header of their own, by which they are kept from the old shop. */
export const STAFF_KEY_ID = 'huojia-staff';
export const STAFF_TOKEN_PREFIX = btoa(JSON.stringify({ alg: 'HS256', typ: 'JWT', kid: STAFF_KEY_ID }));

/** Each role has all the permissions of the one before it. */
export const ROLES = ['viewer', 'editor', 'admin'] as const;
export const Role = z.enum(ROLES, issue('staff.unknownRole', { roles: [...ROLES] }));
export type Role = z.infer<typeof Role>;

/** The change history identifies accounts and keys by name, so two names may not differ only in case, width or spacing. */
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
  // The `optional` helper is not used, because it would treat a password of only spaces as an empty field.
  password: z
    .preprocess((value) => (value === '' || value === null ? undefined : value), newPassword(12).optional())
    .optional(),
  role: optional(Role),
});
export type StaffUpdate = z.infer<typeof StaffUpdate>;

export const PasswordChange = z.object({ oldPassword: existingPassword, newPassword: newPassword(12) });
export type PasswordChange = z.infer<typeof PasswordChange>;

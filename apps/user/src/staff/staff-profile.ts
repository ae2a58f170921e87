import type { Staff } from '@huojia/platform/auth';
import { z } from 'zod';

const EDITABLE_PAGES = ['Trademark', 'Attr', 'Spu', 'Sku'];

const EDIT_BUTTONS = [
  ...EDITABLE_PAGES.flatMap((page) => ['add', 'update', 'remove'].map((action) => `btn.${page}.${action}`)),
  'btn.Sku.updown',
];

/** It ends in "#", because gmall's Vue 2 admin appends a query string, which would otherwise corrupt the image. */
const AVATAR_URL = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path fill="#d8402f" d="M0 0h40v40H0z"/>' +
    '<g fill="#fff"><circle cx="20" cy="15" r="7"/><path d="M7 36a13 12 0 0 1 26 0z"/></g></svg>',
)}#`;

export const StaffProfile = z
  .object({
    name: z.string(),
    avatar: z.string(),
    roles: z.array(z.string()),
    routes: z.array(z.string()),
    buttons: z.array(z.string()),
  })
  .meta({ id: 'StaffProfile' });
export type StaffProfile = z.infer<typeof StaffProfile>;

/** gmall's admin front ends show a page or a button only if the profile names it. */
export function toProfile({ name, role }: Staff): StaffProfile {
  return {
    name,
    avatar: AVATAR_URL,
    roles: [role],
    routes: ['Product', ...EDITABLE_PAGES],
    buttons: role === 'viewer' ? [] : EDIT_BUTTONS,
  };
}

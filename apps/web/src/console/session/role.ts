import type { Role } from '@huojia/contracts';
import { computed, ref, watch } from 'vue';
import { ApiError } from '../../api/client';
import { session, staffRequest, storedRole } from './session';

const RETRY_MS = 3000;

export interface Profile {
  name: string;
  roles: Role[];
}

/**
 * The signed-in staff member's role. It is stored with the token, so that it is known while the user service is down.
 * It cannot go stale, because changing a role revokes the token. It only decides what the UI shows: the services
 * enforce access.
 */
export const role = ref<Role>();
export const isAdmin = computed((): boolean => role.value === 'admin');
export const canEdit = computed((): boolean => isAdmin.value || role.value === 'editor');

async function fetchRole(token: string): Promise<void> {
  const isCurrent = (): boolean => token === session.value?.token;
  if (!isCurrent()) return;
  try {
    const { roles } = await staffRequest<Profile>('acl/index/info');
    if (!isCurrent()) return;
    role.value = roles[0];
    storedRole.write(role.value);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!storedRole.read()) setTimeout(() => void fetchRole(token), RETRY_MS);
  }
}

watch(
  session,
  (current) => {
    // After signing in over a page, the old role stays until the new one is known, or the page would remove its forms.
    role.value = (storedRole.read() as Role | undefined) ?? (current && role.value);
    if (current) void fetchRole(current.token);
  },
  { immediate: true },
);

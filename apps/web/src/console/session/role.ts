import type { Role } from '@huojia/contracts';
import { computed, ref, watch } from 'vue';
import { CallFailed } from '../../api/call';
import { session, staffCall, storedRole } from './session';

const ASK_AGAIN_MS = 3000;

export interface Profile {
  name: string;
  roles: Role[];
}

/**
 * Kept beside the token, so that it is known while user is down. It cannot go stale, since a new role ends the
 * sign-in. It only chooses what to show: the services do the checking.
 */
export const role = ref<Role>();
export const isAdmin = computed((): boolean => role.value === 'admin');
export const canEdit = computed((): boolean => isAdmin.value || role.value === 'editor');

async function learnRole(token: string): Promise<void> {
  const isCurrent = (): boolean => token === session.value?.token;
  if (!isCurrent()) return;
  try {
    const { roles } = await staffCall<Profile>('acl/index/info');
    if (!isCurrent()) return;
    role.value = roles[0];
    storedRole.write(role.value);
  } catch (error) {
    if (!(error instanceof CallFailed)) throw error;
    if (!role.value) setTimeout(() => void learnRole(token), ASK_AGAIN_MS);
  }
}

watch(
  session,
  (current) => {
    role.value = storedRole.read() as Role | undefined;
    if (current) void learnRole(current.token);
  },
  { immediate: true },
);

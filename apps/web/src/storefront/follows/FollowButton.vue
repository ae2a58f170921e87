<script setup lang="ts">
/** Follows or unfollows an author. A signed-out visitor is sent to the sign-in page. */
import type { Author } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import { useMutation } from '../../api/use-mutation';
import { shopper } from '../account/session';
import { useAccountLink } from '../account/use-account-link';
import ErrorMessage from '../forms/ErrorMessage.vue';
import SvgIcon from '../theme/SvgIcon.vue';
import { useAuthorName } from './use-author-name';
import { useFollows } from './use-follows';

const { author } = defineProps<{ author: Author }>();
const { t } = useI18n();
const router = useRouter();
const accountLink = useAccountLink();
const displayName = useAuthorName();
const follows = useFollows();
const { busy, error, run } = useMutation();

const isFollowed = computed((): boolean => follows.isFollowed(author.authorId));
// If the follow list fails to load, the button offers Follow, which is idempotent.
const isStateKnown = computed(
  (): boolean => !shopper.value || !!follows.authors.value || !!follows.error.value,
);
const label = computed((): string => t(isFollowed.value ? 'follows.unfollow' : 'follows.follow'));

function toggle({ detail: clicks }: MouseEvent): void {
  // Ignore the second click of a double click, which would undo the first.
  if (clicks > 1) return;
  if (shopper.value) void run(() => follows.setFollowed(author, !isFollowed.value));
  else void router.push(accountLink('signIn'));
}
</script>

<template>
  <div v-if="isStateKnown && author.authorId !== shopper?.id" class="follow">
    <button
      type="button"
      class="button small"
      :class="{ highlighted: !isFollowed }"
      :aria-label="`${label}: ${displayName(author)}`"
      :aria-disabled="busy"
      @click="toggle"
      @blur="error = undefined"
    >
      <SvgIcon v-if="!isFollowed" name="plus" />{{ label }}
    </button>
    <ErrorMessage class="tooltip" :error />
  </div>
</template>

<style scoped>
.follow {
  position: relative;
  flex: none;
}

.button.highlighted {
  gap: 2px;
  border-color: var(--brand);
  color: var(--brand);
}

.tooltip {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  z-index: 1;
  width: 150px;
  box-shadow: var(--shadow);
  font-size: 13px;
}
</style>

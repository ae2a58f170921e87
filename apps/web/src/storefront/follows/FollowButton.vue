<script setup lang="ts">
import type { Author } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import { shopper } from '../account/session';
import { useAccountLink } from '../account/use-account-link';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import LineIcon from '../look/LineIcon.vue';
import { useAuthorName } from './use-author-name';
import { useFollows } from './use-follows';

const { author } = defineProps<{ author: Author }>();
const { t } = useI18n();
const router = useRouter();
const accountLink = useAccountLink();
const nameOf = useAuthorName();
const follows = useFollows();
const { busy, failure, run } = useAction();

const isFollowed = computed((): boolean => follows.isFollowed(author.authorId));
// If the list fails to load, Follow is offered, which is harmless to repeat.
const isKnown = computed((): boolean => !shopper.value || !!follows.authors.value || !!follows.failure.value);
const label = computed((): string => t(isFollowed.value ? 'follows.unfollow' : 'follows.follow'));

function toggle({ detail: clicks }: MouseEvent): void {
  // The second half of a double click would undo the first.
  if (clicks > 1) return;
  if (shopper.value) void run(() => follows.setFollowed(author, !isFollowed.value));
  else void router.push(accountLink('signIn'));
}
</script>

<template>
  <div v-if="isKnown && author.authorId !== shopper?.id" class="follow">
    <button
      type="button"
      class="button small"
      :class="{ inviting: !isFollowed }"
      :aria-label="`${label}: ${nameOf(author)}`"
      :aria-disabled="busy"
      @click="toggle"
      @blur="failure = undefined"
    >
      <LineIcon v-if="!isFollowed" name="plus" />{{ label }}
    </button>
    <ProblemNote class="bubble" :failure />
  </div>
</template>

<style scoped>
.follow {
  position: relative;
  flex: none;
}

.button.inviting {
  gap: 2px;
  border-color: var(--brand);
  color: var(--brand);
}

.bubble {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  z-index: 1;
  width: 150px;
  box-shadow: var(--shadow);
  font-size: 13px;
}
</style>

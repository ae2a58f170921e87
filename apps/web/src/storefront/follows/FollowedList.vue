<script setup lang="ts">
import type { Author } from '@huojia/contracts';
import { unionBy } from 'es-toolkit';
import { shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import ServiceDown from '../notices/ServiceDown.vue';
import StateNotice from '../notices/StateNotice.vue';
import AuthorLine from './AuthorLine.vue';
import { useFollows } from './use-follows';

const { t } = useI18n();
const { authors, failure, loading, reload } = useFollows();
if (!loading.value) reload();

// One who is unfollowed stays in view, so that a slip can be undone.
const shown = shallowRef(authors.value);
watch(authors, (now) => {
  if (now) shown.value = unionBy<Author, string>(shown.value ?? [], now, ({ authorId }) => authorId);
});
</script>

<template>
  <StateNotice
    v-if="shown?.length === 0"
    icon="person"
    :title="t('follows.none')"
    :advice="t('follows.noneAdvice')"
  >
    <RouterLink class="button primary" to="/feed/latest">{{ t('feed.discover') }}</RouterLink>
  </StateNotice>
  <ul v-else-if="shown" class="sheet">
    <li v-for="author in shown" :key="author.authorId"><AuthorLine :author /></li>
  </ul>
  <ServiceDown v-else-if="failure" :retrying="loading" @retry="reload" />
  <div v-else class="bone" aria-busy="true">
    <span class="unseen">{{ t('frame.loading') }}</span>
  </div>
</template>

<style scoped>
li {
  margin-inline: 16px;
  padding-block: 12px;
}

li + li {
  border-top: 1px solid var(--line);
}

.bone {
  height: 130px;
  border-radius: var(--radius);
}
</style>

<script setup lang="ts">
/** Lists the authors that the shopper follows. */
import type { Author } from '@huojia/contracts';
import { unionBy } from 'es-toolkit';
import { shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import AuthorRow from './AuthorRow.vue';
import { useFollows } from './use-follows';

const { t } = useI18n();
const { authors, error, loading, reload } = useFollows();
if (!loading.value) reload();

// An unfollowed author stays in the list, so that a mistaken click can be undone.
const visibleAuthors = shallowRef(authors.value);
watch(authors, (latest) => {
  if (latest)
    visibleAuthors.value = unionBy<Author, string>(
      visibleAuthors.value ?? [],
      latest,
      ({ authorId }) => authorId,
    );
});
</script>

<template>
  <EmptyState
    v-if="visibleAuthors?.length === 0"
    icon="person"
    :title="t('follows.none')"
    :hint="t('follows.noneHint')"
  >
    <RouterLink class="button primary" to="/feed/latest">{{ t('feed.discover') }}</RouterLink>
  </EmptyState>
  <ul v-else-if="visibleAuthors" class="surface">
    <li v-for="author in visibleAuthors" :key="author.authorId"><AuthorRow :author /></li>
  </ul>
  <ServiceUnavailable v-else-if="error" :retrying="loading" @retry="reload" />
  <div v-else class="skeleton" aria-busy="true">
    <span class="sr-only">{{ t('layout.loading') }}</span>
  </div>
</template>

<style scoped>
li {
  margin-inline: 16px;
  padding-block: 12px;
}

li + li {
  border-top: 1px solid var(--border);
}

.skeleton {
  height: 130px;
  border-radius: var(--radius);
}
</style>

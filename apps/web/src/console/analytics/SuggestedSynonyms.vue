<script setup lang="ts">
/** Queries that visitors reworded before they clicked. An editor makes each a one-way synonym, or dismisses it. */
import type { SuggestedSynonym } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useSave } from '../feedback/use-save';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';

const DECISIONS = ['accept', 'dismiss'] as const;
const FIRST_ROWS = 10;

const { t, n } = useI18n();
const save = useSave();
const heading = useTemplateRef<HTMLElement>('heading');
const suggestions = useAsyncData((signal) =>
  staffRequest<SuggestedSynonym[]>('list/suggestedSynonyms', { signal }),
);
const isExpanded = ref(false);
const isSaving = ref(false);

async function decide(
  decision: (typeof DECISIONS)[number],
  { query, rewordedAs }: SuggestedSynonym,
): Promise<void> {
  if (isSaving.value || suggestions.loading.value) return;
  isSaving.value = true;
  const isSaved = await save(
    () => staffRequest(`list/suggestedSynonyms/${decision}`, { body: { query, rewordedAs } }),
    () => t(`analytics.suggestions.done.${decision}`, { query, rewordedAs }),
  );
  isSaving.value = false;
  // The clicked button is about to be removed, and focus would be lost with it.
  if (isSaved) heading.value?.focus({ preventScroll: true });
  suggestions.reload();
}
</script>

<template>
  <section class="card stack tight" :aria-label="t('analytics.suggestions.title')">
    <h2 ref="heading" tabindex="-1">{{ t('analytics.suggestions.title') }}</h2>
    <AsyncContent v-slot="{ data }" :source="suggestions">
      <p v-if="data.length === 0" class="empty-state">{{ t('analytics.suggestions.none') }}</p>
      <template v-else>
        <p class="note">{{ t('analytics.suggestions.hint') }}</p>
        <ul class="entries">
          <li
            v-for="entry in isExpanded ? data : data.slice(0, FIRST_ROWS)"
            :key="`${entry.query}\n${entry.rewordedAs}`"
          >
            <div class="entry-main">
              <p>
                <RouterLink class="link" :to="{ name: 'workbench', query: { q: entry.query } }">{{
                  entry.query
                }}</RouterLink>
                →
                <RouterLink class="link" :to="{ name: 'workbench', query: { q: entry.rewordedAs } }">{{
                  entry.rewordedAs
                }}</RouterLink>
              </p>
              <p class="note">{{ t('analytics.suggestions.visitors', { count: n(entry.visitors) }) }}</p>
            </div>
            <div v-if="canEdit" class="row">
              <ElButton
                v-for="decision in DECISIONS"
                :key="decision"
                size="small"
                :text="decision === 'dismiss'"
                :aria-label="`${t(`analytics.suggestions.${decision}`)}: ${entry.query} → ${entry.rewordedAs}`"
                @click="decide(decision, entry)"
                >{{ t(`analytics.suggestions.${decision}`) }}</ElButton
              >
            </div>
          </li>
        </ul>
        <ElButton
          v-if="data.length > FIRST_ROWS"
          text
          :aria-expanded="isExpanded"
          @click="isExpanded = !isExpanded"
        >
          {{ isExpanded ? t('analytics.fewer') : t('analytics.more', { total: data.length }) }}
        </ElButton>
      </template>
    </AsyncContent>
  </section>
</template>

<script setup lang="ts">
/** Lists every query rule (pins, boosts and hides), each with a link to edit it in the workbench. */
import type { Rule } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useSave } from '../feedback/use-save';
import FilterableList from '../lists/FilterableList.vue';
import { staffRequest } from '../session/session';
import DeletableListItem from '../lists/DeletableListItem.vue';

const { editCount } = defineProps<{ editCount: number }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const save = useSave();
const rules = useAsyncData(
  () => editCount,
  async (_, signal) => (await staffRequest<Rule[]>('list/rules', { signal })).reverse(),
);

function summary({ pin, boost, hide }: Rule): string {
  return Object.entries({ pinned: pin, boosted: boost, hidden: hide })
    .filter(([, skus]) => skus.length > 0)
    .map(([kind, skus]) => `${t(`workbench.${kind}`)} ${skus.length}`)
    .join(' · ');
}

async function remove(id: number): Promise<void> {
  await save(() => staffRequest(`list/rules/${id}`, { method: 'DELETE' }));
  rules.reload();
  emit('changed');
}
</script>

<template>
  <div class="stack tight">
    <p class="note">{{ t('merchandising.rulesHelp') }}</p>
    <AsyncContent v-slot="{ data }" :source="rules">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text="({ query }) => query" :size="10">
        <ul>
          <DeletableListItem
            v-for="rule in pageItems"
            :key="rule.id"
            :name="rule.query"
            @remove="remove(rule.id)"
          >
            <RouterLink :to="{ name: 'workbench', query: { q: rule.query } }"
              ><b>{{ rule.query }}</b></RouterLink
            >
            <p class="note">{{ summary(rule) }}</p>
          </DeletableListItem>
        </ul>
      </FilterableList>
    </AsyncContent>
  </div>
</template>

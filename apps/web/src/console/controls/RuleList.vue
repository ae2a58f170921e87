<script setup lang="ts">
import type { Rule } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import { useSave } from '../feedback/use-save';
import { staffCall } from '../session/session';
import ListEntry from './ListEntry.vue';
import LongList from './LongList.vue';

const { ruleEdits } = defineProps<{ ruleEdits: number }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const save = useSave();
const rules = useLatest(
  () => ruleEdits,
  async (_, signal) => (await staffCall<Rule[]>('list/rules', { signal })).reverse(),
);

function summary({ pin, boost, hide }: Rule): string {
  return Object.entries({ pinned: pin, boosted: boost, hidden: hide })
    .filter(([, skus]) => skus.length > 0)
    .map(([kind, skus]) => `${t(`workbench.${kind}`)} ${skus.length}`)
    .join(' · ');
}

async function remove(id: number): Promise<void> {
  await save(() => staffCall(`list/rules/${id}`, { method: 'DELETE' }));
  rules.reload();
  emit('changed');
}
</script>

<template>
  <div class="stack tight">
    <p class="note">{{ t('controls.rulesHelp') }}</p>
    <LoadState v-slot="{ data }" :of="rules">
      <LongList v-slot="{ shown }" :entries="data" :text-of="({ query }) => query" :size="10">
        <ul>
          <ListEntry v-for="rule in shown" :key="rule.id" :name="rule.query" @remove="remove(rule.id)">
            <RouterLink :to="{ name: 'workbench', query: { q: rule.query } }"
              ><b>{{ rule.query }}</b></RouterLink
            >
            <p class="note">{{ summary(rule) }}</p>
          </ListEntry>
        </ul>
      </LongList>
    </LoadState>
  </div>
</template>

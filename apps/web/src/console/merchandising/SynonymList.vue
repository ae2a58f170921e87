<script setup lang="ts">
/** Lists, adds, edits and deletes synonym groups. */
import { Edit } from '@element-plus/icons-vue';
import type { SynonymGroup } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useSave } from '../feedback/use-save';
import FilterableList from '../lists/FilterableList.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import DeletableListItem from '../lists/DeletableListItem.vue';
import SynonymFile from './SynonymFile.vue';
import SynonymForm from './SynonymForm.vue';

const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const save = useSave();
const groups = useAsyncData(async (signal) =>
  (await staffRequest<SynonymGroup[]>('list/synonyms', { signal })).reverse(),
);

const form = useTemplateRef<{
  edit: (group: SynonymGroup) => Promise<void>;
  onDeleted: (id: number) => void;
}>('form');

function formatGroup({ words, oneWay }: SynonymGroup): string {
  return oneWay ? `${words[0] ?? ''} → ${words.slice(1).join(t('layout.comma'))}` : words.join(' = ');
}

function onChanged(): void {
  groups.reload();
  emit('changed');
}

async function remove(id: number): Promise<void> {
  if (await save(() => staffRequest(`list/synonyms/${id}`, { method: 'DELETE' }))) form.value?.onDeleted(id);
  onChanged();
}
</script>

<template>
  <div class="stack tight">
    <p class="note">{{ t('merchandising.synonymsHelp') }}</p>
    <SynonymForm v-if="canEdit" ref="form" :groups="groups.data.value ?? []" @changed="onChanged" />
    <SynonymFile @changed="onChanged" />
    <AsyncContent v-slot="{ data }" :source="groups">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text="formatGroup" :size="10">
        <ul>
          <DeletableListItem
            v-for="group in pageItems"
            :key="group.id"
            :name="formatGroup(group)"
            @remove="remove(group.id)"
          >
            {{ formatGroup(group) }}
            <template #actions>
              <ElButton
                size="small"
                text
                :icon="Edit"
                :aria-label="`${t('merchandising.edit')}: ${formatGroup(group)}`"
                @click="form?.edit(group)"
              />
            </template>
          </DeletableListItem>
        </ul>
      </FilterableList>
    </AsyncContent>
  </div>
</template>

<script setup lang="ts">
/** Lists every product whose type staff have corrected. */
import type { TypeCorrection } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useSave } from '../feedback/use-save';
import FilterableList from '../lists/FilterableList.vue';
import { staffRequest } from '../session/session';
import TypeCorrectionRow from './TypeCorrectionRow.vue';
import { undoTypeCorrection } from './type-corrections-api';

const { editCount } = defineProps<{ editCount: number }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const save = useSave();
const corrections = useAsyncData(
  () => editCount,
  (_, signal) => staffRequest<TypeCorrection[]>('list/typeCorrections', { signal }),
);

async function remove(spuId: number): Promise<void> {
  await save(() => undoTypeCorrection(spuId));
  corrections.reload();
  emit('changed');
}
</script>

<template>
  <div class="stack tight">
    <p class="note">{{ t('merchandising.typeCorrectionsHelp') }}</p>
    <AsyncContent v-slot="{ data }" :source="corrections">
      <FilterableList
        v-slot="{ pageItems }"
        :items="data"
        :get-text="({ spuId, typeId, label }) => `SPU ${spuId} ${label} ${typeId}`"
        :size="10"
      >
        <ul>
          <TypeCorrectionRow
            v-for="correction in pageItems"
            :key="correction.spuId"
            :correction
            @remove="remove(correction.spuId)"
          />
        </ul>
      </FilterableList>
    </AsyncContent>
  </div>
</template>

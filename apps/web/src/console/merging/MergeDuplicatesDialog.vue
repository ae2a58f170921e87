<script setup lang="ts">
/** Merges a group of duplicates into the member that the user chooses to keep. */
import type { DuplicateCandidate } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { computed, reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import MergeWarning from './MergeWarning.vue';
import type { DuplicateGroup } from './merge-api';

const { group } = defineProps<{ group: DuplicateGroup }>();
const { t, n } = useI18n();

const members = ref([...group.members]);
const targetId = ref(group.members[0]?.id ?? 0);
/** In a group of three or more, the user can exclude a member that is not really a duplicate. */
const excludedIds = reactive(new Set<number>());

const target = computed((): DuplicateCandidate | undefined =>
  members.value.find(({ id }) => id === targetId.value),
);
const others = computed((): DuplicateCandidate[] => members.value.filter(({ id }) => id !== targetId.value));
const sources = computed((): DuplicateCandidate[] => others.value.filter(({ id }) => !excludedIds.has(id)));

async function merge(): Promise<void> {
  const intoId = targetId.value;
  for (const { id } of sources.value) {
    await group.merge(id, intoId);
    // Remove each merged member, so that a retry after an error resumes from here.
    members.value = members.value.filter((member) => member.id !== id);
  }
}
</script>

<template>
  <FormDialog
    :title="t('merging.duplicatesTitle')"
    :submit-label="t('merging.merge')"
    :success-message="t('merging.merged')"
    :submit="merge"
    :draft="{ targetId, excludedIds: [...excludedIds] }"
    :incomplete="sources.length === 0"
  >
    <FieldGroup :label="t('merging.chooseTarget')" field="intoId">
      <label v-for="{ id, name, skuCount } in members" :key="id" class="option">
        <input v-model="targetId" type="radio" name="target" :value="id" />
        <span
          >{{ name }}
          <span class="note">{{ t('merging.skus', { total: n(skuCount) }, skuCount) }}</span></span
        >
      </label>
    </FieldGroup>
    <fieldset v-if="group.members.length > 2">
      <legend>{{ t('merging.chooseSources') }}</legend>
      <ElCheckbox
        v-for="{ id, name } in others"
        :key="id"
        :model-value="!excludedIds.has(id)"
        @change="$event ? excludedIds.delete(id) : excludedIds.add(id)"
        >{{ name }}</ElCheckbox
      >
    </fieldset>
    <MergeWarning v-if="target && sources.length > 0" :sources :target />
  </FormDialog>
</template>

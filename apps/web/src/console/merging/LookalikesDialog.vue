<script setup lang="ts">
import type { DuplicateCandidate } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { computed, reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../forms/FormDialog.vue';
import type { LookalikeGroup } from './merge';
import MergeWarning from './MergeWarning.vue';

const { group } = defineProps<{ group: LookalikeGroup }>();
const { t, n } = useI18n();

const members = ref([...group.members]);
const stayingId = ref(group.members[0]?.id ?? 0);
/** Of three or more that look alike, one may really be something else. */
const spared = reactive(new Set<number>());

const staying = computed((): DuplicateCandidate | undefined =>
  members.value.find(({ id }) => id === stayingId.value),
);
const others = computed((): DuplicateCandidate[] => members.value.filter(({ id }) => id !== stayingId.value));
const going = computed((): DuplicateCandidate[] => others.value.filter(({ id }) => !spared.has(id)));

async function merge(): Promise<void> {
  const intoId = stayingId.value;
  for (const { id } of going.value) {
    await group.merge(id, intoId);
    // So that another try, after a failure, goes on from here.
    members.value = members.value.filter((member) => member.id !== id);
  }
}
</script>

<template>
  <FormDialog
    :title="t('merging.lookalikesTitle')"
    :action="t('merging.merge')"
    :done="t('merging.merged')"
    :submit="merge"
    :incomplete="going.length === 0"
  >
    <fieldset>
      <legend>{{ t('merging.whichStays') }}</legend>
      <label v-for="{ id, name, skuCount } in members" :key="id" class="option">
        <input v-model="stayingId" type="radio" name="staying" :value="id" />
        <span
          >{{ name }}
          <span class="note">{{ t('merging.skus', { total: n(skuCount) }, skuCount) }}</span></span
        >
      </label>
    </fieldset>
    <fieldset v-if="group.members.length > 2">
      <legend>{{ t('merging.whichGo') }}</legend>
      <ElCheckbox
        v-for="{ id, name } in others"
        :key="id"
        :model-value="!spared.has(id)"
        @change="$event ? spared.delete(id) : spared.add(id)"
        >{{ name }}</ElCheckbox
      >
    </fieldset>
    <MergeWarning v-if="staying && going.length > 0" :going :staying />
  </FormDialog>
</template>

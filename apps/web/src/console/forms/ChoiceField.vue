<script setup lang="ts" generic="Id extends number | string">
import { ElSelectV2 } from 'element-plus';
import { computed, useId, useTemplateRef, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Choice } from './choice';

const { choices } = defineProps<{ label: string; choices: readonly Choice<Id>[]; labelUnseen?: boolean }>();
const chosen = defineModel<Id>({ required: true });
const { t } = useI18n();
const id = useId();

const options = computed(() => choices.map((choice) => ({ value: choice.id, label: choice.name })));
/** Element would show an id that is not among the choices as if it were a name. */
const shown = computed((): Id | undefined => choices.find((choice) => choice.id === chosen.value)?.id);

// Element goes on naming an active choice once its list is gone, which misleads a screen reader.
const select = useTemplateRef<{ expanded: boolean; states: { hoveringIndex: number } }>('select');
watchEffect(() => {
  if (select.value?.expanded === false && select.value.states.hoveringIndex >= 0)
    select.value.states.hoveringIndex = -1;
});
</script>

<template>
  <div class="labelled">
    <label :for="id" :class="{ unseen: labelUnseen }">{{ label }}</label>
    <!-- This select draws only the choices in view, so there may be many thousands. -->
    <ElSelectV2
      :id
      ref="select"
      :model-value="shown"
      :options
      :placeholder="t('forms.choose')"
      :persistent="false"
      filterable
      default-first-option
      @update:model-value="chosen = $event"
    />
  </div>
</template>

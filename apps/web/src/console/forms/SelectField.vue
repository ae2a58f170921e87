<script setup lang="ts" generic="Id extends number | string">
/** A labelled, filterable select. */
import { ElSelectV2 } from 'element-plus';
import { computed, useId, useTemplateRef, watch, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import FieldError from './FieldError.vue';
import { useFieldError, type FieldNames } from './field-errors';
import type { SelectOption } from './select-option';

const { options, field } = defineProps<{
  label: string;
  options: readonly SelectOption<Id>[];
  hideLabel?: boolean;
  /** The request's field, whose errors it shows. */
  field?: FieldNames;
}>();
const selectedId = defineModel<Id>({ required: true });
const { t } = useI18n();
const id = useId();

const elementOptions = computed(() => options.map((option) => ({ value: option.id, label: option.name })));
/** Element Plus would display an id that is not among the options as if it were a label. */
const validId = computed((): Id | undefined => options.find((option) => option.id === selectedId.value)?.id);

// Element Plus keeps announcing an active option after its list has closed, which misleads screen readers.
const select = useTemplateRef<{ expanded: boolean; states: { hoveringIndex: number } }>('select');
watchEffect(() => {
  if (select.value?.expanded === false && select.value.states.hoveringIndex >= 0)
    select.value.states.hoveringIndex = -1;
});

// Element Plus passes no attributes on to the select's input, so these are set directly.
watch(
  useFieldError(() => field),
  (error) => {
    const input = document.getElementById(id);
    for (const [name, value] of Object.entries({
      'aria-invalid': 'true',
      'aria-describedby': `${id}-error`,
    })) {
      if (error) input?.setAttribute(name, value);
      else input?.removeAttribute(name);
    }
  },
);
</script>

<template>
  <div class="form-field">
    <label :for="id" :class="{ 'sr-only': hideLabel }">{{ label }}</label>
    <!-- This select is virtualised, so it can hold many thousands of options. -->
    <ElSelectV2
      :id
      ref="select"
      :model-value="validId"
      :options="elementOptions"
      :placeholder="t('forms.choose')"
      :persistent="false"
      filterable
      default-first-option
      @update:model-value="selectedId = $event"
    />
    <FieldError :id="`${id}-error`" :field />
  </div>
</template>

<script setup lang="ts">
/** An inline input that saves on Enter or blur, and reverts on Escape or after a failed save. */
import { ElInput } from 'element-plus';
import { ref, watch } from 'vue';

const { value, save } = defineProps<{
  value: string;
  label: string;
  inputmode?: 'decimal' | 'numeric';
  placeholder?: string;
  prefix?: string;
  /** `typedOver` is the value that was shown when the typing began. */
  save: (text: string, typedOver: string) => Promise<void>;
}>();

const draft = ref(value);
const saving = ref(false);
/** Set once the user types. Retyping the shown value counts too, because the stored one may differ by now. */
let typedOver: string | undefined;

function revert(): void {
  draft.value = value;
  typedOver = undefined;
}
watch(
  () => value,
  () => {
    if (typedOver === undefined) revert();
  },
);

function onInput(): void {
  typedOver ??= value;
}

async function commit(): Promise<void> {
  if (saving.value || typedOver === undefined) return;
  saving.value = true;
  await save(draft.value, typedOver);
  saving.value = false;
  revert();
}
</script>

<template>
  <!-- The form listens for input, because Element Plus does not report text that replaces the same text. -->
  <form @submit.prevent="commit" @focusout="commit" @input="onInput" @keydown.esc="revert">
    <ElInput v-model="draft" :aria-label="label" :inputmode :placeholder :readonly="saving">
      <template v-if="prefix" #prefix
        ><span>{{ prefix }}</span></template
      >
    </ElInput>
  </form>
</template>

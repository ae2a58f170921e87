<script setup lang="ts">
import { ElInput } from 'element-plus';
import { useId } from 'vue';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hint?: string; required?: boolean }>();
const text = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="labelled">
    <label :for="id">{{ label }}</label>
    <!-- The server would take spaces alone as "leave it", and answer that all is well. -->
    <ElInput
      :id
      v-model="text"
      :required
      :pattern="required ? '.*\\S.*' : undefined"
      :aria-describedby="hint && `${id}-hint`"
      v-bind="$attrs"
    />
    <p v-if="hint" :id="`${id}-hint`" class="note">{{ hint }}</p>
  </div>
</template>

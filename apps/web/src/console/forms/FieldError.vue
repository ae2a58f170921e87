<script setup lang="ts">
/** Shows the server's error about one field of the request, such as `items[2].price`, beside that field's control. */
import { useFieldError, type FieldNames } from './field-errors';

const { field } = defineProps<{ field: FieldNames | undefined }>();
const message = useFieldError(() => field);
</script>

<template>
  <p v-if="message" class="field-error">{{ message }}</p>
</template>

<style scoped>
.field-error {
  color: var(--el-color-danger);
  font-size: 13px;
  white-space: pre-wrap;
}
</style>

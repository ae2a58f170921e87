<script setup lang="ts">
/** A list row with a delete button that must be pressed twice. */
import { Delete } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { canEdit } from '../session/role';

defineProps<{ name: string }>();
const emit = defineEmits<{ remove: [] }>();
const { t } = useI18n();

// The button itself asks for confirmation, so that keyboard focus does not have to move.
const isConfirming = ref(false);
function onDeleteClick(): void {
  if (isConfirming.value) emit('remove');
  isConfirming.value = !isConfirming.value;
}
</script>

<template>
  <li>
    <div><slot /></div>
    <slot v-if="canEdit" name="actions" />
    <ElButton
      v-if="canEdit"
      size="small"
      :text="!isConfirming"
      :type="isConfirming ? 'primary' : undefined"
      :icon="Delete"
      :aria-label="`${t(isConfirming ? 'merchandising.confirm' : 'merchandising.remove')}: ${name}`"
      @click="onDeleteClick"
      @blur="isConfirming = false"
    >
      <template v-if="isConfirming" #default>{{ t('merchandising.confirm') }}</template>
    </ElButton>
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  padding: 5px 0;
}

div {
  flex: 1;
}

li :deep(.el-icon) {
  font-size: 15px;
}
</style>

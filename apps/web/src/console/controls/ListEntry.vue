<script setup lang="ts">
import { Delete } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { canEdit } from '../session/role';

defineProps<{ name: string }>();
const emit = defineEmits<{ remove: [] }>();
const { t } = useI18n();

// Asked on the button itself, so that the keyboard's focus need not go anywhere.
const asking = ref(false);
function press(): void {
  if (asking.value) emit('remove');
  asking.value = !asking.value;
}
</script>

<template>
  <li>
    <div><slot /></div>
    <slot v-if="canEdit" name="actions" />
    <ElButton
      v-if="canEdit"
      size="small"
      :text="!asking"
      :type="asking ? 'primary' : undefined"
      :icon="Delete"
      :aria-label="`${t(asking ? 'controls.confirm' : 'controls.remove')}: ${name}`"
      @click="press"
      @blur="asking = false"
    >
      <template v-if="asking" #default>{{ t('controls.confirm') }}</template>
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

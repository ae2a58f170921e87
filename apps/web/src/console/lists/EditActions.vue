<script setup lang="ts">
/** A row's Edit and Delete buttons, for staff who can edit. */
import { Delete, Edit } from '@element-plus/icons-vue';
import { useI18n } from 'vue-i18n';
import { canEdit } from '../session/role';
import RowAction from './RowAction.vue';

defineProps<{ target: string }>();
defineEmits<{ edit: []; delete: [] }>();
const { t } = useI18n();
</script>

<template>
  <div v-if="canEdit" class="actions">
    <RowAction :icon="Edit" :label="t('forms.edit')" :target @click="$emit('edit')" />
    <RowAction :icon="Delete" :label="t('forms.delete')" :target @click="$emit('delete')" />
  </div>
</template>

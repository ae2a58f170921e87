<script setup lang="ts" generic="T">
/** The items that have been picked for a field, each with a button that removes it. */
import { Close } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';

defineProps<{ getName: (item: T) => string }>();
const items = defineModel<T[]>({ required: true });
const { t } = useI18n();

function remove(index: number, { currentTarget }: MouseEvent): void {
  // The clicked button is about to be removed, so focus moves to the field that the list belongs to.
  if (currentTarget instanceof Element)
    currentTarget.closest('ul')?.parentElement?.querySelector('input')?.focus();
  items.value = items.value.toSpliced(index, 1);
}
</script>

<template>
  <ul v-if="items.length > 0" class="row">
    <li v-for="(item, index) in items" :key="index">
      {{ getName(item) }}
      <ElButton
        size="small"
        text
        circle
        :icon="Close"
        :aria-label="`${t('forms.remove')}: ${getName(item)}`"
        @click="remove(index, $event)"
      />
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  padding: 1px 1px 1px 10px;
  border-radius: 14px;
  background: var(--page-background);
}
</style>

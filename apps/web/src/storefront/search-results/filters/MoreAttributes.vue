<script setup lang="ts">
/** The names of the attributes that the results have, but whose values were not sent. */
import type { SearchResult } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import SvgIcon from '../../theme/SvgIcon.vue';
import FacetSection from './FacetSection.vue';

defineProps<{ attributes: SearchResult['moreAttrs'] }>();
const emit = defineEmits<{ add: [attrId: number] }>();
const { t } = useI18n();
</script>

<template>
  <FacetSection :title="t('filters.more')" :default-open="false">
    <div class="names">
      <button
        v-for="{ attrId, attrName } in attributes"
        :key="attrId"
        type="button"
        class="button small"
        :aria-label="t('filters.add', { name: attrName })"
        @click="emit('add', attrId)"
      >
        <SvgIcon name="plus" /><span class="truncate">{{ attrName }}</span>
      </button>
    </div>
  </FacetSection>
</template>

<style scoped>
.names {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  padding-top: 4px;
}

.button {
  max-width: 100%;
  font-weight: 400;
}
</style>

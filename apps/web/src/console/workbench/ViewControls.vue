<script setup lang="ts">
/** Chooses what the workbench shows: a keyword, a category or a collection, and the moment to preview. */
import { ElButton, ElSwitch } from 'element-plus';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { fromCategoryKey, toCategoryKey } from '../categories/category-key';
import KeywordForm from '../lists/KeywordForm.vue';
import { useQueryParams } from '../navigation/use-query-params';
import TimeField from '../periods/TimeField.vue';
import { toLocalTime } from '../periods/local-time';
import PageSelect from '../rules/PageSelect.vue';
import type { RuleLookups } from '../rules/rule-lookups';
import { fromPageKey, toPageKey } from '../rules/rule-page';

const { time } = defineProps<{ lookups: RuleLookups; time: number | undefined }>();
defineEmits<{ search: [keyword: string] }>();
const { t } = useI18n();
const { get, update } = useQueryParams();

const literal = computed((): boolean => get('literal') === '1');
const pageKey = computed({
  get: (): string =>
    toPageKey({ ...fromCategoryKey(get('category')), collectionId: Number(get('collection')) }),
  set(key: string) {
    const page = fromPageKey(key);
    update({ category: toCategoryKey(page), collection: page.collectionId ?? '' });
  },
});

const moment = ref('');
watch(
  () => time,
  () => (moment.value = time === undefined ? '' : toLocalTime(time)),
  { immediate: true },
);
</script>

<template>
  <div class="card stack tight">
    <KeywordForm
      :keyword="get('q')"
      :label="t('workbench.keyword')"
      :button-label="t('workbench.explain')"
      @search="$emit('search', $event)"
    />
    <div class="row">
      <PageSelect v-model="pageKey" class="page" :lookups />
      <form
        class="field-and-button moment"
        @submit.prevent="update({ at: moment && new Date(moment).toISOString() })"
      >
        <TimeField v-model="moment" :label="t('workbench.moment')" />
        <ElButton native-type="submit">{{ t('rules.preview') }}</ElButton>
      </form>
    </div>
    <div class="row">
      <ElSwitch id="literal" :model-value="literal" @change="update({ literal: literal ? '' : 1 })" /><label
        for="literal"
        >{{ t('workbench.literal') }}</label
      >
      <ElButton v-if="get('at')" class="now" size="small" @click="update({ at: '' })">{{
        t('workbench.endPreview')
      }}</ElButton>
    </div>
  </div>
</template>

<style scoped>
.page {
  flex: 1 1 200px;
}

.moment {
  flex: 1 1 320px;
  align-items: end;
}

.now {
  margin-left: auto;
}
</style>

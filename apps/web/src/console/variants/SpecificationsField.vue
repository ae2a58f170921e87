<script setup lang="ts">
/** Edits a list of specifications as names and values. Those of the category are suggested, and new ones can be typed. */
import { Close, Plus } from '@element-plus/icons-vue';
import type { AttrInfo, Specification } from '@huojia/contracts';
import { ElButton, ElInput } from 'element-plus';
import { computed, useId } from 'vue';
import { useI18n } from 'vue-i18n';
import FieldError from '../forms/FieldError.vue';

const MAX_SUGGESTED_NAMES = 12;
const MAX_SUGGESTED_VALUES = 200;

const { attributes } = defineProps<{ attributes: readonly AttrInfo[]; field: string }>();
const specifications = defineModel<Specification[]>({ required: true });
const { t } = useI18n();
const id = useId();

const unusedNames = computed((): string[] =>
  attributes
    .map(({ attrName }) => attrName)
    .filter((name) => !specifications.value.some((each) => each.name === name))
    .slice(0, MAX_SUGGESTED_NAMES),
);

function suggestedValues(name: string): AttrInfo['attrValueList'] {
  return (
    attributes.find(({ attrName }) => attrName === name)?.attrValueList.slice(0, MAX_SUGGESTED_VALUES) ?? []
  );
}

function add(name: string): void {
  specifications.value = [...specifications.value, { name, value: '' }];
}
</script>

<template>
  <ul v-if="specifications.length > 0" class="field-grid">
    <li v-for="(specification, index) in specifications" :key="index">
      <ElInput
        v-model="specification.name"
        :aria-label="t('spus.specificationName', { position: index + 1 })"
        :placeholder="t('spus.specificationNameExample')"
        :required="specification.value !== ''"
        :list="`${id}-names`"
      />
      <ElInput
        v-model="specification.value"
        :aria-label="t('spus.specificationValue', { position: index + 1 })"
        :list="`${id}-${index}`"
      />
      <ElButton
        text
        circle
        :icon="Close"
        :aria-label="`${t('forms.remove')}: ${specification.name} ${specification.value}`"
        @click="specifications = specifications.toSpliced(index, 1)"
      />
      <datalist :id="`${id}-${index}`">
        <option
          v-for="value in suggestedValues(specification.name)"
          :key="value.id"
          :value="value.valueName"
        />
      </datalist>
    </li>
  </ul>
  <datalist :id="`${id}-names`">
    <option v-for="attribute in attributes" :key="attribute.id" :value="attribute.attrName" />
  </datalist>
  <FieldError :field />
  <div class="row">
    <ElButton :icon="Plus" @click="add('')">{{ t('spus.addSpecification') }}</ElButton>
    <ElButton v-for="name in unusedNames" :key="name" text :icon="Plus" @click="add(name)">{{
      name
    }}</ElButton>
  </div>
</template>

<style scoped>
ul.field-grid {
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
}

li {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
  gap: 6px;
}
</style>

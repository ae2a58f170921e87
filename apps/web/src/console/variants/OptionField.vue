<script setup lang="ts">
/** One option, such as colour: its name, and its values, which can be added, renamed, reordered and removed. */
import { Back, Close, Right } from '@element-plus/icons-vue';
import { ElButton, ElInput } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FieldError from '../forms/FieldError.vue';
import TextField from '../forms/TextField.vue';
import { keepFocus } from '../forms/keep-focus';
import type { OptionDraft, ValueDraft } from './product-draft';

defineProps<{ index: number; namesListId: string }>();
const option = defineModel<OptionDraft>({ required: true });
const emit = defineEmits<{ addValues: [names: string[]]; removeValue: [value: ValueDraft]; remove: [] }>();
const { t } = useI18n();
const typed = ref('');

function addTyped(): void {
  const names = typed.value
    .split(/[,，、]/)
    .map((name) => name.trim())
    .filter(Boolean);
  typed.value = '';
  if (names.length > 0) emit('addValues', names);
}

function onEnter(event: KeyboardEvent): void {
  // In an input method, Enter ends the composition and must not add its letters as a value.
  if (!event.isComposing) addTyped();
}

function move(value: ValueDraft, from: number, offset: number): void {
  void keepFocus();
  option.value.values = option.value.values.toSpliced(from, 1).toSpliced(from + offset, 0, value);
}
</script>

<template>
  <div class="option-field stack tight" role="group" :aria-label="t('spus.option', { position: index + 1 })">
    <div class="heading">
      <TextField
        v-model="option.name"
        :label="t('spus.optionName')"
        :placeholder="t('spus.optionNameExample')"
        :list="namesListId"
        required
      />
      <TextField
        v-model="typed"
        :label="t('spus.addValues')"
        :placeholder="t('spus.addValuesExample')"
        enterkeyhint="done"
        @keydown.enter="onEnter"
        @blur="addTyped"
      />
      <ElButton text :aria-label="`${t('forms.remove')}: ${option.name}`" @click="emit('remove')">{{
        t('forms.remove')
      }}</ElButton>
    </div>
    <ol v-if="option.values.length > 0">
      <li v-for="(value, position) in option.values" :key="value.key">
        <ElInput v-model="value.name" :aria-label="t('spus.value', { position: position + 1 })" required />
        <ElButton
          text
          :icon="Back"
          :disabled="position === 0"
          :aria-label="`${t('forms.moveEarlier')}: ${value.name}`"
          @click="move(value, position, -1)"
        />
        <ElButton
          text
          :icon="Right"
          :disabled="position === option.values.length - 1"
          :aria-label="`${t('spus.moveLater')}: ${value.name}`"
          @click="move(value, position, 1)"
        />
        <ElButton
          text
          :icon="Close"
          :aria-label="`${t('forms.remove')}: ${value.name}`"
          @click="emit('removeValue', value)"
        />
      </li>
    </ol>
    <FieldError :field="`product.options[${index}]`" />
  </div>
</template>

<style scoped>
.option-field {
  padding: 12px;
  border: var(--hairline);
  border-radius: 8px;
}

.heading {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 3fr) auto;
  align-items: end;
  gap: 8px;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 8px 16px;
}

li {
  display: flex;
}

li .el-button {
  padding: 0 6px;
}

@media (width < 720px) {
  .heading {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .heading > :nth-child(2) {
    grid-area: 2 / 1 / auto / -1;
  }
}
</style>

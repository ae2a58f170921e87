<script setup lang="ts">
import type { AttrInfo } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import LongList from '../controls/LongList.vue';
import FormDialog from '../forms/FormDialog.vue';

defineProps<{ attribute: AttrInfo }>();
</script>

<template>
  <FormDialog :title="attribute.attrName">
    <LongList
      v-slot="{ shown }"
      :entries="attribute.attrValueList"
      :text-of="({ valueName }) => valueName"
      :size="60"
      plain-when-short
    >
      <ul class="row">
        <li v-for="{ id, valueName } in shown" :key="id">
          <ElTag type="info" disable-transitions>{{ valueName }}</ElTag>
        </li>
      </ul>
    </LongList>
  </FormDialog>
</template>

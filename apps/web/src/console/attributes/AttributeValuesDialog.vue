<script setup lang="ts">
/** A read-only list of an attribute's values, for staff who cannot edit. */
import type { AttrInfo } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import FormDialog from '../dialogs/FormDialog.vue';
import FilterableList from '../lists/FilterableList.vue';

defineProps<{ attribute: AttrInfo }>();
</script>

<template>
  <FormDialog :title="attribute.attrName">
    <FilterableList
      v-slot="{ pageItems }"
      :items="attribute.attrValueList"
      :get-text="({ valueName }) => valueName"
      :size="60"
      hide-controls-if-short
    >
      <ul class="row">
        <li v-for="{ id, valueName } in pageItems" :key="id">
          <ElTag type="info" disable-transitions>{{ valueName }}</ElTag>
        </li>
      </ul>
    </FilterableList>
  </FormDialog>
</template>

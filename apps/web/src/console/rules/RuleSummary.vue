<script setup lang="ts">
/** Says in words where and when a rule applies, and what it does. The slot follows its title. */
import type { Rule } from '@huojia/contracts';
import PeriodSummary from '../periods/PeriodSummary.vue';
import type { RuleLookups } from './rule-lookups';
import { useRuleLabels } from './use-rule-labels';

const { lookups } = defineProps<{ rule: Rule; lookups: RuleLookups }>();
const labels = useRuleLabels(() => lookups);
</script>

<template>
  <div class="entry-main form-field">
    <p class="row">
      <b>{{ labels.title(rule) }}</b>
      <span v-if="rule.name">{{ labels.where(rule) }}</span>
      <slot />
    </p>
    <p class="note">{{ labels.what(rule) }}</p>
    <PeriodSummary :period="rule" />
  </div>
</template>

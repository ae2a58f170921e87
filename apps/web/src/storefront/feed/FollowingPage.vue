<script setup lang="ts">
import SignInPrompt from '../account/SignInPrompt.vue';
import { shopper } from '../account/session';
import FollowedList from '../follows/FollowedList.vue';
import FeedTab from './FeedTab.vue';
</script>

<template>
  <FeedTab view="following">
    <FollowedList v-if="shopper" :key="shopper.token" />
    <SignInPrompt v-else />
  </FeedTab>
</template>

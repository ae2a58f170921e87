<script setup lang="ts">
import { shopper } from '../account/session';
import SignInNeeded from '../account/SignInNeeded.vue';
import FeedFrame from '../feed/FeedFrame.vue';
import FollowedList from './FollowedList.vue';
</script>

<template>
  <FeedFrame view="following">
    <FollowedList v-if="shopper" :key="shopper.id" />
    <SignInNeeded v-else />
  </FeedFrame>
</template>
